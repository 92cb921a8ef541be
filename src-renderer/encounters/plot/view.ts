import { computed, onMounted, onUnmounted, reactive, shallowRef, type ComputedRef, type Ref } from 'vue'
import { clamp, roundStep } from '@shared/basics/numbers'
import type { Outline, PlotPoint } from '@shared/fights/encounters/geometry'

/** The middle of the plot in feet, and its pixels to the foot. */
interface Framing extends PlotPoint {
  scale: number
}

export interface View {
  size: { width: number; height: number }
  framing: ComputedRef<Framing>
  /** Until the GM pans or zooms, it frames the subjects. */
  held: Ref<Framing | null>
  toScreen(point: PlotPoint): PlotPoint
  zoom(by: number): void
}

const MARGIN = 64
const SCALES = { least: 0.002, fitted: 2, most: 8 }

export function useView(element: Ref<HTMLElement | null>, subjects: () => Outline[]): View {
  const size = reactive({ width: 400, height: 300 })
  const held = shallowRef<Framing | null>(null)
  const watcher = new ResizeObserver(([entry]) =>
    Object.assign(size, { width: entry!.contentRect.width, height: entry!.contentRect.height }),
  )
  onMounted(() => watcher.observe(element.value!))
  onUnmounted(() => watcher.disconnect())

  function span(axis: 'x' | 'y'): [middle: number, feet: number] {
    const ends = subjects().flatMap((one) => [-1, 1].map((way) => one[axis] + way * (one.halfKeel + one.radius)))
    const [low, high] = ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [-300, 300]
    return [(low + high) / 2, high - low]
  }

  const framing = computed<Framing>((last) => {
    if (held.value) return held.value
    const [[x, across], [y, up]] = [span('x'), span('y')]
    const margin = Math.min(MARGIN, size.height / 5.5)
    const fit = Math.min((size.width - 2.5 * margin) / across, (size.height - 2 * margin) / up)
    const next = { x, y, scale: clamp(fit, SCALES.least, SCALES.fitted) }
    return last?.x === x && last.y === y && last.scale === next.scale ? last : next
  })

  return {
    size,
    framing,
    held,
    toScreen: ({ x, y }) => ({
      x: size.width / 2 + (x - framing.value.x) * framing.value.scale,
      y: size.height / 2 - (y - framing.value.y) * framing.value.scale,
    }),
    zoom: (by) =>
      void (held.value = {
        ...framing.value,
        scale: clamp(framing.value.scale * by, SCALES.least, SCALES.most),
      }),
  }
}

/** A round number of feet that is about so many pixels long. */
export function roundFeet(pixels: number, scale: number): number {
  return roundStep(pixels / scale)
}
