<script setup lang="ts">
import type { Chart, ChartConfiguration } from 'chart.js'
import { onUnmounted, ref, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { usePalette, type Palette } from './palette'

const props = defineProps<{
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string
  height: number
  config: (palette: Palette) => ChartConfiguration
  headings: readonly string[]
  /** The same figures as text. Asked for only when the table is opened. */
  rows: () => string[][]
}>()
const canvas = useTemplateRef('canvas')
const palette = usePalette()
const library = shallowRef<typeof import('./draw')>()
const isOpen = ref(false)
let chart: Chart | undefined

void import('./draw').then((loaded) => (library.value = loaded))
watchEffect(
  () => {
    chart?.destroy()
    chart = canvas.value ? library.value?.draw(canvas.value, props.config(palette.value), palette.value) : undefined
  },
  { flush: 'post' },
)
onUnmounted(() => chart?.destroy())
</script>

<template>
  <figure class="stack tight" :aria-busy="!library">
    <div class="plot" :style="{ height: `${height}px` }"><canvas ref="canvas" role="img" :aria-label="label" /></div>
    <details class="small" @toggle="isOpen = $event.newState === 'open'">
      <summary class="faded">As a table</summary>
      <div v-if="isOpen" class="numbers" tabindex="0">
        <table class="table">
          <thead>
            <tr>
              <th v-for="(heading, column) in headings" :key="column" :class="{ figures: column > 0 }">
                {{ heading }}
              </th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="([first, ...others], place) in rows()" :key="place">
              <th scope="row">{{ first }}</th>
              <td v-for="(cell, column) in others" :key="column" class="figures">{{ cell }}</td>
            </tr>
          </tbody>
        </table>
      </div>
    </details>
  </figure>
</template>

<style scoped>
.plot {
  position: relative;
  min-width: 0;
}

canvas {
  position: absolute;
}

summary {
  width: fit-content;
  cursor: pointer;
}

.numbers {
  max-height: 260px;
  padding-right: var(--space-2);
  overflow: auto;
}
</style>
