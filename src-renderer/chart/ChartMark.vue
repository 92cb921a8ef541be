<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Point } from '@shared/records/chart'
import { arrowOf, follow } from './gestures'
import { useView } from './view'

/** A run of arrow keys is one move, made when they have rested this long. */
const REST_MS = 450
const EDGE = 16

const props = defineProps<{
  at: Point
  label: string
  /** Given if it can be dragged, or moved by the arrow keys. */
  move?: ((to: Point) => Promise<unknown>) | undefined
  /** Told where it is held, and null when it is let go. */
  hold?: ((at: Point | null) => void) | undefined
  choose?: (() => unknown) | undefined
}>()
const view = useView()
const held = shallowRef<Point | null>(null)
const pixel = computed(() => view.toScreen(held.value ?? props.at))
let resting: number | undefined

function holdAt(at: Point | null): void {
  held.value = at
  props.hold?.(at)
}

async function drop(): Promise<void> {
  const at = held.value
  if (at) await props.move!(at)
  if (held.value === at) holdAt(null)
}

function onPress(press: PointerEvent): void {
  const from = pixel.value
  follow(press, {
    move: (by) => props.move && holdAt(view.toChart({ x: from.x + by.x, y: from.y + by.y })),
    end: (how) => (how === 'drop' ? drop() : how === 'click' ? props.choose?.() : holdAt(null)),
  })
}

function bringIntoView(): void {
  const { x, y } = pixel.value
  if (x < EDGE || y < EDGE || x > view.width - EDGE || y > view.height - EDGE) view.centre = held.value ?? props.at
}

function onKey(event: KeyboardEvent): void {
  const arrow = props.move && arrowOf(event, event.shiftKey ? 2 : 10)
  if (!arrow) return
  event.preventDefault()
  event.stopPropagation()
  holdAt(view.toChart({ x: pixel.value.x + arrow.x, y: pixel.value.y + arrow.y }))
  bringIntoView()
  window.clearTimeout(resting)
  resting = window.setTimeout(drop, REST_MS)
}
</script>

<!-- Something at a place on the chart, the same size at any zoom. -->
<template>
  <div class="mark" :class="{ held }" :style="{ translate: `calc(${pixel.x}px - 50%) calc(${pixel.y}px - 50%)` }">
    <button
      type="button"
      :class="{ movable: move }"
      :aria-label="label"
      :title="label"
      @pointerdown.stop="onPress"
      @click="$event.detail === 0 && choose?.()"
      @keydown="onKey"
      @keyup.tab="bringIntoView"
    >
      <slot />
    </button>
    <span v-if="$slots.caption" class="caption" data-caption><slot name="caption" /></span>
  </div>
</template>

<style scoped>
.mark {
  position: absolute;
  z-index: var(--layer, 0);
  top: 0;
  left: 0;
  border-radius: 50%;
}

.mark:is(:hover, :focus-within),
.held {
  z-index: 2;
}

button {
  display: grid;
  width: 24px;
  height: 24px;
  border-radius: inherit;
  place-items: center;
}

.movable {
  cursor: move;
}

.mark:not(:hover, :focus-within) [data-crowded] {
  visibility: hidden;
}

.caption {
  position: absolute;
  top: var(--caption-top, 100%);
  left: 50%;
  display: grid;
  width: max-content;
  max-width: 170px;
  padding: 0 var(--space-1);
  border-radius: var(--space-1);
  background: color-mix(in srgb, var(--paper) 82%, transparent);
  line-height: 1.2;
  text-align: center;
  pointer-events: none;
  translate: -50% var(--caption-shift, 1px);
}

[data-flipped] {
  --caption-top: 0;
  --caption-shift: -100%;
}
</style>
