<script setup lang="ts">
import { computed } from 'vue'
import type { Point } from '@shared/records/chart'
import type { Voyage } from '@shared/records/voyages'
import { legsAhead, legsBehind } from '@shared/sea/voyages/route'
import { useView } from './view'

const props = defineProps<{
  voyage: Voyage
  /** One of many, or not yet sailed. */
  isFaint?: boolean
  /** A waypoint ahead that is being dragged, or with `isNew` a bend that is being pulled out of its leg. */
  held?: { place: number; at: Point; isNew: boolean } | null
}>()
const view = useView()

const lines = computed(() => {
  const { voyage, held } = props
  let ahead = legsAhead(voyage)
  const bent = held && ahead[held.place]
  if (bent) ahead = ahead.toSpliced(held.place, held.isNew ? 0 : 1, { ...bent, at: held.at })
  const behind = legsBehind(voyage)
  const legs = [...behind, ...ahead]
  return legs.flatMap(({ at, hazard, lostDc }, place) => {
    const start = (legs[place - 1] ?? voyage.origin).at
    if (!start || !at) return []
    const [from, to] = [view.toScreen(start), view.toScreen(at)]
    const waters = hazard?.danger ?? (lostDc === null ? null : 'lost')
    return [{ d: `M${from.x} ${from.y}L${to.x} ${to.y}`, waters, isSailed: place < behind.length }]
  })
})
</script>

<template>
  <svg :class="{ faint: isFaint }" aria-hidden="true">
    <template v-for="({ d, waters, isSailed }, place) in lines" :key="place">
      <path v-if="waters" :d class="waters" :class="waters" />
      <path :d class="halo" />
      <path :d :class="isSailed ? 'sailed' : 'ahead'" />
    </template>
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  fill: none;
  pointer-events: none;
  stroke-linecap: round;
}

.faint {
  opacity: 0.6;
}

.waters {
  opacity: 0.3;
  stroke: var(--accent);
  stroke-width: 22;
}

.mild,
.lost {
  stroke: var(--caution);
  stroke-width: 16;
}

.lost {
  stroke: var(--faded);
}

.severe {
  opacity: 0.45;
  stroke-width: 30;
}

.halo {
  opacity: 0.7;
  stroke: var(--paper);
  stroke-width: 5;
}

.sailed {
  stroke: var(--accent);
  stroke-width: 2.5;
}

.ahead {
  stroke: var(--ink);
  stroke-dasharray: 6 6;
  stroke-width: 1.75;
}
</style>
