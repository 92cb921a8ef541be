import type { Pack } from '../../../records/packs'
import { PROCEDURE_IDS } from '../../../records/procedures'
import type { State } from '../../../records/state'
import { BOOK_IDS, BOOKS, FIRST_BOOKS } from '../../../rulebooks/books'
import { allSettings, formatValue } from '../../../rulebooks/house-rules/settings'
import { inUseBy, numbersOf } from '../../../rulebooks/in-use'
import { PROCEDURES } from '../../../rulebooks/procedures'
import type { Difference } from '../../../ships/ship/differences'
import type { HouseRules } from '../arrivals'

type Rulings = Pick<State, 'booksOff' | 'ruleChoices' | 'houseRules'>

/** A procedure that only comes or goes with its book is not listed. */
function differences(
  before: Rulings,
  after: Rulings,
  procedures: readonly (typeof PROCEDURE_IDS)[number][],
): Difference[] {
  const [from, to] = [before, after].map((rulings) => {
    const inUse = inUseBy(rulings.booksOff, rulings.ruleChoices)
    const numbers = numbersOf(rulings)
    const word = (isOn: boolean): string => (isOn ? 'on' : 'off')
    return [
      ...BOOK_IDS.map((book) => [BOOKS[book].title, word(inUse.books.includes(book))]),
      ['No gunpowder', word(inUse.noGunpowder)],
      ...procedures.map((one) => [
        PROCEDURES[one].name,
        word(inUse.procedures.includes(one) && !inUse.setAside.includes(one)),
      ]),
      ...allSettings().map((setting) => [
        `${setting.group}, ${setting.label}`,
        formatValue(setting, numbers[setting.path] ?? setting.bookValue),
      ]),
    ] as [label: string, value: string][]
  })
  return from!
    .map(([label, value], place) => ({ label, from: value, to: to![place]![1] }))
    .filter((one) => one.from !== one.to)
}

/** What adopting a set would change in this campaign. */
export function ruleChanges(state: State, { booksOff, choices, changes }: HouseRules): Difference[] {
  const after = {
    booksOff: [...state.booksOff.filter((book) => !FIRST_BOOKS.some((first) => first === book)), ...booksOff],
    ruleChoices: { ...state.ruleChoices, ...choices },
    houseRules: { ...state.houseRules, ...changes },
  }
  const chosen = [state, after].flatMap(({ ruleChoices }) => [...ruleChoices.proceduresOff, ...ruleChoices.picked])
  return differences(state, after, [...new Set(chosen)])
}

/** What the pack would change while it is on. The campaign's own house rules still come first. */
export function packChanges(state: State, pack: Pack): Difference[] {
  const before = { ...state, booksOff: state.booksOff.filter((book) => book !== pack.id) }
  const [kept, { packs }] = [{ ...pack, retired: [] }, state.ruleChoices]
  const isUpdate = packs.some(({ id }) => id === pack.id)
  const after = isUpdate ? packs.map((other) => (other.id === pack.id ? kept : other)) : [...packs, kept]
  return differences(before, { ...before, ruleChoices: { ...state.ruleChoices, packs: after } }, PROCEDURE_IDS)
}
