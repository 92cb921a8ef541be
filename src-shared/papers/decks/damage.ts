import type { Ship } from '../../records/ships'
import { squaresOf, type Deck } from '../../ships/decks/model'
import { clearance } from '../../ships/decks/hull-line'
import { partsOf } from '../../ships/ship/parts'
import { line, placing, polygon } from '../drawings/pen'
import { inked, stroked, UNIT, type DeckShape } from './inks'
import { grain, times } from './pen'

/** The share of their HP that her hull and each damaged component have lost. */
export interface DeckDamage {
  hull: number
  parts: Record<string, number>
}

export function deckDamageOf(ship: Ship): DeckDamage {
  const lost = partsOf(ship).map(({ id, hp }): [string, number] => [id, hp ? (ship.damage[id] ?? 0) / hp : 0])
  return { hull: lost[0]![1], parts: Object.fromEntries(lost.filter(([, share]) => share > 0)) }
}

/** A wreck has a hole in this share of her empty squares. */
const MOST_HOLES = 0.3

function hole(x: number, y: number): string {
  // Planks split along their length, so a hole is long and ragged at its ends.
  const edge = times(14, (at) => {
    const [across, down] = placing(
      [0, 0],
      1,
      at * (360 / 14),
    )([(at % 2 ? 0.55 : 1) * (0.7 + 0.3 * grain(x + at, y)), 0])
    return [(x + 0.5) * UNIT + across * 44 + grain(at, x) * 4, (y + 0.5) * UNIT + down * 27] as const
  })
  return polygon(...edge)
}

/** Holes in her planks, a slash on whatever is damaged, and a cross on whatever is destroyed. */
export function drawDamage(deck: Deck, { hull, parts }: DeckDamage): DeckShape[] {
  const used = new Set(
    [...deck.things, ...deck.rooms.flatMap(({ label }) => label ?? [])]
      .flatMap(squaresOf)
      .map(({ x, y }) => `${x} ${y}`),
  )
  const empty = deck.rooms
    .flatMap(squaresOf)
    .filter(({ x, y }) => !used.has(`${x} ${y}`) && clearance(deck.hull, x + 0.5, y + 0.5) > 0.35)
    .sort((a, b) => grain(a.x, a.y) - grain(b.x, b.y))
  const holes = empty.slice(0, Math.ceil(empty.length * MOST_HOLES * hull)).map(({ x, y }) => hole(x, y))
  const slashes = deck.things.flatMap(({ x, y, width, height, partId }) => {
    const lost = partId && Object.hasOwn(parts, partId) ? parts[partId]! : 0
    const [midX, midY] = [(x + width / 2) * UNIT, (y + height / 2) * UNIT]
    return [1, -1]
      .slice(0, lost >= 1 ? 2 : Math.ceil(lost))
      .map((way) => line([midX - 26, midY + 26 * way], [midX + 26, midY - 26 * way]))
  })
  return [inked(holes, 'dark', 1.6), stroked(slashes, 10, 'halo'), stroked(slashes, 6, 'harm')].filter(
    ({ d }) => d !== '',
  )
}
