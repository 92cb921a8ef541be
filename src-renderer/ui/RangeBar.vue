<script setup lang="ts">
import type { Spread } from '@shared/basics/dice/spread'

const props = defineProps<{
  spread: Spread
  /** The right-hand end, shared by the bars that are being compared. */ scale: number
  isBest?: boolean
}>()
const percent = (value: number): string => `${props.scale > 0 ? (100 * value) / props.scale : 0}%`
</script>

<!-- Solid to the least that is likely, pale to the most. The figures stand beside it in words. -->
<template>
  <div class="range" :class="{ best: isBest }" aria-hidden="true">
    <div class="likely" :style="{ width: percent(spread.high) }" />
    <div class="sure" :style="{ width: percent(spread.low) }" />
  </div>
</template>

<style scoped>
.range {
  position: relative;
  height: 6px;
  margin-block: 3px;
  border-radius: 3px;
  background: var(--wash);
  color: var(--faded);
}

.best {
  color: var(--good);
}

.range > * {
  position: absolute;
  min-width: 3px;
  border-radius: 3px;
  background: currentColor;
  inset-block: 0;
}

.likely {
  opacity: 0.35;
}
</style>
