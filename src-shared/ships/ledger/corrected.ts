import type { Entry } from '../../records/ledger'

/** A refund may have gone to a chest that she has come to share since. That much has moved between the two chests. */
function strayed(entry: Entry, reversal: Entry): Entry[] {
  const moves = [
    { from: entry.from, to: reversal.to },
    { from: reversal.from, to: entry.to },
  ]
  const { reverses: _reverses, ...rest } = reversal
  return moves.filter(({ from, to }) => from !== to).map((ends) => ({ ...rest, ...ends, category: 'transfer' }))
}

/** The entries as they should have been booked: each less what has been reversed of it, and without the reversals. */
export function correctedEntries(entries: readonly Entry[]): Entry[] {
  const reversed = new Map<number, number>()
  for (const { reverses, amount } of entries)
    if (reverses) reversed.set(reverses, (reversed.get(reverses) ?? 0) + amount)
  const mistakes = new Map(
    entries.filter(({ id, amount }) => (reversed.get(id) ?? Infinity) <= amount).map((entry) => [entry.id, entry]),
  )
  return entries.flatMap((entry) => {
    const mistake = mistakes.get(entry.reverses ?? 0)
    if (mistake) return strayed(mistake, entry)
    if (!mistakes.has(entry.id)) return [entry]
    const amount = entry.amount - reversed.get(entry.id)!
    return amount > 0 ? [{ ...entry, amount }] : []
  })
}
