<script setup lang="ts">
import type { ChartConfiguration } from 'chart.js'
import ChartFrame from './ChartFrame.vue'
import { washed, type Palette } from './palette'

const { height = 220, ...props } = defineProps<{
  label: string
  /** In order of x, which is a whole number. */
  points: { x: number; y: number }[]
  headings: [x: string, y: string]
  formatX: (x: number) => string
  formatY: (y: number) => string
  /** Each value holds until the next, as a balance does. */
  stepped?: boolean
  height?: number
}>()

const STEPS = 4

/** Chart.js would put a round number right beside the last one, and a day's number is no rounder than another's. */
function evenTicks(first: number, last: number): { value: number }[] {
  const values = Array.from({ length: STEPS + 1 }, (_, step) => Math.round(first + ((last - first) * step) / STEPS))
  return [...new Set(values)].map((value) => ({ value }))
}

function config(palette: Palette): ChartConfiguration {
  const { points, formatX, formatY, stepped } = props
  const colour = palette.series(0)
  const line = { borderColor: colour, borderWidth: 2, backgroundColor: washed(colour), fill: 'origin', stepped }
  return {
    type: 'line',
    data: {
      datasets: [
        { data: points, ...line, pointBackgroundColor: colour, pointRadius: points.length > 30 ? 0 : 2.5, clip: 6 },
      ],
    },
    options: {
      parsing: false,
      interaction: { mode: 'nearest', axis: 'x', intersect: false },
      scales: {
        x: {
          type: 'linear',
          bounds: 'data',
          afterBuildTicks: (axis) => void (axis.ticks = evenTicks(axis.min, axis.max)),
          grid: { display: false },
          ticks: {
            maxRotation: 0,
            autoSkipPadding: 24,
            align: 'inner',
            callback: (x) => formatX(Number(x)),
          },
        },
        y: {
          beginAtZero: true,
          border: { display: false },
          grid: { color: ({ tick }) => (tick?.value === 0 ? palette.edge : palette.rule) },
          ticks: { precision: 0, maxTicksLimit: 6, callback: (y) => formatY(Number(y)) },
        },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          callbacks: { title: ([item]) => formatX(item!.parsed.x!), label: ({ parsed }) => formatY(parsed.y!) },
        },
      },
    },
  }
}

const rows = (): string[][] => props.points.map(({ x, y }) => [props.formatX(x), props.formatY(y)])
</script>

<template>
  <ChartFrame :label :height :config :headings :rows />
</template>
