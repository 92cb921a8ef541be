import { halfWidth } from '../../ships/decks/hull-line'
import type { Deck, Square } from '../../ships/decks/model'
import { spar, type PenPoint } from '../drawings/pen'
import { inked, UNIT, type DeckShape } from './inks'
import { box, round, times } from './pen'

export type Wall = [from: PenPoint, to: PenPoint]

/** How much wall is left on each side of a door, in its square. */
const JAMB = 0.18

export const doorway = ({ x, y }: Square): Wall => [
  [x, y + JAMB],
  [x, y + 1 - JAMB],
]

/** The walls between rooms, in squares, with a gap at each door. */
export function wallsOf({ id, rooms, doors, hull }: Deck): Wall[] {
  if (id === 'upper') return []
  const across = [...new Set(rooms.map(({ x }) => x).filter((x) => x > 0))].flatMap((x) => {
    const gaps = doors.filter((door) => door.x === x).sort((a, b) => a.y - b.y)
    const half = halfWidth(hull, x) - 0.04
    const ends: PenPoint[] = [[x, hull.keel - half], ...gaps.flatMap(doorway), [x, hull.keel + half]]
    return times(ends.length / 2, (at): Wall => [ends[at * 2]!, ends[at * 2 + 1]!]).filter(
      ([from, to]) => to[1] > from[1],
    )
  })
  const along = rooms
    .filter(({ y }) => y > 0)
    .map(({ x, y, width }): Wall => {
      let end = Math.min(x + width, hull.bow)
      while (halfWidth(hull, end) < Math.abs(y - hull.keel) + 0.06) end -= 0.02
      return [
        [Math.max(x, hull.stern + 0.04), y],
        [end, y],
      ]
    })
  return [...across, ...along]
}

export function drawWalls(deck: Deck): DeckShape[] {
  const timber = ([[x, y], [toX, toY]]: Wall, half: number): string =>
    spar([x * UNIT, y * UNIT], [toX * UNIT, toY * UNIT], half)
  return [
    inked(
      wallsOf(deck).map((wall) => timber(wall, 4.5)),
      'rail',
      1.5,
    ),
    inked(
      deck.doors.map((door) => timber(doorway(door), 5.5)),
      'canvas',
      1.5,
    ),
    inked(
      deck.doors.map(({ x, y }) => round(x * UNIT, (y + 0.7) * UNIT, 2.4)),
      'brass',
      0.7,
    ),
  ]
}

/** The stern windows of a cabin on the main deck. */
export function drawWindows({ rooms, hull }: Deck): DeckShape[] {
  if (!rooms.some(({ use }) => use === 'captain')) return []
  const count = Math.max(1, Math.floor(halfWidth(hull, hull.stern) * 2.6))
  const panes = times(count, (at) => box(hull.stern * UNIT + 3, hull.keel * UNIT + (at - count / 2) * 66 + 11, 7, 44))
  return [inked(panes, 'glass', 0.9)]
}
