<script setup lang="ts">
import { Maximize, Plus, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { counted } from '@shared/basics/text/words'
import type { Point } from '@shared/records/chart'
import { chartHeight } from '@shared/ships/chart/geometry'
import { addPicture } from '../pictures/add-picture'
import { useCampaign } from '../stores/campaign'
import { send } from '../stores/send'
import { useToasts } from '../stores/toasts'
import AppButton from '../ui/AppButton.vue'
import ChartSheet from './ChartSheet.vue'
import { thinCaptions } from './captions'
import { arrowOf, follow } from './gestures'
import { provideView, roundMiles } from './view'

const ZOOM_STEP = 1.5

const props = defineProps<{
  /** What to bring into view; with nothing, the whole chart. */
  around?: readonly Point[]
  /** Given while a click, or Enter at the cross, puts something there. */
  place?: ((at: Point) => unknown) | undefined
  hint?: string | undefined
}>()
const campaign = useCampaign()
const frame = useTemplateRef('frame')
const view = provideView()
const isPanning = ref(false)
const bar = computed(() => roundMiles(view, 110))
let isFitted = true
thinCaptions(frame)

function fit(): void {
  const { chart } = campaign.state
  if (props.around?.length) view.fit(props.around, 64)
  else
    view.fit(
      [
        { x: 0, y: 0 },
        { x: chart.widthMiles, y: chartHeight(chart) },
      ],
      12,
    )
  isFitted = true
}

const sizes = new ResizeObserver(([entry]) => {
  Object.assign(view, { width: entry!.contentRect.width, height: entry!.contentRect.height })
  if (isFitted) fit()
})
onMounted(() => sizes.observe(frame.value!))
onUnmounted(() => sizes.disconnect())
watch(() => campaign.state.chart, fit, { flush: 'post' })

function pixelOf({ clientX, clientY }: MouseEvent): Point {
  const { left, top } = frame.value!.getBoundingClientRect()
  return { x: clientX - left, y: clientY - top }
}

function zoom(factor: number, pixel?: Point): void {
  view.zoomBy(factor, pixel)
  isFitted = false
}

function onPress(press: PointerEvent): void {
  const { centre } = view
  follow(press, {
    move({ x, y }) {
      view.centre = centre
      view.panBy(x, y)
      isPanning.value = true
      isFitted = false
    },
    end(how) {
      isPanning.value = false
      if (how === 'click') props.place?.(view.toChart(pixelOf(press)))
    },
  })
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey) return
  const arrow = arrowOf(event, event.shiftKey ? 5 : 40)
  if (arrow) view.panBy(-arrow.x, -arrow.y)
  else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP)
  else if (event.key === '-') zoom(1 / ZOOM_STEP)
  else if (event.key === '0') fit()
  else if (event.key === 'Enter' && event.target === frame.value)
    props.place?.(view.toChart({ x: view.width / 2, y: view.height / 2 }))
  else return
  if (arrow) isFitted = false
  event.preventDefault()
}

async function onDrop(event: DragEvent): Promise<void> {
  const file = event.dataTransfer?.files[0]
  if (!file?.type.startsWith('image/')) return
  event.preventDefault()
  const picture = await addPicture(file, 'map')
  if (picture.ok) await send({ type: 'chart.set', picture: picture.value })
  else useToasts().warn(picture.message)
}

defineExpose({ focus: () => frame.value?.focus() })
</script>

<!-- The campaign's chart, to pan and zoom. The slot holds its routes and marks. -->
<template>
  <div
    ref="frame"
    class="chart paper"
    :class="{ placing: place, panning: isPanning }"
    role="group"
    aria-label="The chart. Arrow keys move it, plus and minus zoom, and 0 fits it."
    tabindex="0"
    @pointerdown="onPress"
    @wheel.prevent="zoom(Math.exp(-$event.deltaY / 400), pixelOf($event))"
    @keydown="onKey"
    @dragover.prevent
    @drop="onDrop"
  >
    <template v-if="view.width > 0">
      <ChartSheet />
      <slot />
    </template>
    <Plus v-if="place" class="cross" :size="28" :stroke-width="1.25" aria-hidden="true" />
    <p v-if="hint" class="hint plate small">{{ hint }}</p>
    <p class="scale plate small figures">
      <span :style="{ width: `${bar * view.pixelsPerMile}px` }" />{{ counted(bar, 'mile') }}
    </p>
    <div class="zoom plate" @pointerdown.stop>
      <AppButton kind="quiet" :icon="ZoomIn" label="Zoom in" data-repeats @click="zoom(ZOOM_STEP)" />
      <AppButton kind="quiet" :icon="ZoomOut" label="Zoom out" data-repeats @click="zoom(1 / ZOOM_STEP)" />
      <AppButton kind="quiet" :icon="Maximize" label="Fit to the window" @click="fit" />
    </div>
  </div>
</template>

<style scoped>
.chart {
  --sea: color-mix(in srgb, var(--ink-sea) 20%, var(--paper));
  position: relative;
  overflow: clip;
  background: color-mix(in srgb, var(--ink-sea) 10%, var(--paper));
  cursor: grab;
  isolation: isolate;
  touch-action: none;
  user-select: none;
}

.placing {
  cursor: crosshair;
}

.panning {
  cursor: grabbing;
}

.plate {
  position: absolute;
  z-index: 3;
  display: flex;
  align-items: center;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper);
}

.hint,
.scale {
  left: var(--space-2);
  gap: var(--space-2);
  padding: var(--space-1) var(--space-2);
  pointer-events: none;
}

.hint {
  top: var(--space-2);
  max-width: calc(100% - var(--space-4));
}

.scale {
  bottom: var(--space-2);
}

.scale span {
  height: 6px;
  border: 1px solid var(--ink);
  background: linear-gradient(to right, var(--ink) 50%, transparent 50%);
}

.zoom {
  right: var(--space-2);
  bottom: var(--space-2);
}

.cross {
  position: absolute;
  display: none;
  inset: 50% auto auto 50%;
  pointer-events: none;
  translate: -50% -50%;
}

.chart:focus-visible .cross {
  display: block;
}
</style>
