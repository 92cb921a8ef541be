import { creatureOf, everyone, nameOf, type Fight } from '../../fights/encounters/fight'
import type { Size } from '../../records/designs'
import type { SIDES } from '../../records/fleets'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rolesWords } from '../../ships/crew/people'
import type { Outline } from '../../ships/decks/outline'

export type CounterSide = (typeof SIDES)[number]

export interface Counter {
  name: string
  /** A role, or the ship that an unnamed sailor belongs to. */
  detail: string
  number: number
  side: CounterSide
  /** How many squares it is across. */
  squares: number
}

export interface ShipCounter {
  name: string
  side: CounterSide
  outline: Outline
  /** How wide each of her four firing arcs is. */
  arcDegrees: number
}

export interface Counters {
  title: string
  people: Counter[]
  ships: ShipCounter[]
  hasSecrets?: boolean
}

/** Of each unnamed kind aboard one ship. */
const MOST_COUNTERS = 300

const SQUARES: Record<Size, number> = { Tiny: 1, Small: 1, Medium: 1, Large: 2, Huge: 3, Gargantuan: 4 }

/** Everyone aboard, but for the people in `leftOut`. Each unnamed kind is numbered from 1. */
export function countersAboard(
  state: State,
  ship: Ship,
  side: CounterSide,
  { marines = 0, leftOut = [] }: { marines?: number; leftOut?: (string | null)[] } = {},
): Counter[] {
  const { berths, hands, passengers } = ship.crew
  const named = berths
    .filter(({ personId }) => !leftOut.includes(personId))
    .map(({ personId, roles }, at) => {
      const detail = roles.length > 0 ? rolesWords(roles.slice(0, 1)) : ship.name
      return { name: state.people[personId]!.name, detail, number: at + 1, side, squares: 1 }
    })
  const kinds = {
    Sailor: hands,
    Marine: marines,
    Passenger: Math.max(0, passengers - marines),
    Prisoner: ship.prisoners,
  }
  const unnamed = Object.entries(kinds).flatMap(([name, count]) =>
    Array.from({ length: Math.min(count, MOST_COUNTERS) }, (_, at) => ({
      name,
      detail: ship.name,
      number: at + 1,
      side,
      squares: 1,
    })),
  )
  return [...named, ...unnamed]
}

/** "Bandit 3" keeps its 3, so that the counter matches the turn order. */
export function creatureCounters(fight: Fight): Counter[] {
  return everyone(fight).flatMap((one) => {
    const creature = creatureOf(one)
    if (!creature) return []
    const [, name = nameOf(fight, one), number = 1] = /^(.+) (\d{1,4})$/.exec(nameOf(fight, one)) ?? []
    return { name, detail: '', number: Number(number), side: one.side, squares: SQUARES[creature.size] }
  })
}
