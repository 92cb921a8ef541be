import { shallowRef, type Ref } from 'vue'
import type { Square } from '@shared/ships/decks/model'

/** Two opposite corners, in squares. */
export type Box = [Square, Square]

interface Handlers {
  click(id: string, adds: boolean): void
  drop(id: string, by: Square): Promise<unknown>
  box(box: Box, adds: boolean): void
}

interface CounterDrag {
  box: Ref<Box | undefined>
  grab(event: PointerEvent): void
  drag(event: PointerEvent): void
  release(event: PointerEvent): Promise<void>
  cancel(): void
}

/** Fewer pixels than this are still a click. */
const NUDGE = 4

/** A dragged counter is moved by its own style, so that nothing else is drawn again. Dragging elsewhere draws a box. */
export function useCounterDrag(boardAt: () => DOMRect, columns: () => number, on: Handlers): CounterDrag {
  const box = shallowRef<Box>()
  let held: { counter: HTMLElement | null; from: Square; board: DOMRect; hasMoved: boolean } | undefined

  const pixels = ({ clientX, clientY }: PointerEvent): Square => ({ x: clientX, y: clientY })
  const squares = ({ x, y }: Square, origin: Square, board: DOMRect): Square => {
    const side = board.width / columns()
    return { x: (x - origin.x) / side, y: (y - origin.y) / side }
  }
  const putDown = (counter: HTMLElement | null | undefined): void => {
    counter?.style.removeProperty('translate')
    counter?.removeAttribute('data-held')
  }

  return {
    box,
    grab(event) {
      if (event.button !== 0) return
      const water = event.currentTarget as HTMLElement
      const counter = (event.target as Element).closest<HTMLElement>('[data-id]')
      held = { counter, from: pixels(event), board: boardAt(), hasMoved: false }
      water.setPointerCapture(event.pointerId)
    },
    drag(event) {
      if (!held) return
      const { counter, from, board } = held
      const [x, y] = [event.clientX - from.x, event.clientY - from.y]
      if (!held.hasMoved && Math.hypot(x, y) < NUDGE) return
      if (!held.hasMoved) counter?.setAttribute('data-held', '')
      held.hasMoved = true
      if (counter) counter.style.translate = `${x}px ${y}px`
      else box.value = [squares(from, board, board), squares(pixels(event), board, board)]
    },
    async release(event) {
      if (!held) return
      const { counter, from, board, hasMoved } = held
      const [drawn, adds] = [box.value, event.shiftKey || event.ctrlKey || event.metaKey]
      held = box.value = undefined
      if (drawn) return on.box(drawn, adds)
      if (!counter) return
      if (hasMoved) await on.drop(counter.dataset.id!, squares(pixels(event), from, board))
      else on.click(counter.dataset.id!, adds)
      putDown(counter)
    },
    cancel() {
      putDown(held?.counter)
      held = box.value = undefined
    },
  }
}
