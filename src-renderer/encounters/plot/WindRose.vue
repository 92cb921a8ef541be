<script setup lang="ts">
import { degreesOf } from '@shared/basics/compass'
import type { Weather } from '@shared/records/weather'

defineProps<{ weather: Weather }>()
</script>

<template>
  <g class="rose">
    <circle r="19" />
    <text class="north" y="-22">N</text>
    <path
      v-if="weather.wind !== 'calm'"
      :class="weather.wind"
      :transform="`rotate(${degreesOf(weather.toward)})`"
      d="M0 12V-12M-6 -5 0 -12 6 -5"
    />
    <text y="32">{{ weather.wind === 'calm' ? 'Calm' : 'Wind' }}</text>
  </g>
</template>

<style scoped>
circle {
  fill: var(--paper);
  stroke: var(--edge);
}

path {
  fill: none;
  stroke: var(--ink);
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.25;
}

.strong {
  stroke-width: 2.75;
}

text {
  fill: var(--faded);
  font-size: var(--text-xs);
  text-anchor: middle;
}

.north {
  font-weight: 600;
}
</style>
