<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import { computed } from 'vue'
import { clipped } from '@shared/basics/text/words'
import ChartFrame from './ChartFrame.vue'
import type { Palette } from './palette'

export interface Series {
  name: string
  /** One for each bar. */
  values: number[]
  /** Its place among the chart colours, if not its place in the list. */
  colour?: number
}

const props = defineProps<{
  label: string
  /** What the bars are, and the name of each. */
  heading: string
  bars: string[]
  /** More than one are stacked. */
  series: Series[]
  format: (value: number) => string
  /** Names the series even when there is only one. */
  legend?: boolean
  /** Where the scale ends, as at 100 for percentages. */
  max?: number
}>()

const LONGEST_NAME = 20
const shortened = (name: string): string => clipped(name, LONGEST_NAME)
const isStacked = computed(() => props.legend || props.series.length > 1)

function config(palette: Palette): ChartConfiguration {
  const { bars, series, format, max } = props
  const datasets = series.map(({ name, values, colour }, place) => ({
    label: shortened(name),
    data: values,
    backgroundColor: palette.series(colour ?? place),
    borderColor: palette.paper,
    borderWidth: { right: 1 },
    borderRadius: isStacked.value ? 0 : 3,
    maxBarThickness: 18,
  }))
  return {
    type: 'bar',
    data: { labels: bars, datasets },
    options: {
      indexAxis: 'y',
      scales: {
        x: {
          stacked: true,
          max,
          border: { display: false },
          ticks: {
            precision: 0,
            maxTicksLimit: 5,
            maxRotation: 0,
            autoSkipPadding: 16,
            callback: (value) => format(Number(value)),
          },
        },
        y: {
          stacked: true,
          grid: { display: false },
          ticks: { color: palette.ink, autoSkip: false, callback: (place) => shortened(bars[Number(place)]!) },
        },
      },
      plugins: {
        legend: { display: isStacked.value },
        tooltip: {
          callbacks: { label: ({ datasetIndex, raw }) => `${series[datasetIndex]!.name}: ${format(Number(raw))}` },
        },
      },
    },
  }
}

const rows = (): string[][] =>
  props.bars.map((bar, place) => [bar, ...props.series.map(({ values }) => props.format(values[place]!))])
</script>

<template>
  <ChartFrame
    :label
    :height="bars.length * 28 + (isStacked ? 96 : 40)"
    :config
    :headings="[heading, ...series.map(({ name }) => name)]"
    :rows
  />
</template>
