import type { State } from '../../../records/state'
import { BOOKS, FIRST_BOOKS } from '../../../rulebooks/books'
import { allSettings, formatValue } from '../../../rulebooks/house-rules/settings'
import type { HouseRules } from '../arrivals'
import type { Difference } from '../../../ships/ship/differences'

/** What adopting a set would change in this campaign. */
export function ruleChanges(state: State, { booksOff, changes }: HouseRules): Difference[] {
  const inUse = (off: readonly string[], book: string): string => (off.includes(book) ? 'off' : 'on')
  return [
    ...FIRST_BOOKS.map((book) => ({
      label: BOOKS[book].title,
      from: inUse(state.booksOff, book),
      to: inUse(booksOff, book),
    })),
    ...allSettings()
      .filter(({ path }) => Object.hasOwn(changes, path))
      .map((setting) => ({
        label: `${setting.group}, ${setting.label}`,
        from: formatValue(setting, state.houseRules[setting.path] ?? setting.bookValue),
        to: formatValue(setting, changes[setting.path]!),
      })),
  ].filter(({ from, to }) => from !== to)
}
