<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{
  label: string
  value: number
  max: number
  /** Health is green when full; a load is plain until it overflows. */
  kind?: 'health' | 'load'
  /** Values at which to cut a notch. */
  marks?: readonly number[]
}>()

const share = computed(() => (props.max > 0 ? props.value / props.max : Math.sign(props.value) * 2))
const colour = computed(() => {
  if (props.kind === 'load') return share.value > 1 ? '--accent' : '--focus'
  if (share.value > 0.5) return '--good'
  return share.value > 0.25 ? '--caution' : '--accent'
})
</script>

<template>
  <div
    class="meter"
    role="meter"
    :aria-label="label"
    :aria-valuenow="Math.min(value, max)"
    aria-valuemin="0"
    :aria-valuemax="max"
  >
    <div class="fill" :style="{ width: `${Math.min(1, share) * 100}%`, background: `var(${colour})` }" />
    <div v-for="mark in marks" :key="mark" class="mark" :style="{ left: `${(mark / max) * 100}%` }" />
  </div>
</template>

<style scoped>
.meter {
  position: relative;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--rule);
}

.fill {
  height: 100%;
}

.mark {
  position: absolute;
  width: 2px;
  background: var(--paper);
  inset-block: 0;
}
</style>
