import type { Point } from '@shared/records/chart'

/** A press that moves less than this is a click. */
const SLACK = 4

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

export function arrowOf({ key }: KeyboardEvent, pixels: number): Point | null {
  const way = ARROWS[key]
  return way ? { x: way.x * pixels, y: way.y * pixels } : null
}

interface Drag {
  /** How far it has come since the press. */
  move(by: Point): void
  end(how: 'click' | 'drop' | 'cancel'): void
}

/** Follows a press of the main button until it is let go, or Escape gives it up. */
export function follow(press: PointerEvent, drag: Drag): void {
  if (press.button !== 0) return
  const listening = new AbortController()
  const { signal } = listening
  let hasMoved = false
  function finish(how: Parameters<Drag['end']>[0]): void {
    listening.abort()
    drag.end(how)
  }
  window.addEventListener(
    'pointermove',
    ({ clientX, clientY }) => {
      const by = { x: clientX - press.clientX, y: clientY - press.clientY }
      hasMoved ||= Math.hypot(by.x, by.y) > SLACK
      if (hasMoved) drag.move(by)
    },
    { signal },
  )
  window.addEventListener('pointerup', () => finish(hasMoved ? 'drop' : 'click'), { signal })
  window.addEventListener('pointercancel', () => finish('cancel'), { signal })
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && finish('cancel'), { signal })
}
