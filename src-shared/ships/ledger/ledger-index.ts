import { cached } from '../../basics/cache'
import type { Copper } from '../../basics/money/money'
import type { Entry } from '../../records/ledger'
import { DatedEntries, follow } from './dated-entries'

/** Positive for money coming into the account. */
export function amountFor(account: string, { to, amount }: Entry): Copper {
  return to === account ? amount : -amount
}

class Account extends DatedEntries {
  private total = 0
  /** Worked back from the newest entry, as far as anyone has looked, so a back-dated entry costs no more than another. */
  private balances: Copper[] = []

  constructor(private readonly id: string) {
    super()
  }

  override update(undone: readonly Entry[], booked: readonly Entry[]): void {
    super.update(undone, booked)
    for (const entry of undone) this.total -= amountFor(this.id, entry)
    for (const entry of booked) this.total += amountFor(this.id, entry)
    this.balances = [this.total]
  }

  balanceAfter(entry: Entry): Copper {
    const { rows, balances } = this
    const back = rows.length - 1 - this.placeOf(entry)
    while (balances.length <= back) balances.push(balances.at(-1)! - amountFor(this.id, rows.at(-balances.length)!))
    return balances[back]!
  }
}

/** The ledger by account and date. It is built once, and then follows the ledger's end. */
class LedgerIndex {
  readonly all = new DatedEntries()
  private readonly accounts = new Map<string, Account>()
  private readonly uses = new Map<string, number>()
  private readonly changes: ReturnType<typeof follow>

  constructor(ledger: readonly Entry[]) {
    this.changes = follow(ledger)
  }

  catchUp(): this {
    const touched = new Map<string, [Entry[], Entry[]]>()
    const changes = this.changes()
    this.all.update(...changes)
    changes.forEach((entries, side) => {
      for (const entry of entries) {
        this.uses.set(entry.category, (this.uses.get(entry.category) ?? 0) + (side === 0 ? -1 : 1))
        for (const id of [entry.from, entry.to]) {
          if (id === null) continue
          if (!touched.has(id)) touched.set(id, [[], []])
          touched.get(id)![side]!.push(entry)
        }
      }
    })
    for (const [id, [undone, booked]] of touched) {
      if (!this.accounts.has(id)) this.accounts.set(id, new Account(id))
      this.accounts.get(id)!.update(undone, booked)
    }
    return this
  }

  /** Oldest first. */
  entriesOf(account: string): readonly Entry[] {
    return this.accounts.get(account)?.rows ?? []
  }

  balanceAfter(account: string, entry: Entry): Copper {
    return this.accounts.get(account)!.balanceAfter(entry)
  }

  categories(): string[] {
    return [...this.uses].flatMap(([category, uses]) => (uses > 0 ? [category] : [])).sort()
  }
}

const indexOf = cached((ledger: readonly Entry[]) => new LedgerIndex(ledger))

export function ledgerIndexOf(ledger: readonly Entry[]): LedgerIndex {
  return indexOf(ledger).catchUp()
}
