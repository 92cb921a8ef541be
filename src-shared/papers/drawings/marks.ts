import type { Shape } from './drawing'
import { line, movedShapes, placing, ruledLines, scatter, shift, type PenPoint } from './pen'

const HOLE =
  'M-6 -1L-3 -1.6L-3.6 -4L-0.6 -2.6L1.6 -4.6L2.4 -2L6 -2.2L3.8 0.2L5.6 2.6L2 2.2L0.4 4.6L-1.2 2.2L-4.6 3.2L-3.4 0.8Z'
const RENT = 'M0.6 -8L1 -3L3 -1.6L1.4 0.4L2.2 3.4L0.4 3L-1.4 8L-1 2L-2.8 0.6L-1 -1.2L-1.6 -4L-0.4 -3.4Z'
const CRACK = 'M2.6 -5L0.6 -1.4L2.6 0L-2.6 5L-0.8 1.2L-2.6 -0.4Z'

export const hole = (at: PenPoint, size: number, place: number): string =>
  movedShapes(HOLE, placing(at, size, 50 * scatter(place) - 25 + 180 * place))

export const rent = (at: PenPoint, size: number, place: number): string =>
  movedShapes(RENT, placing(at, size, 70 * scatter(place) - 20))

export const splinters = (at: PenPoint): string =>
  movedShapes('M-2.4 1L-2 -3L-0.6 -0.4L0.6 -4.6L1.4 -0.6L2.4 -2.4L2.4 1', placing(at))

const cross = (at: PenPoint, size: number): string =>
  line(shift(at, -size, -size), shift(at, size, size)) + line(shift(at, size, -size), shift(at, -size, size))

/** Holes are told by their jagged outline, so they need no colour. */
export const torn = (paths: string[]): Shape => ({ d: paths.join(''), fill: 'paper', stroke: 'harm', width: 1.2 })

/** A small part is cracked, then cracked twice, then struck out, with a rim of paper to clear the cross. */
export function scars(at: PenPoint, harm: number, size = 1): Shape[] {
  if (harm === 0) return []
  if (harm === 1) return [ruledLines(cross(at, 5 * size), 2.8, 'paper'), ruledLines(cross(at, 5 * size), 1.6, 'harm')]
  const cracks = (harm < 0.5 ? [0] : [-2.6, 2.6]).map((right) =>
    movedShapes(CRACK, placing(shift(at, right * size, 0), size)),
  )
  return [{ ...torn(cracks), width: 1 }]
}
