import { halfWidth, type HullLine } from '../../ships/decks/hull-line'
import type { Deck, Room } from '../../ships/decks/model'
import { line, polygon, type PenPoint } from '../drawings/pen'
import { filled, inked, stroked, UNIT, type DeckShape } from './inks'
import { box, grain, round, times } from './pen'

const PLANKS_IN_SQUARE = 5
const PLANK_LENGTH = 2.4

/** Places along her where the outline is measured: close together at the ends, where it bends most. */
function stations({ stern, bow, run, entry }: HullLine, from: number, to: number): number[] {
  const bend = times(17, (at) => (at / 16) ** 1.7)
  const all = [...bend.map((share) => stern + run * share), ...bend.map((share) => bow - entry * share).reverse()]
  const [start, end] = [Math.max(from, stern), Math.min(to, bow)]
  return [start, ...all.filter((x) => x > start && x < end), end]
}

/** Her outline between two columns, in squares, drawn in from her side by `inset`. It starts aft, on the port side. */
export function outlinePoints(hull: HullLine, from = 0, to = Infinity, inset = 0): PenPoint[] {
  const { ends, stern, bow, half } = hull
  const atPoint = ends === 'plain' ? inset : inset * 1.5
  const inner = {
    ...hull,
    stern: stern + (ends === 'pointed' ? atPoint : inset),
    bow: bow - atPoint,
    half: half - inset,
  }
  const along = stations(inner, from, to)
  const side = (sign: number): PenPoint[] => along.map((x) => [x, hull.keel + sign * halfWidth(inner, x)])
  return [...side(-1), ...side(1).reverse()]
}

const scaled = (points: PenPoint[]): PenPoint[] => points.map(([x, y]) => [x * UNIT, y * UNIT])
const outline = (...given: Parameters<typeof outlinePoints>): string => polygon(...scaled(outlinePoints(...given)))

export const railWidth = ({ rows }: Deck): number => (rows < 2 ? 0.08 : 0.13)

/** Where a line so far from the keel enters and leaves her, or null if it misses. */
function spanAt(hull: HullLine, fromKeel: number): [number, number] | null {
  if (fromKeel > hull.half) return null
  const end = (outside: number, inside: number): number => {
    for (let step = 0; step < 12; step++) {
      const middle = (outside + inside) / 2
      if (halfWidth(hull, middle) >= fromKeel) inside = middle
      else outside = middle
    }
    return inside
  }
  return [end(hull.stern, hull.stern + hull.run), end(hull.bow, hull.bow - hull.entry)]
}

function planking({ hull, rows }: Deck, from: number, to: number, isIndoors: boolean): DeckShape[] {
  const [light, dark, seams]: [string[], string[], string[]] = [[], [], []]
  const wide = UNIT / PLANKS_IN_SQUARE
  for (let strake = 0; strake < rows * PLANKS_IN_SQUARE; strake++) {
    const [y, off] = [strake * wide, strake / PLANKS_IN_SQUARE - hull.keel]
    const within = (fromKeel: number): [number, number] => {
      const [start, end] = spanAt(hull, fromKeel) ?? [0, 0]
      return [Math.max(start, from), Math.min(end, to)]
    }
    const [start, end] = within(Math.abs(off))
    if (end > start) seams.push(line([start * UNIT, y], [end * UNIT, y]))
    const [first, last] = within(Math.max(Math.abs(off), Math.abs(off + 1 / PLANKS_IN_SQUARE)))
    for (let plank = 0, x = (((strake * 2) % 5) / 5 - 1) * PLANK_LENGTH + 0.3; x < last; plank++, x += PLANK_LENGTH) {
      const [left, right] = [Math.max(x, first) * UNIT, Math.min(x + PLANK_LENGTH, last) * UNIT]
      if (right <= left) continue
      if (x > first) seams.push(line([left, y], [left, y + wide]))
      const tone = grain(strake, plank)
      if (tone < 0.6) (tone < 0.3 ? light : dark).push(box(left, y, right - left, wide))
    }
  }
  return [
    filled(outline(hull, from, to), isIndoors ? 'floor' : 'plank'),
    filled(light, isIndoors ? 'floorLight' : 'plankLight'),
    filled(dark, isIndoors ? 'floorDark' : 'plankDark'),
    stroked(seams, 0.7, isIndoors ? 'floorSeam' : 'seam'),
  ]
}

