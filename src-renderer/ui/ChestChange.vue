<script setup lang="ts">
import { computed } from 'vue'
import { formatMoney, roughMoney } from '@shared/basics/money/money'
import type { Decided } from '@shared/campaign/decide'
import { chestMates } from '@shared/company/ownership/chests'
import type { Ship } from '@shared/records/ships'
import { chestAfter, chestBalance } from '@shared/ships/ledger/accounts'
import { aboutMoney } from '@shared/shipyard/repairs/quote-words'
import { useCampaign } from '../stores/campaign'
import { spreadIn } from '../stores/preview'
import NoticeBox from './NoticeBox.vue'

const props = defineProps<{ ship: Ship; outcome: Decided }>()
const campaign = useCampaign()

const change = computed(() => {
  const { ship, outcome } = props
  const { balances } = campaign.whole
  const before = chestBalance(balances, ship)
  const shiftIn = ({ change }: Decided): number => chestAfter(balances, change.ledger, ship) - before
  const spread = spreadIn(outcome, (possible) => Math.abs(shiftIn(possible)))
  const shift = spreadIn(outcome, shiftIn)?.mean ?? shiftIn(outcome)
  const after = before + shift
  return {
    shift,
    after,
    amount: spread ? aboutMoney(spread) : formatMoney(Math.abs(shift)),
    left: spread ? `about ${roughMoney(Math.abs(after))}` : formatMoney(Math.abs(after)),
    chest: chestMates(campaign.state, ship).length > 1 ? 'the shared chest' : 'her chest',
  }
})
</script>

<!-- Every cost is shown before it is paid. -->
<template>
  <NoticeBox v-if="change.shift !== 0" :tone="change.after < 0 ? 'caution' : 'plain'">
    {{ change.shift < 0 ? 'She pays' : 'She receives' }} <b>{{ change.amount }}</b>, which leaves {{ change.chest }}
    <template v-if="change.after < 0"
      ><b>{{ change.left }}</b> in debt.</template
    >
    <template v-else>with {{ change.left }}.</template>
  </NoticeBox>
</template>
