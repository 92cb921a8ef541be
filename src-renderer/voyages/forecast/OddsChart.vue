<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import type { VoyageOdds } from '@shared/campaign/forecast/odds'
import ChartFrame from '../../ui/charts/ChartFrame.vue'
import type { Palette } from '../../ui/charts/palette'
import PanelCard from '../../ui/PanelCard.vue'

const props = defineProps<{ odds: VoyageOdds }>()

const percent = (value: number): string => `${Number(value.toFixed(1))}%`

function config(palette: Palette): ChartConfiguration {
  const { columns, series } = props.odds
  const datasets = series.map(({ name, percents }, place) => ({
    label: name,
    data: percents,
    backgroundColor: palette.series(place * 2),
    borderRadius: 2,
    maxBarThickness: 44,
    categoryPercentage: 0.88,
    barPercentage: 0.96,
  }))
  return {
    type: 'bar',
    data: { labels: columns.map(({ tick }) => tick), datasets },
    options: {
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 10 } },
        y: {
          suggestedMax: 1,
          border: { display: false },
          ticks: { maxTicksLimit: 5, callback: (value) => percent(Number(value)) },
        },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          callbacks: {
            title: ([item]) => columns[item!.dataIndex]!.name,
            label: ({ dataset, raw }) => `${dataset.label}: ${percent(Number(raw))}`,
          },
        },
      },
    },
  }
}

const rows = (): string[][] =>
  props.odds.columns.map(({ name }, place) => [
    name,
    ...props.odds.series.map(({ percents }) => percent(percents[place]!)),
  ])
</script>

<template>
  <PanelCard :title="odds.title" :hint="odds.hint">
    <ChartFrame
      v-if="odds.columns.length > 0"
      :label="`${odds.title}. ${odds.hint}`"
      :height="150"
      :config
      :headings="[odds.heading, ...odds.series.map(({ name }) => name)]"
      :rows
    />
    <p v-else class="faded">She never arrives.</p>
  </PanelCard>
</template>
