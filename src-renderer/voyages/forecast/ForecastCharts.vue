<script setup lang="ts">
import { computed } from 'vue'
import { gp } from '@shared/money/money'
import { figure } from '@shared/text/words'
import type { Forecast } from '@shared/voyages/forecast/forecast'
import { binned } from '@shared/voyages/forecast/histogram'
import OddsChart from './OddsChart.vue'

const SPREADS = [
  { key: 'days', title: 'Days to arrive', hint: 'Of the voyages that arrive.', heading: 'Days', unit: '', per: 1 },
  {
    key: 'cost',
    title: 'Cost, in gp',
    hint: 'Any outlay, the upkeep, and repairs on arriving.',
    heading: 'Cost',
    unit: ' gp',
    per: gp(1),
  },
  {
    key: 'damage',
    title: 'Damage, in HP',
    hint: 'Taken on the way, before any is mended.',
    heading: 'Damage',
    unit: ' HP',
    per: 1,
  },
] as const
const ENDS = { Wreck: 'wrecked', Mutiny: 'mutinied', Stranded: 'stranded' } as const

const props = defineProps<{ choices: { name: string; forecast: Forecast }[] }>()

const spreads = computed(() =>
  SPREADS.map(({ key, unit, per, ...words }) => {
    const { starts, width, percents } = binned(
      props.choices.map(({ forecast }) => forecast[key]),
      per,
    )
    const columns = starts.map((start, bin) => {
      const tick = figure(start / per)
      const upTo = width > per ? ` to ${figure((start + width) / per - 1)}` : ''
      return { tick, name: bin === starts.length - 1 && bin > 0 ? `${tick}${unit} or more` : `${tick}${upTo}${unit}` }
    })
    return { ...words, columns, series: props.choices.map(({ name }, place) => ({ name, percents: percents[place]! })) }
  }),
)

const ends = computed(() =>
  props.choices.map(({ name, forecast }) => ({
    name,
    percents: Object.values(ENDS).map((end) => (100 * forecast[end]) / forecast.voyages),
  })),
)
</script>

<template>
  <div class="halves">
    <OddsChart v-for="spread in spreads" :key="spread.title" v-bind="spread" />
    <OddsChart
      title="What goes wrong"
      hint="Stranded is 30 days with no way made."
      heading="End"
      :columns="Object.keys(ENDS).map((name) => ({ name, tick: name }))"
      :series="ends"
    />
  </div>
</template>
