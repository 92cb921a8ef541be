<script setup lang="ts">
import { computed } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { formatMoney } from '@shared/basics/money/money'
import { capitalised } from '@shared/basics/text/words'
import { accountName } from '@shared/ships/ledger/accounts'
import { balanceByDay, byCategory } from '@shared/ships/ledger/flows'
import { useCampaign } from '../stores/campaign'
import BarChart from '../ui/charts/BarChart.vue'
import LineChart from '../ui/charts/LineChart.vue'
import PanelCard from '../ui/PanelCard.vue'
import { useLedgerFilter, useLedgerView } from './filter'
import FilterBar from './FilterBar.vue'
import OwningsChart from './OwningsChart.vue'

const campaign = useCampaign()
const chosen = useLedgerFilter()
const shown = useLedgerView(() => chosen.filter)
/** A balance is of every entry in the account, whatever else the filter hides. */
const whole = useLedgerView(() =>
  chosen.filter.shipId ? { shipId: chosen.filter.shipId } : { ownerId: chosen.filter.ownerId },
)

const isOwner = computed(() => !chosen.filter.shipId && Boolean(chosen.filter.ownerId))
const subject = computed(() => {
  const id = chosen.filter.shipId ?? chosen.filter.ownerId
  const name = id ? accountName(campaign.state, id) : ''
  return isOwner.value
    ? `What ${name} has taken out, minus what they have put in`
    : id
      ? `${name}'s chest`
      : 'All the chests together'
})
const date = (day: number): string => formatDay(campaign.state.calendar, day)

const points = computed(() => {
  return balanceByDay(whole.value.view.sums, { ...chosen.filter, today: campaign.state.day }).map(
    ({ day, balance }) => ({
      x: day,
      y: balance,
    }),
  )
})

const flows = computed(() => {
  const titles = isOwner.value
    ? ['What they put in', 'What they took out']
    : ['Where the money went', 'Where it came from']
  return (['out', 'in'] as const).map((side, place) => {
    const sums = byCategory(shown.value.view.sums, side)
    const series = [{ name: 'Amount', values: sums.map(({ amount }) => amount), colour: side === 'out' ? 1 : 3 }]
    return { title: titles[place]!, bars: sums.map(({ category }) => capitalised(category)), series }
  })
})
</script>

<template>
  <FilterBar />
  <PanelCard title="Balance over time" :hint="subject">
    <LineChart
      v-if="points.length > 0"
      :label="`${subject}, day by day, ending at ${formatMoney(points.at(-1)!.y)}`"
      :points
      :headings="['Date', 'Balance']"
      :format-x="date"
      :format-y="formatMoney"
      stepped
    />
    <p v-else class="faded">No money has moved in these days.</p>
  </PanelCard>
  <div class="halves">
    <PanelCard v-for="{ title, bars, series } in flows" :key="title" :title>
      <BarChart
        v-if="bars.length > 0"
        :label="`${title}, by category: the largest is ${bars[0]}`"
        heading="Category"
        :bars
        :series
        :format="formatMoney"
      />
      <p v-else class="faded">There is nothing to show for these entries.</p>
    </PanelCard>
  </div>
  <OwningsChart :filter="chosen.filter" />
</template>
