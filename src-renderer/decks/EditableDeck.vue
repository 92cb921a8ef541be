<script setup lang="ts">
import { computed, ref } from 'vue'
import { drawDamage, type DeckDamage } from '@shared/papers/decks/damage'
import type { Area, Deck, Square, Thing } from '@shared/ships/decks/model'
import DeckPlan from './DeckPlan.vue'

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

const props = defineProps<{ deck: Deck; damage: DeckDamage | null; chosen: string | undefined }>()
const emit = defineEmits<{ choose: [id: string]; move: [thing: Thing, to: Square] }>()

const things = computed(() => props.deck.things.filter(({ name }) => name !== ''))
const harm = computed(() => (props.damage ? drawDamage(props.deck, props.damage) : undefined))
const drag = ref<{ grip: Square; to: Area } | null>(null)
const boxOf = ({ x, y, width, height }: Area): Area => ({ x, y, width, height })

function squareUnder({ clientX, clientY, currentTarget }: PointerEvent): Square {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    (currentTarget as SVGRectElement).getScreenCTM()!.inverse(),
  )
  return { x: Math.floor(x), y: Math.floor(y) }
}

function lift(event: PointerEvent, thing: Thing): void {
  ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  const { x, y } = squareUnder(event)
  drag.value = { grip: { x: x - thing.x, y: y - thing.y }, to: boxOf(thing) }
}

function carry(event: PointerEvent): void {
  if (!drag.value) return
  const { x, y } = squareUnder(event)
  Object.assign(drag.value.to, { x: x - drag.value.grip.x, y: y - drag.value.grip.y })
}

function moveTo(thing: Thing, { x, y }: Square): void {
  const isOnDeck = x >= 0 && y >= 0 && x < props.deck.columns && y < props.deck.rows
  if (isOnDeck && (x !== thing.x || y !== thing.y)) emit('move', thing, { x, y })
}

function drop(thing: Thing): void {
  if (drag.value) moveTo(thing, drag.value.to)
  drag.value = null
  emit('choose', thing.id)
}

function onKey(event: KeyboardEvent, thing: Thing): void {
  const step = STEPS[event.key]
  if (!step) return
  event.preventDefault()
  moveTo(thing, { x: thing.x + step[0], y: thing.y + step[1] })
}
</script>

<template>
  <DeckPlan :deck :damage="harm">
    <rect
      v-for="room in deck.rooms"
      :key="room.id"
      v-bind="boxOf(room)"
      class="target"
      :class="{ chosen: room.id === chosen }"
      role="button"
      tabindex="0"
      :aria-label="room.name"
      @click="emit('choose', room.id)"
      @keydown.enter.space.prevent="emit('choose', room.id)"
    />
    <rect
      v-for="thing in things"
      :key="thing.id"
      v-bind="boxOf(thing)"
      class="target thing"
      :class="{ chosen: thing.id === chosen }"
      role="button"
      tabindex="0"
      :aria-label="thing.name"
      @pointerdown.left="lift($event, thing)"
      @pointermove="carry"
      @pointerup.left="drop(thing)"
      @pointercancel="drag = null"
      @keydown.enter.space.prevent="emit('choose', thing.id)"
      @keydown="onKey($event, thing)"
    >
      <title>{{ thing.name }}</title>
    </rect>
    <rect v-if="drag" v-bind="drag.to" class="target chosen landing" />
  </DeckPlan>
</template>

<style scoped>
.target {
  fill: transparent;
  stroke-width: 2.5px;
  outline: none;
  cursor: pointer;
  rx: 0.08px;
  vector-effect: non-scaling-stroke;
}

.thing {
  cursor: grab;
  touch-action: none;
}

.target:hover,
.landing {
  fill: color-mix(in srgb, var(--focus) 16%, transparent);
}

.chosen,
.target:focus-visible {
  stroke: var(--focus);
}

.landing {
  pointer-events: none;
}
</style>
