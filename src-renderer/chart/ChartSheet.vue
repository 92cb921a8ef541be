<script setup lang="ts">
import { computed } from 'vue'
import { pictureUrl } from '@shared/records/picture-store'
import { chartHeight } from '@shared/ships/chart/geometry'
import { useCampaign } from '../stores/campaign'
import { roundMiles, useView } from './view'

const RHUMBS = Array.from({ length: 8 }, (_, line) => line * 22.5)

const campaign = useCampaign()
const view = useView()
const chart = computed(() => campaign.state.chart)
const corner = computed(() => view.toScreen({ x: 0, y: 0 }))
const width = computed(() => chart.value.widthMiles * view.pixelsPerMile)
const height = computed(() => chartHeight(chart.value) * view.pixelsPerMile)
const square = computed(() => roundMiles(view, 110) * view.pixelsPerMile)
const rose = computed(() => `translate(${corner.value.x + width.value * 0.42} ${corner.value.y + height.value * 0.92})`)
</script>

<!-- The GM's map, or a plain sea with a grid and a compass rose. The picture only moves, so it is never drawn again. -->
<template>
  <img
    v-if="chart.picture"
    :src="pictureUrl(chart.picture)"
    :width="chart.picture.width"
    :height="chart.picture.height"
    :style="{ transform: `translate(${corner.x}px, ${corner.y}px) scale(${width / chart.picture.width})` }"
    alt=""
    decoding="async"
    draggable="false"
  />
  <svg v-else aria-hidden="true">
    <pattern id="squares" patternUnits="userSpaceOnUse" :x="corner.x" :y="corner.y" :width="square" :height="square">
      <path :d="`M0.5 ${square}V0.5H${square}`" />
    </pattern>
    <rect class="sea" width="100%" height="100%" />
    <rect width="100%" height="100%" fill="url(#squares)" />
    <g :transform="rose">
      <path v-for="angle in RHUMBS" :key="angle" class="rhumb" d="M-9000 0H9000" :transform="`rotate(${angle})`" />
      <circle r="24" />
      <g
        v-for="point in 8"
        :key="point"
        :transform="`rotate(${point < 5 ? point * 90 + 45 : point * 90}) scale(${point < 5 ? 0.62 : 1})`"
      >
        <path class="dark" d="M0 0V-38L6-6Z" />
        <path class="light" d="M0 0V-38L-6-6Z" />
      </g>
      <text y="-43">N</text>
    </g>
  </svg>
</template>

<style scoped>
img,
svg {
  position: absolute;
  top: 0;
  left: 0;
  pointer-events: none;
}

img {
  transform-origin: 0 0;
  will-change: transform;
}

svg {
  width: 100%;
  height: 100%;
}

.sea {
  fill: var(--sea);
}

path,
circle {
  fill: none;
  stroke: var(--ink-sea);
}

pattern path,
.rhumb {
  opacity: 0.3;
}

.dark,
text {
  fill: var(--ink-sea);
}

.light {
  fill: var(--paper);
}

text {
  font: 700 var(--text-book) var(--titling);
  text-anchor: middle;
}
</style>
