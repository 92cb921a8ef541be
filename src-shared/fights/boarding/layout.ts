import type { DeckId } from '../../records/decks'
import type { Combatant } from '../../records/encounters'
import { holds as covers, type Deck, type Plan, type Square } from '../../ships/decks/model'
import { canStand, planOf } from '../../ships/decks/plan'
import { everyone, shipOf, type Fight } from '../encounters/fight'
import { holds } from '../encounters/lashings'
import { absence } from '../encounters/standing'

/** One ship among several that are drawn side by side. `left` and `top` are in squares. */
export interface LaidShip {
  id: string
  plan: Plan
  left: number
  top: number
  columns: number
  rows: number
}

export interface Layout {
  ships: LaidShip[]
  columns: number
  rows: number
}

/** A square on one deck of one ship. */
export interface Spot extends Square {
  shipId: string
  deck: DeckId
}

/** She and every ship that is tied to her, directly or through another, in the order in which they joined. */
export function lashedGroup(fight: Fight, ship: Combatant): Combatant[] {
  const ships = everyone(fight).filter((one) => one.id === ship.id || (shipOf(fight, one) && !absence(fight, one)))
  const group = new Set(ships.filter(({ id }) => id === ship.id))
  for (const one of group) for (const other of ships) if (holds(one, other) || holds(other, one)) group.add(other)
  return ships.filter((one) => group.has(one))
}

/** From port to starboard of the first ship, with their middles in line. */
export function layoutOf(fight: Fight, ship: Combatant): Layout {
  const group = lashedGroup(fight, ship)
  const angle = (group[0]!.heading * Math.PI) / 180
  const toStarboard = ({ x, y }: Combatant): number => x * Math.cos(angle) - y * Math.sin(angle)
  const sized = group
    .toSorted((a, b) => toStarboard(a) - toStarboard(b))
    .map((one) => {
      const plan = planOf(shipOf(fight, one)!)
      const most = (key: 'columns' | 'rows'): number => Math.max(...plan.decks.map((deck) => deck[key]))
      return { id: one.id, plan, columns: most('columns'), rows: most('rows') }
    })
  const columns = Math.max(...sized.map((one) => one.columns))
  let rows = 0
  const ships = sized.map((one) => {
    const top = rows
    rows += one.rows
    return { ...one, top, left: Math.floor((columns - one.columns) / 2) }
  })
  return { ships, columns, rows }
}

export function laidShip({ ships }: Layout, id: string): LaidShip {
  return ships.find((one) => one.id === id)!
}

export function deckAt(layout: Layout, { shipId, deck }: Pick<Spot, 'shipId' | 'deck'>): Deck | undefined {
  return laidShip(layout, shipId).plan.decks.find(({ id }) => id === deck)
}

/** Where a spot is, counted from the corner of the whole layout. */
export function pointOf(layout: Layout, { shipId, x, y }: Spot): Square {
  const { left, top } = laidShip(layout, shipId)
  return { x: left + x, y: top + y }
}

/** A mast on the line between two squares fills both, unless the boat has no other way past it. */
export function takesCounter(deck: Deck, square: Square): boolean {
  const isMast = deck.things.some((thing) => thing.look === 'mast' && thing.height < deck.rows && covers(thing, square))
  return canStand(deck, square) && !isMast
}

/** Every square of a deck that a creature can stand on. */
export function spotsOn(shipId: string, deck: Deck): Spot[] {
  return deck.standing
    .flatMap((row, y) => row.map((_, x) => ({ shipId, deck: deck.id, x, y })))
    .filter((spot) => takesCounter(deck, spot))
}
