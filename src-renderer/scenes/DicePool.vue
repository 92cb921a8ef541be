<script setup lang="ts">
import type { Standing } from '@shared/sea/scenes/standing'

defineProps<{ dice: Standing['dice']; label: string }>()

/** Each die's outline as it lies on a table, on a 48 square. */
const OUTLINES: Record<number, string> = {
  4: 'M24 4 46 42H2Z',
  6: 'M7 7H41V41H7Z',
  8: 'M24 2 45 24 24 46 3 24Z',
  10: 'M24 2 45 22 44 30 24 46 4 30 3 22Z',
  12: 'M24 3 46 19 38 44H10L2 19Z',
}
const MANY_SIDED = 'M24 2 43 13V35L24 46 5 35V13Z'
</script>

<template>
  <div class="pool" :class="{ crowded: dice.length > 24 }" role="img" :aria-label="label">
    <svg v-for="({ sides, isOff }, place) in dice" :key="place" viewBox="0 0 48 48" :class="{ off: isOff }">
      <path :d="OUTLINES[sides] ?? MANY_SIDED" />
      <text x="24" :y="sides === 4 ? 36 : 29">d{{ sides }}</text>
    </svg>
  </div>
</template>

<style scoped>
.pool {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  max-height: 200px;
  overflow-y: auto;
}

svg {
  width: 54px;
  transition: scale 0.35s;
}

.crowded svg {
  width: 32px;
}

path {
  fill: var(--accent-fill);
  stroke: var(--accent-fill);
  stroke-width: 2;
  stroke-linejoin: round;
  transition: fill 0.35s;
}

text {
  fill: var(--on-accent);
  font-size: var(--text-s);
  font-weight: 600;
  text-anchor: middle;
}

.off {
  scale: 0.8;
}

.off path {
  fill: transparent;
  stroke: var(--edge);
  stroke-dasharray: 4 4;
}

.off text {
  fill: var(--faded);
}
</style>
