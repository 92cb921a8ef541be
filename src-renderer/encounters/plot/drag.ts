import { shallowRef, type Ref } from 'vue'
import type { PlotPoint } from '@shared/fights/encounters/geometry'
import type { View } from './view'

/** A token, or with no id the water, and the pixels that it has come. */
export interface Dragging {
  id: string | undefined
  from: PlotPoint
  by: PlotPoint
}

interface Drag {
  dragging: Ref<Dragging | undefined>
  grab(event: PointerEvent): void
  drag(event: PointerEvent): void
  release(): void
}

/** Fewer pixels than this are still a click. */
const NUDGE = 4

/** Dragging the water pans the view. A token is picked by a click, or moved by so many feet. */
export function useDrag(
  { framing, held }: View,
  on: { pick(id: string): void; move(id: string, by: PlotPoint): void },
): Drag {
  const dragging = shallowRef<Dragging>()
  return {
    dragging,
    grab(event) {
      if (event.button !== 0) return
      const id = (event.target as Element).closest<SVGElement>('[data-id]')?.dataset.id
      dragging.value = { id, from: { x: event.clientX, y: event.clientY }, by: { x: 0, y: 0 } }
      ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
    },
    drag(event) {
      if (!dragging.value) return
      const { id, from, by: before } = dragging.value
      const by = { x: event.clientX - from.x, y: event.clientY - from.y }
      if (before.x === 0 && before.y === 0 && Math.hypot(by.x, by.y) < NUDGE) return
      dragging.value = { id, from, by }
      const { x, y, scale } = framing.value
      if (!id) held.value = { x: x - (by.x - before.x) / scale, y: y + (by.y - before.y) / scale, scale }
    },
    release() {
      const { id, by } = dragging.value ?? {}
      dragging.value = undefined
      if (!id || !by) return
      const { scale } = framing.value
      if (by.x === 0 && by.y === 0) on.pick(id)
      else on.move(id, { x: by.x / scale, y: -by.y / scale })
    },
  }
}