/** The lengths of her that have a floor: all of it, or each raised deck. */
export function stretchesOf({ id, rooms, columns, picture }: Deck): [number, number][] {
  return id === 'upper' && !picture ? rooms.map(({ x, width }) => [x, x + width]) : [[0, columns]]
}

export function drawFloor(deck: Deck): DeckShape[] {
  const bands = deck.rooms.filter(({ y }) => y === 0)
  const isOpen = ({ use }: Room): boolean => use === 'open'
  if (deck.hull.ends === 'plain') return [filled(outline(deck.hull), 'below')]
  if (!bands.some(isOpen)) return planking(deck, 0, deck.columns, true)
  return bands.flatMap((room) => planking(deck, room.x, room.x + room.width, !isOpen(room)))
}

/** The main deck, faintly, where it shows between the raised decks. */
export function drawDeckBelow({ hull }: Deck): DeckShape[] {
  return [
    { d: outline(hull), fill: 'below', stroke: 'belowLine', width: 1.5 },
    stroked(outline(hull, 0, Infinity, 0.13), 1, 'belowLine'),
  ]
}

/** Her side: a rail with its posts above, and a thick wall with its ribs below. */
export function drawSide(deck: Deck): DeckShape[] {
  const { hull } = deck
  const thick = railWidth(deck)
  return stretchesOf(deck).flatMap(([from, to]) => {
    const inner = (inset: number): PenPoint[] =>
      scaled(outlinePoints(hull, from > 0 ? from + inset * 0.6 : 0, to < deck.columns ? to - inset * 0.6 : to, inset))
    const ring = (outer: number, inside: number): string =>
      polygon(...inner(outer)) + polygon(...inner(inside).reverse())
    const posts = times((to - from) * 2, (at) => from + at / 2 + 0.25)
      .filter((x) => x > hull.stern + 0.2 && halfWidth(hull, x) > hull.half * 0.8)
      .flatMap((x) =>
        [-1, 1].map((side) => round(x * UNIT, (hull.keel + side * (halfWidth(hull, x) - thick / 2)) * UNIT, 1.8)),
      )
    return [
      filled(ring(thick - 0.01, thick + 0.04), hull.ends === 'plain' ? 'belowLine' : 'shadow'),
      inked(ring(0, thick), hull.ends === 'plain' ? 'iron' : 'rail', 1.8),
      filled(posts, deck.id === 'upper' || deck.id === 'main' ? 'brass' : 'dark'),
    ]
  })
}

/** The lines between squares, inside her only. */
export function drawGrid(deck: Deck): DeckShape {
  const { hull, columns, rows, picture } = deck
  const ruled = (...points: PenPoint[]): string => line(...scaled(points))
  if (picture)
    return stroked(
      [...times(columns + 1, (x) => ruled([x, 0], [x, rows])), ...times(rows + 1, (y) => ruled([0, y], [columns, y]))],
      0.9,
      'grid',
    )
  const lines = stretchesOf(deck).flatMap(([from, to]) => [
    ...times(to - from - 1, (at) => from + at + 1).map((x) =>
      ruled([x, hull.keel - halfWidth(hull, x)], [x, hull.keel + halfWidth(hull, x)]),
    ),
    ...times(rows - 1, (at) => at + 1).flatMap((y) => {
      const [start, end] = spanAt(hull, Math.abs(y - hull.keel)) ?? [0, 0]
      return Math.min(end, to) > Math.max(start, from)
        ? [ruled([Math.max(start, from), y], [Math.min(end, to), y])]
        : []
    }),
  ])
  return stroked(lines, 1.5, 'grid')
}
