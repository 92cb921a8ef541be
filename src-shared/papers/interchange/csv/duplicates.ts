import { folded } from '../../../basics/text/words'
import type { Campaign } from '../../../records/campaign'
import type { Entry } from '../../../records/ledger'
import { accountOf } from '../../../ships/ledger/accounts'
import { correctedEntries } from '../../../ships/ledger/corrected'
import type { PlannedEntry } from './plan'

type Booked = Pick<Entry, 'day' | 'from' | 'to' | 'amount' | 'memo'>

/** Each entry in the ledger answers for one row only, so two equal rows against one entry leave one to book. */
export function markDuplicates({ state, ledger }: Campaign, entries: PlannedEntry[]): void {
  const movement = ({ from, to, amount }: Booked): string =>
    [amount, ...[from, to].map((id) => id && accountOf(state, id))].join(' ')
  const likeness = (entry: Booked): string => `${entry.day} ${movement(entry)}`
  const sameness = (entry: Booked): string => `${likeness(entry)} "${folded(entry.memo)}"`
  const onAnyDay = (entry: Booked): string => `any ${movement(entry)} "${folded(entry.memo)}"`
  const undated = entries.filter(({ dated }) => dated !== 'yes')
  const keys = undated.length > 0 ? [likeness, sameness, onAnyDay] : [likeness, sameness]
  const unclaimed = new Map<string, number>()
  function count(entry: Booked, by: number): void {
    for (const key of keys.map((keyOf) => keyOf(entry))) unclaimed.set(key, (unclaimed.get(key) ?? 0) + by)
  }
  // An export gives an entry less what has been reversed of it, so that form of it counts too.
  for (const entry of new Set([...ledger, ...correctedEntries(ledger)])) count(entry, 1)
  for (const entry of entries) claim(entry, 'same', sameness(entry))
  // A sheet without the campaign's dates may have been imported on an earlier day.
  // So may a row that takes the date above it, if the rest of its sheet is in the ledger already.
  const isKnownSheet = entries.some(({ duplicate }) => duplicate)
  for (const entry of undated) if (entry.dated !== 'above' || isKnownSheet) claim(entry, 'same', onAnyDay(entry))
  for (const entry of entries) claim(entry, 'likely', likeness(entry))

  function claim(entry: PlannedEntry, kind: PlannedEntry['duplicate'], key: string): void {
    if (entry.duplicate || (unclaimed.get(key) ?? 0) <= 0) return
    entry.duplicate = kind
    count(entry, -1)
  }
}
