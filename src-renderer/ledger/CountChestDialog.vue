<script setup lang="ts">
import { ref } from 'vue'
import { formatMoney } from '@shared/basics/money/money'
import type { Ship } from '@shared/records/ships'
import { chestBalance } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import TextField from '../ui/TextField.vue'

const { ship } = defineProps<{ ship: Ship }>()
const booked = chestBalance(useCampaign().whole.balances, ship)
const counted = ref('')
const memo = ref('')
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Count the chest"
    :description="`The ledger says ${formatMoney(booked)}. If your count differs, an entry is added for the difference.`"
    action="Save the count"
    :command="counted.trim() ? { type: 'chest.count', ship: ship.id, counted, memo } : null"
  >
    <MoneyField v-model="counted" label="Money counted" placeholder="40 pp 812 gp 6 sp" />
    <TextField v-model="memo" label="Memo" placeholder="Why they differ, if anyone knows" />
    <NoticeBox v-if="outcome" :tone="outcome.change.ledger.length > 0 ? 'caution' : 'good'">{{
      outcome.change.log[0]!.summary
    }}</NoticeBox>
  </CommandDialog>
</template>
