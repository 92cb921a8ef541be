import type { Copper } from '../money/money'
import type { Entry } from './schema'

export interface AccountLine {
  entry: Entry
  /** Positive for money coming into the account. */
  amount: Copper
  /** The account on the other side; null for the outside world. */
  other: string | null
  balance: Copper
}

/** One account's entries with its running balance, oldest first. */
export function accountLines(ledger: readonly Entry[], account: string): AccountLine[] {
  const lines: AccountLine[] = []
  let balance = 0
  for (const entry of ledger) {
    if (entry.to !== account && entry.from !== account) continue
    const [amount, other] = entry.to === account ? [entry.amount, entry.from] : [-entry.amount, entry.to]
    lines.push({ entry, amount, other, balance: (balance += amount) })
  }
  return lines
}
