import type { Shape } from './drawing'
import { line, moved, placing, ruled, scatter, shift, type Point } from './pen'

const HOLE =
  'M-6 -1L-3 -1.6L-3.6 -4L-0.6 -2.6L1.6 -4.6L2.4 -2L6 -2.2L3.8 0.2L5.6 2.6L2 2.2L0.4 4.6L-1.2 2.2L-4.6 3.2L-3.4 0.8Z'
const RENT = 'M0 -7L1.2 -3.4L3.2 -2.6L1.8 0L3 2.6L0.8 3.2L-0.6 7L-1.2 3L-3 1.6L-1.6 -0.6L-2.6 -3L-0.8 -3.4Z'

export const hole = (at: Point, size: number, place: number): string =>
  moved(HOLE, placing(at, size, 50 * scatter(place) - 25 + 180 * place))

export const rent = (at: Point, size: number, place: number): string =>
  moved(RENT, placing(at, size, 70 * scatter(place) - 20))

export const crack = (at: Point, size = 1): string => moved('M2.6 -5L-1 -1.4L1.6 0.8L-2.4 5', placing(at, size))

export const splinters = (at: Point): string =>
  moved('M-2.4 1L-2 -3L-0.6 -0.4L0.6 -4.6L1.4 -0.6L2.4 -2.4L2.4 1', placing(at))

export const cross = (at: Point, size: number): string =>
  line(shift(at, -size, -size), shift(at, size, size)) + line(shift(at, size, -size), shift(at, -size, size))

/** Holes are told by their jagged outline, so they need no colour. */
export const torn = (paths: string[]): Shape => ({ d: paths.join(''), fill: 'paper', stroke: 'harm', width: 1.2 })

/** A small part is cracked, then cracked twice, then struck out. A rim of paper keeps the mark clear on a dark hull. */
export function scars(at: Point, harm: number, size = 1): Shape[] {
  if (harm === 0) return []
  const cracks =
    harm < 0.5 ? crack(at, size) : crack(shift(at, -2 * size, 0), size) + crack(shift(at, 2 * size, 0), size)
  const d = harm === 1 ? cross(at, 5 * size) : cracks
  return [ruled(d, 2.6, 'paper'), ruled(d, harm === 1 ? 1.6 : 1.2, 'harm')]
}
