import { along, arc, arcOn, pointBetween, reversed, stretch, type Curve, type PenPoint } from './pen'

/** A curved surface, a ship's side or a sail, as three curves from top to bottom: aft, middle and fore. */
export type Panel = readonly [aft: Curve, middle: Curve, fore: Curve]

/** The panel between two edges, given the points that pull its top and its bottom. */
export function panel(aft: Curve, fore: Curve, top: PenPoint, bottom: PenPoint): Panel {
  const pull = pointBetween(aft[1], fore[1], 0.5)
  return [aft, [top, [pull[0], (top[1] + bottom[1]) / 2], bottom], fore]
}

/** The line from aft to fore, so far down: a strake, or a reef band. */
export function row([aft, middle, fore]: Panel, down: number): Curve {
  return [along(aft, down), along(middle, down), along(fore, down)]
}

/** The line from top to bottom, so far forward: a seam. */
export function column([aft, middle, fore]: Panel, forward: number): Curve {
  const across = (place: 0 | 1 | 2): PenPoint => along([aft[place], middle[place], fore[place]], forward)
  return [across(0), across(1), across(2)]
}

export const spot = (surface: Panel, forward: number, down: number): PenPoint => along(row(surface, down), forward)

/** The outline of a piece of it. */
export function patch(surface: Panel, [top, bottom] = [0, 1], [aft, fore] = [0, 1]): string {
  return [
    arc(stretch(row(surface, top), aft, fore)),
    arcOn(stretch(column(surface, fore), top, bottom)),
    arcOn(stretch(row(surface, bottom), fore, aft)),
    arcOn(reversed(stretch(column(surface, aft), top, bottom))),
    'Z',
  ].join('')
}
