import * as z from 'zod'
import { name } from '../../basics/fields'
import { plain } from '../../basics/lookup'
import { attempt, refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { findHolder, move, ownerCalled } from './accounts'
import { dayGiven, entryFields, plainCategory, requireTwoAccounts } from './add-entry'

export const MOST_ROWS = 200_000

/** Many entries as one step. By id, an entry may name a ship or an owner who has been deleted. */
export const importEntries = rule(
  {
    entries: z
      .array(z.strictObject(entryFields))
      .min(1)
      .max(MOST_ROWS)
      .describe('The entries, each with the fields of `ledger.add`.'),
    newOwners: z.array(name).max(1000).default([]).describe('The names of owners to add first.'),
    source: name.optional().describe('Where the entries came from, for the log.'),
  },
  (draft, { entries, newOwners, source }, table) => {
    for (const owner of newOwners) table.note(`Added the owner ${ownerCalled(draft, owner).name}.`)
    const state = plain(draft)
    const ids = new Map([...Object.keys(state.ships), ...Object.keys(state.owners)].map((id) => [id, id]))
    function idOf(given: string | null | undefined): string | null {
      if (given && !ids.has(given)) ids.set(given, findHolder(state, given))
      return given ? ids.get(given)! : null
    }
    entries.forEach(({ amount, memo, category, ...given }, place) => {
      const booked = attempt(() => {
        const [from, to] = [idOf(given.from), idOf(given.to)]
        requireTwoAccounts(state, from, to)
        const day = dayGiven(state, given.date)
        move(state, table, { day, from, to, amount, memo, category: category ?? plainCategory(from, to) })
      })
      if (!booked.ok) refuse(`Entry ${figure(place + 1)}: ${booked.message}`)
    })
    table.log(
      `Imported ${counted(entries.length, 'ledger entry', 'ledger entries')}${source ? ` from ${source}` : ''}.`,
    )
  },
)
