<script setup lang="ts">
import { computed } from 'vue'
import type { Decided } from '@shared/campaign/decide'
import { openPromises, promiseWords } from '@shared/company/ownership/promises'
import { formatMoney } from '@shared/basics/money/money'
import { listed } from '@shared/basics/text/words'
import { balancesOf } from '@shared/records/balances'
import { accountName } from '@shared/ships/ledger/accounts'
import { useCampaign } from '../stores/campaign'
import { isEstimate } from '../stores/preview'
import NoticeBox from '../ui/NoticeBox.vue'
import EntryList from './EntryList.vue'

const props = defineProps<{
  outcome: Decided | undefined
  /** Adds the log's details, for a change that does more than move money. */
  working?: boolean
}>()
const campaign = useCampaign()

const promised = computed(() => {
  const state = props.outcome?.state
  return state
    ? openPromises(state).flatMap((one) => (campaign.state.promises[one.id] ? [] : `${promiseWords(state, one)}.`))
    : []
})
/** In an amendment, what it should have been comes before the cancelling of what it was. */
const entries = computed(
  () => props.outcome?.change.ledger.toSorted((a, b) => Math.sign(a.reverses ?? 0) - Math.sign(b.reverses ?? 0)) ?? [],
)
const isRough = computed(() => isEstimate(props.outcome))
/** What an amendment leaves each account with, once the old entries are set against the new. */
const inAll = computed(() => {
  const { outcome } = props
  if (!outcome?.change.log[0]!.papers?.effects) return ''
  const shifts = [...balancesOf(outcome.change.ledger)].filter(([, shift]) => shift !== 0)
  return listed(
    shifts.map(
      ([id, shift]) =>
        `${accountName(outcome.state, id)} has ${formatMoney(Math.abs(shift))} ${shift > 0 ? 'more' : 'less'}`,
    ),
  )
})
// The details of an estimate show dice that will never be rolled.
const steps = computed(() => {
  const line = props.working && !isRough.value ? props.outcome?.change.log[0] : undefined
  return (line?.papers?.effects ?? line?.details ?? []).slice(0, 40)
})
</script>

<!-- What a command would do to the ledger, by the rule that will do it. -->
<template>
  <section
    v-if="outcome && (isRough || entries.length + promised.length + steps.length > 0)"
    class="ruled-above stack tight"
    aria-label="What will happen"
  >
    <p class="eyebrow">What will happen</p>
    <NoticeBox v-if="inAll">In total, {{ inAll }}.</NoticeBox>
    <EntryList :entries :state="outcome.state" :is-rough />
    <p v-if="isRough" class="small faded">Dice will be rolled, so this is an estimate.</p>
    <NoticeBox v-if="promised.length > 0" class="stack tight" tone="caution">
      <p v-for="(text, place) in promised" :key="place">{{ text }}</p>
    </NoticeBox>
    <ul v-if="steps.length > 0" class="small faded">
      <li v-for="(step, place) in steps" :key="place">{{ step }}</li>
    </ul>
  </section>
</template>
