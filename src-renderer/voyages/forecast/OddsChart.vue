<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import ChartFrame from '../../ui/charts/ChartFrame.vue'
import type { Palette } from '../../ui/charts/palette'
import PanelCard from '../../ui/PanelCard.vue'

const props = defineProps<{
  title: string
  hint: string
  /** What the columns are, and each one's name: in full, and as the axis has room for. */
  heading: string
  columns: { name: string; tick: string }[]
  series: { name: string; percents: number[] }[]
}>()

const percent = (value: number): string => `${Number(value.toFixed(1))}%`

function config(palette: Palette): ChartConfiguration {
  const { columns, series } = props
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
  props.columns.map(({ name }, place) => [name, ...props.series.map(({ percents }) => percent(percents[place]!))])
</script>

<template>
  <PanelCard :title :hint>
    <ChartFrame
      v-if="columns.length > 0"
      :label="`${title}. ${hint}`"
      :height="150"
      :config
      :headings="[heading, ...series.map(({ name }) => name)]"
      :rows
    />
    <p v-else class="faded">She never arrives.</p>
  </PanelCard>
</template>
