<script setup lang="ts">
import { Focus, Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, ref, useId, useTemplateRef } from 'vue'
import { feet } from '@shared/basics/text/measures'
import type { Fight } from '@shared/fights/encounters/fight'
import type { PlotPoint } from '@shared/fights/encounters/geometry'
import { rangeBetween } from '@shared/fights/encounters/ranges'
import AppButton from '../../ui/AppButton.vue'
import { useDrag } from './drag'
import { drawTokens } from './drawn'
import PlotReach from './PlotReach.vue'
import PlotToken from './PlotToken.vue'
import { tokensOf } from './tokens'
import { roundFeet, useView } from './view'
import WindRose from './WindRose.vue'

const props = defineProps<{
  fight: Fight
  actorId?: string
  targetId?: string
  /** Only a picture. */ isStill?: boolean
}>()
const emit = defineEmits<{ pick: [id: string]; place: [id: string, at: PlotPoint] }>()

const grid = useId()
const isFocused = ref(false)
const tokens = computed(() => tokensOf(props.fight))
const actor = computed(() => tokens.value.find(({ one }) => one.id === props.actorId))
const target = computed(() => tokens.value.find(({ one }) => one.id === props.targetId))
const subjects = computed(() =>
  isFocused.value && actor.value
    ? [actor.value, target.value ?? actor.value]
    : tokens.value.filter(({ one }) => !one.isWaiting || !props.isStill),
)
const view = useView(useTemplateRef('frame'), () => subjects.value.map(({ outline }) => outline))
const { size, framing, held, toScreen, zoom } = view
const { dragging, grab, drag, release } = useDrag(view, {
  pick: (id) => emit('pick', id),
  move(id, by) {
    const { outline } = tokens.value.find(({ one }) => one.id === id) ?? {}
    if (outline) emit('place', id, { x: Math.round(outline.x + by.x), y: Math.round(outline.y + by.y) })
  },
})
const drawn = computed(() => drawTokens(tokens.value, view, { ...props, dragging: dragging.value }))

const line = computed(() => {
  if (!actor.value || !target.value) return null
  const [from, to] = [toScreen(actor.value.outline), toScreen(target.value.outline)]
  return {
    from,
    to,
    isLong: Math.hypot(from.x - to.x, from.y - to.y) > 130,
    range: rangeBetween(props.fight, actor.value.one, target.value.one),
  }
})
const square = computed(() => roundFeet(110, framing.value.scale))
const side = computed(() => square.value * framing.value.scale)

function frame(onActor: boolean): void {
  held.value = null
  isFocused.value = onActor
}
</script>

<template>
  <div ref="frame" class="plot" :class="{ still: isStill }">
    <svg
      role="img"
      :aria-label="`Map: ${tokens.map(({ name }) => name).join(', ') || 'open water'}`"
      @pointerdown="isStill || grab($event)"
      @pointermove="drag"
      @pointerup="release"
      @pointercancel="dragging = undefined"
      @wheel="!isStill && $event.ctrlKey && ($event.preventDefault(), zoom(Math.exp(-$event.deltaY / 400)))"
    >
      <pattern :id="grid" v-bind="toScreen({ x: 0, y: 0 })" :width="side" :height="side" patternUnits="userSpaceOnUse">
        <path class="grid" :d="`M0 ${side}V0H${side}`" />
      </pattern>
      <rect width="100%" height="100%" :fill="`url(#${grid})`" />
      <PlotReach v-if="actor" :fight :one="actor.one" :at="toScreen(actor.outline)" :scale="framing.scale" :size />
      <path v-if="line" class="sight" :d="`M${line.from.x} ${line.from.y}L${line.to.x} ${line.to.y}`" />
      <PlotToken v-for="{ id, token } in drawn" :key="id" v-bind="token" :data-id="id" />
      <text v-if="line?.isLong" class="range" :x="(line.from.x + line.to.x) / 2" :y="(line.from.y + line.to.y) / 2 + 4">
        {{ feet(line.range) }}
      </text>
      <template v-if="!isStill">
        <WindRose :weather="fight.encounter.weather" :transform="`translate(${size.width - 34} 42)`" />
        <g class="scale" :transform="`translate(12 ${size.height - 12})`">
          <path :d="`M0 -4V0H${side}V-4`" />
          <text y="-8">{{ feet(square) }}</text>
        </g>
      </template>
    </svg>
    <div v-if="!isStill" class="tools paper">
      <AppButton kind="quiet" :icon="ZoomIn" label="Zoom in" data-repeats @click="zoom(1.5)" />
      <AppButton kind="quiet" :icon="ZoomOut" label="Zoom out" data-repeats @click="zoom(1 / 1.5)" />
      <AppButton
        v-if="targetId"
        kind="quiet"
        :icon="Focus"
        label="Zoom to this ship and its target"
        @click="frame(true)"
      />
      <AppButton kind="quiet" :icon="Maximize" label="Show everyone" @click="frame(false)" />
    </div>
  </div>
</template>

<style scoped>
.plot {
  position: relative;
  overflow: hidden;
  background: var(--water);
  user-select: none;
  --water: color-mix(in srgb, var(--ink-sea) 13%, var(--paper));
}

svg[role] {
  position: absolute;
  width: 100%;
  height: 100%;
  touch-action: none;
}

.plot:not(.still) [data-id] {
  cursor: pointer;
}

.grid {
  fill: none;
  stroke: var(--ink-sea);
  stroke-opacity: 0.4;
}

.sight {
  stroke: var(--ink);
  stroke-dasharray: 5 4;
  stroke-opacity: 0.55;
}

.range {
  fill: var(--ink);
  font-size: var(--text-s);
  font-weight: 600;
  paint-order: stroke;
  stroke: var(--water);
  stroke-linejoin: round;
  stroke-width: 6;
  text-anchor: middle;
}

.scale path {
  fill: none;
  stroke: var(--faded);
}

.scale text {
  fill: var(--faded);
  font-size: var(--text-xs);
}

.tools {
  position: absolute;
  right: var(--space-2);
  bottom: var(--space-2);
  display: flex;
  border-radius: var(--radius);
}
</style>
