<script setup lang="ts">
import { computed } from 'vue'
import { splitName } from '@shared/fights/turns/groups'

const props = defineProps<{
  name: string
  words: string
  colour: string
  x: number
  y: number
  span: number
  /** The share of its HP that it has left. */
  health: number
  isDown: boolean
  isHidden: boolean
  hasCondition: boolean
  hasTurn: boolean
  isPicked: boolean
}>()

/** "B3" for Bandit 3, "BC" for Bandit Captain, and "Ad" for Ada. */
const letters = computed(() => {
  const { stem, number } = splitName(props.name)
  const [first = [], second] = stem.split(' ').map((word) => [...word])
  return `${first[0]}${number ?? second?.[0] ?? first[1] ?? ''}`
})
</script>

<template>
  <button
    type="button"
    class="counter"
    :class="{ down: isDown, hiding: isHidden, marked: hasCondition }"
    :style="{ '--x': x, '--y': y, '--span': span, '--side': colour, '--health': `${health}turn` }"
    :aria-label="name"
    :aria-current="hasTurn"
    :aria-pressed="isPicked"
    :title="`${name}: ${words}`"
  >
    <span aria-hidden="true" :data-letters="letters" />
  </button>
</template>

<style scoped>
.counter {
  position: absolute;
  z-index: 2;
  top: calc(var(--y) * var(--square));
  left: calc(var(--x) * var(--square));
  display: grid;
  width: calc(var(--span) * var(--square));
  height: calc(var(--span) * var(--square));
  padding: calc(var(--square) * 0.1);
  border-radius: 50%;
  background: conic-gradient(var(--side) var(--health), var(--edge) 0);
  box-shadow: 0 1px 2px rgb(0 0 0 / 50%);
  cursor: grab;
}

span {
  display: grid;
  place-content: center;
  min-width: 0;
  min-height: 0;
  border-radius: 50%;
  background: color-mix(in srgb, var(--side) 22%, var(--paper));
  color: var(--ink);
  font-size: calc(var(--square) * 0.42);
  font-weight: 700;
  letter-spacing: -0.04em;
  line-height: 1;
}

span::before {
  content: attr(data-letters);
}

.counter[aria-current='true'] span {
  background: var(--ink);
  color: var(--paper);
}

.counter[aria-pressed='true'] {
  z-index: 3;
  box-shadow:
    0 0 0 1px var(--paper),
    0 0 0 3px var(--ink);
}

.counter[data-held] {
  z-index: 4;
  cursor: grabbing;
  will-change: translate;
}

.down {
  z-index: 1;
  box-shadow: none;
  scale: 0.8;
}

.down span {
  background: var(--paper);
  text-decoration: line-through;
}

.hiding {
  border: 2px dashed var(--side);
  padding: 0;
  background: var(--paper);
}

.marked::after {
  position: absolute;
  top: -4%;
  right: -4%;
  width: 34%;
  height: 34%;
  border: 1px solid var(--paper);
  border-radius: 50%;
  background: var(--caution);
  content: '';
}
</style>
