import type { Copper } from '../basics/money/money'
import type { Entry } from './ledger'

/** Running totals by account, rebuilt from the entries at opening and never saved. */
export type Balances = Map<string, Copper>

export type Transfer = Pick<Entry, 'from' | 'to' | 'amount'>

/** Adds an entry to the totals, or with a direction of -1 takes it back out. */
export function post(balances: Balances, { from, to, amount }: Transfer, direction: 1 | -1 = 1): void {
  if (from !== null) balances.set(from, (balances.get(from) ?? 0) - direction * amount)
  if (to !== null) balances.set(to, (balances.get(to) ?? 0) + direction * amount)
}

export function balancesOf(ledger: readonly Transfer[]): Balances {
  const balances: Balances = new Map()
  for (const entry of ledger) post(balances, entry)
  return balances
}
