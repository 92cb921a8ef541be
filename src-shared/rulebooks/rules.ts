import { freeze, produce } from 'immer'
import { cached } from '../basics/cache'
import { refuse } from '../basics/refusal'
import type { State, BookId } from '../records/state'
import { BOOKS } from './books'
import { crew } from './crew'
import { componentShips, navalShips, ships } from './designs'
import { encounters } from './encounters'
import { items } from './items'
import { managed } from './managed'
import { modifications } from './modifications'
import { officers } from './officers'
import { ownership } from './ownership'
import { building, labourHoursOf, repairs } from './repairs'
import { hazards, sailing, scenes, seaEvents, weather } from './voyages'
import { weapons } from './weapons'

/** Every number that a rule uses, as the books give it. */
export const BOOK_RULES = freeze(
  {
    booksOff: [] as BookId[],
    ships,
    componentShips,
    navalShips,
    weapons,
    items,
    modifications,
    building,
    repairs,
    labourHours: labourHoursOf,
    crew,
    officers,
    encounters,
    ownership,
    managed,
    weather,
    sailing,
    hazards,
    seaEvents,
    scenes,
  },
  true,
)

export type Rules = typeof BOOK_RULES

type Rulings = Pick<State, 'booksOff' | 'houseRules'>

function layOver({ booksOff, houseRules }: Rulings): Rules {
  return produce(BOOK_RULES, (rules) => {
    rules.booksOff = booksOff
    for (const [path, value] of Object.entries(houseRules)) {
      const keys = path.split('.')
      const last = keys.pop()!
      keys.reduce((node, key) => node[key] as typeof node, rules as Record<string, unknown>)[last] = value
    }
  })
}

const laidOver = cached((houseRules: Rulings['houseRules'], booksOff: Rulings['booksOff']) =>
  layOver({ houseRules, booksOff }),
)

/** The same object comes back until a house rule changes, so figures can be cached against it. */
export function rulesOf(state: Rulings): Rules {
  return laidOver(state.houseRules, state.booksOff)
}

export function isOn(rules: Rules, book: BookId): boolean {
  return !rules.booksOff.includes(book)
}

export function requireBook(rules: Rules, book: BookId, what: string): void {
  if (!isOn(rules, book))
    refuse(`${what} comes from ${BOOKS[book].title}, which is off in this campaign. Turn it on first.`)
}

export function isMoreLethal(rules: Rules): boolean {
  return rules.crew.moreLethal.isOn && isOn(rules, 'tairos')
}
