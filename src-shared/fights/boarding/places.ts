import { DECK_IDS } from '../../records/decks'
import type { Size } from '../../records/designs'
import type { Combatant } from '../../records/encounters'
import { FEET_PER_SQUARE, holds, type Room, type Square } from '../../ships/decks/model'
import { combatant, creatureOf, everyone, type Fight } from '../encounters/fight'
import { absence, isDown, isFoe, isOurs } from '../encounters/standing'
import { deckAt, layoutOf, pointOf, spotsOn, takesCounter, type LaidShip, type Layout, type Spot } from './layout'

const SPANS: Record<Size, number> = { Tiny: 1, Small: 1, Medium: 1, Large: 2, Huge: 3, Gargantuan: 4 }

/** Squares from one deck to the next. */
const DECK_HEIGHT = 2

/** A side spreads this many squares along its rail before it starts another row. */
const RAIL_PULL = 5

/** A creature on deck. Its spot is the corner of its space that is nearest the stern and the port side. */
export interface Counter {
  one: Combatant
  spot: Spot
  span: number
  isDown: boolean
}

export interface Decks extends Layout {
  counters: Counter[]
}

type Space = Pick<Counter, 'spot' | 'span'>

/** A diagonal counts as one square. Neighbours are 5 ft. apart, and spaces that overlap are 0. */
export function feetBetween(layout: Layout, a: Space, b: Space): number {
  const [from, to] = [pointOf(layout, a.spot), pointOf(layout, b.spot)]
  const gap = (axis: 'x' | 'y'): number =>
    Math.max(0, to[axis] - from[axis] - a.span + 1, from[axis] - to[axis] - b.span + 1)
  const height = DECK_HEIGHT * Math.abs(DECK_IDS.indexOf(a.spot.deck) - DECK_IDS.indexOf(b.spot.deck))
  return FEET_PER_SQUARE * Math.max(gap('x'), gap('y'), height)
}

/** Whoever else is in that space. A creature at 0 HP is in nobody's way. */
export function blocker(decks: Decks, { one, span }: Pick<Counter, 'one' | 'span'>, spot: Spot): Counter | undefined {
  return decks.counters.find(
    (other) =>
      other.spot.shipId === spot.shipId &&
      other.one.id !== one.id &&
      !other.isDown &&
      feetBetween(decks, other, { spot, span }) === 0,
  )
}

/** The walled room that a spot is in, if any. */
export function roomAt(layout: Layout, spot: Spot): Room | undefined {
  return deckAt(layout, spot)!.rooms.find((room) => room.use !== 'open' && holds(room, spot))
}

/** The free spot with the lowest cost. */
export function bestSpot(
  decks: Decks,
  counter: Pick<Counter, 'one' | 'span'>,
  spots: readonly Spot[],
  cost: (spot: Spot) => number,
): Spot | undefined {
  return spots
    .map((spot) => ({ spot, cost: cost(spot) }))
    .sort((a, b) => a.cost - b.cost)
    .find(({ spot }) => !blocker(decks, counter, spot))?.spot
}

export function nearestSpot(decks: Decks, counter: Counter, spots: readonly Spot[], to: Square): Spot | undefined {
  return bestSpot(decks, counter, spots, (spot) => {
    const { x, y } = pointOf(decks, spot)
    return Math.hypot(x - to.x, y - to.y)
  })
}

/** The next free spot in a straight line, which may be on the next ship. */
export function spotToward(decks: Decks, counter: Counter, spots: readonly Spot[], way: Square): Spot | undefined {
  const from = pointOf(decks, counter.spot)
  const ahead = (spot: Spot): number => {
    const { x, y } = pointOf(decks, spot)
    const steps = (x - from.x) * way.x + (y - from.y) * way.y
    return x === from.x + steps * way.x && y === from.y + steps * way.y ? steps : 0
  }
  return bestSpot(
    decks,
    counter,
    spots.filter((spot) => ahead(spot) > 0),
    ahead,
  )
}

/** Boarders line the rail that is next to another ship, and defenders the other. Null if it has no side to take. */
function railOf(fight: Fight, decks: Decks, one: Combatant, ship: LaidShip): number | null {
  const vessel = combatant(fight, ship.id)
  const aboard = everyone(fight).filter((other) => creatureOf(other)?.aboardId === ship.id && !absence(fight, other))
  if (one.side === 'neutral' || ![vessel, ...aboard].some((other) => isFoe(one, other))) return null
  const isBoardedToStarboard = decks.ships.length > 1 && decks.ships[0] === ship
  const isBoarder = isOurs(one) !== isOurs(vessel)
  return isBoarder === isBoardedToStarboard ? ship.rows - 1 : 0
}

/** On the open main deck, along its rail or near her middle, and clear of hatches. Other decks take the rest. */
function usualSpot(decks: Decks, counter: Pick<Counter, 'one' | 'span'>, ship: LaidShip, rail: number | null): Spot {
  const spots = ship.plan.decks.flatMap((deck) => spotsOn(ship.id, deck))
  const cost = (spot: Spot): number =>
    Math.hypot(spot.x - ship.columns / 2, rail === null ? spot.y - (ship.rows - 1) / 2 : RAIL_PULL * (spot.y - rail)) +
    (spot.deck === 'main' ? 0 : 1000) +
    (roomAt(decks, spot) ? 100 : 0) +
    (deckAt(decks, spot)!.things.some((thing) => holds(thing, spot)) ? 10 : 0)
  return bestSpot(decks, counter, spots, cost) ?? spots[0] ?? { shipId: ship.id, deck: 'main', x: 0, y: 0 }
}

/** The ships lashed to this one, and everyone on them. One with no square, or whose square has gone, is given one. */
export function decksOf(fight: Fight, ship: Combatant): Decks {
  const decks: Decks = { ...layoutOf(fight, ship), counters: [] }
  const unplaced: [Omit<Counter, 'spot'>, LaidShip][] = []
  for (const one of everyone(fight)) {
    const creature = creatureOf(one)
    const laid = decks.ships.find(({ id }) => id === creature?.aboardId)
    if (!creature || !laid || absence(fight, one)) continue
    const counter = { one, span: SPANS[creature.size], isDown: false }
    const spot = creature.square && { ...creature.square, shipId: laid.id }
    const deck = spot && deckAt(decks, spot)
    if (spot && deck && takesCounter(deck, spot)) decks.counters.push({ ...counter, spot })
    else unplaced.push([counter, laid])
  }
  for (const [counter, laid] of unplaced)
    decks.counters.push({ ...counter, spot: usualSpot(decks, counter, laid, railOf(fight, decks, counter.one, laid)) })
  // The fallen keep their room until now, or those with no stored square would shift into it.
  for (const counter of decks.counters) counter.isDown = isDown(fight, counter.one)
  return decks
}

export function counterOf({ counters }: Decks, { id }: Pick<Combatant, 'id'>): Counter | undefined {
  return counters.find(({ one }) => one.id === id)
}

/** Stores everyone's square too, so that those who had none do not shift into the gap. */
export function moveCounter(fight: Fight, decks: Decks, moved: Counter, to: Spot): void {
  moved.spot = to
  for (const { one, spot } of decks.counters) {
    const { shipId, deck, x, y } = spot
    const { aboardId, square } = creatureOf(one)!
    if (one.id === moved.one.id || aboardId !== shipId || square?.deck !== deck || square.x !== x || square.y !== y)
      Object.assign(creatureOf(combatant(fight, one.id))!, { aboardId: shipId, square: { deck, x, y } })
  }
}
