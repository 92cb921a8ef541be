<script setup lang="ts">
import { computed } from 'vue'
import type { Decided } from '@shared/campaign/decide'
import type { Ship } from '@shared/records/ships'
import { chestAfter, chestBalance } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'
import MoneyAmount from './MoneyAmount.vue'
import NoticeBox from './NoticeBox.vue'

const props = defineProps<{ ship: Ship; outcome: Decided }>()
const campaign = useCampaign()

const after = computed(() => chestAfter(campaign.whole.balances, props.outcome.change.ledger, props.ship))
const shift = computed(() => after.value - chestBalance(campaign.whole.balances, props.ship))
</script>

<!-- Every cost is shown before it is paid. -->
<template>
  <NoticeBox v-if="shift !== 0" :tone="after < 0 ? 'caution' : 'plain'">
    {{ shift < 0 ? 'She pays' : 'She takes in' }} <b><MoneyAmount :amount="Math.abs(shift)" /></b>, which leaves her
    chest
    <template v-if="after < 0"
      ><b><MoneyAmount :amount="-after" /></b> in debt.</template
    >
    <template v-else>with <MoneyAmount :amount="after" />.</template>
  </NoticeBox>
</template>
