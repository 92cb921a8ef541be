import { freeze, produce } from 'immer'
import { cached } from '../basics/cache'
import { plain } from '../basics/lookup'
import { refuse } from '../basics/refusal'
import type { Procedure } from '../records/procedures'
import type { State } from '../records/state'
import { BOOK_TABLES } from './books'
import { crew } from './crew'
import { ships } from './designs'
import { encounters } from './encounters'
import { inUseBy, NO_CHOICES, numbersOf, whyOff } from './in-use'
import { commonItems } from './items'
import { ownership } from './ownership'
import { packTable } from './pack-rows'
import { repairs } from './repairs'
import { builtInRows } from './rows'
import { sailing } from './voyages'

/** Every number that a rule uses, as the books give it. The tables that are named here serve more than one book. */
export const BOOK_RULES = freeze(
  {
    inUse: inUseBy([], NO_CHOICES),
    ...BOOK_TABLES,
    weapons: builtInRows('weapons'),
    items: builtInRows('items', commonItems),
    modifications: builtInRows('modifications'),
    ships,
    repairs,
    crew,
    encounters,
    ownership,
    sailing,
  },
  true,
)

export type Rules = typeof BOOK_RULES

type Rulings = Pick<State, 'booksOff' | 'ruleChoices' | 'houseRules'>

function layOver(rulings: Rulings): Rules {
  const inUse = inUseBy(rulings.booksOff, plain(rulings.ruleChoices))
  return produce(BOOK_RULES, (rules) => {
    rules.inUse = inUse
    for (const kind of ['weapons', 'items', 'modifications'] as const)
      Object.assign(rules[kind], packTable(inUse, kind))
    for (const [path, value] of Object.entries(numbersOf(rulings))) {
      const keys = path.split('.')
      const last = keys.pop()!
      keys.reduce((node, key) => node[key] as typeof node, rules as Record<string, unknown>)[last] = value
    }
  })
}

const laidOver = cached((_: Rulings['houseRules'], rulings: Rulings) => layOver(rulings), {
  isSameInput: (a, b) => a.booksOff === b.booksOff && a.ruleChoices === b.ruleChoices,
})

/** The same object comes back until a house rule changes, so figures can be cached against it. */
export function rulesOf({ booksOff, ruleChoices, houseRules }: Rulings): Rules {
  return laidOver(houseRules, { booksOff, ruleChoices, houseRules })
}

export function isOn(rules: Rules, procedure: Procedure): boolean {
  return rules.inUse.procedures.includes(procedure)
}

/** For a job such as paying wages, where the GM picks between two procedures that are both on. */
export function isFollowed(rules: Rules, procedure: Procedure): boolean {
  return isOn(rules, procedure) && !rules.inUse.setAside.includes(procedure)
}

export function requireOn(rules: Rules, procedure: Procedure, what: string): void {
  const why = whyOff(rules.inUse, procedure)
  if (why !== null) refuse(`${what} ${why}`)
}

/** For lists of a book's contents. A rule asks about a procedure. */
export function isBookOn(rules: Rules, book: string): boolean {
  return rules.inUse.books.includes(book)
}

export function isMoreLethal(rules: Rules): boolean {
  return rules.crew.moreLethal.isOn && isOn(rules, 'optional-rules')
}
