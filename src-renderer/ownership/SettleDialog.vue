<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Command } from '@shared/campaign/commands'
import type { DueRow } from '@shared/company/ownership/dues-list'
import ChangePreview from '../ledger/ChangePreview.vue'
import CommandDialog from '../ui/CommandDialog.vue'
import MoneyField from '../ui/MoneyField.vue'
import NoticeBox from '../ui/NoticeBox.vue'
import { typedMoney } from './due-form'
import { asText, useSent } from '../ui/amending'

const { row } = defineProps<{ row: DueRow }>()
const amount = ref(asText(useSent<'loan.repay' | 'promise.settle'>()?.amount ?? typedMoney(row.owed)))

const command = computed((): Command | null => {
  if (!amount.value.trim()) return null
  const paid = { amount: amount.value }
  return row.kind === 'loan'
    ? { type: 'loan.repay', loan: row.id, ...paid }
    : { type: 'promise.settle', promise: row.id, ...paid }
})
</script>

<template>
  <CommandDialog
    v-slot="{ outcome }"
    title="Pay all or part"
    :description="`${row.who} ${row.amount}.`"
    action="Pay"
    :command
  >
    <MoneyField v-model="amount" label="Amount" />
    <ChangePreview :outcome />
    <NoticeBox v-if="outcome">{{ outcome.change.log[0]!.summary }}</NoticeBox>
  </CommandDialog>
</template>
