import { sum, type Copper } from '../../basics/money/money'
import type { Entry } from '../../records/ledger'

export interface Flow {
  in: Copper
  out: Copper
}

/** Which accounts a figure is about: one chest, one owner, or all the chests together. */
export type IsOurs = (account: string) => boolean

/** A reversal takes back from the side that its entry was on, so a mistake and its correction add up to nothing. */
export function flowOf({ from, to, amount, reverses }: Entry, isOurs: IsOurs): Flow {
  const [leaves, arrives] = [from !== null && isOurs(from), to !== null && isOurs(to)]
  if (leaves === arrives) return { in: 0, out: 0 }
  if (reverses) return arrives ? { in: 0, out: -amount } : { in: -amount, out: 0 }
  return arrives ? { in: amount, out: 0 } : { in: 0, out: amount }
}

/** Running sums of some entries, for the charts. */
export class Sums {
  readonly categories = new Map<string, Flow>()
  /** How much each day moved the balance, and in how many entries. */
  readonly days = new Map<number, { shift: Copper; entries: number }>()

  count({ category, day }: Entry, flow: Flow, direction: 1 | -1): void {
    if (flow.in === flow.out) return
    if (!this.categories.has(category)) this.categories.set(category, { in: 0, out: 0 })
    if (!this.days.has(day)) this.days.set(day, { shift: 0, entries: 0 })
    const [sums, moved] = [this.categories.get(category)!, this.days.get(day)!]
    sums.in += direction * flow.in
    sums.out += direction * flow.out
    moved.shift += direction * (flow.in - flow.out)
    if ((moved.entries += direction) === 0) this.days.delete(day)
  }
}

const MOST_CATEGORIES = 12

/** Largest first, leaving out any that come to nothing. The smallest of a long list are put together. */
export function byCategory({ categories }: Sums, side: keyof Flow): { category: string; amount: Copper }[] {
  const lines = [...categories]
    .flatMap(([category, { [side]: amount }]) => (amount === 0 ? [] : [{ category, amount }]))
    .sort((a, b) => b.amount - a.amount)
  const rest = lines.length > MOST_CATEGORIES ? lines.splice(MOST_CATEGORIES - 1) : []
  return rest.length > 0
    ? [...lines, { category: `${rest.length} others`, amount: sum(rest.map(({ amount }) => amount)) }]
    : lines
}

interface Period {
  since?: number | null
  until?: number | null
  today: number
}

/** The balance as the period opens, at the close of each day on which it moved, and as it ends. */
export function balanceByDay(sums: Sums, { since, until, today }: Period): { day: number; balance: Copper }[] {
  const closes = new Map<number, Copper>()
  let balance = 0
  for (const [moved, { shift }] of [...sums.days].sort(([a], [b]) => a - b)) {
    if (moved > (until ?? Infinity)) break
    const day = Math.max(moved, (since ?? -Infinity) - 1)
    if (closes.size === 0 && day >= (since ?? -Infinity)) closes.set(day - 1, 0)
    closes.set(day, (balance += shift))
  }
  const days = [...closes].map(([day, balance]) => ({ day, balance }))
  const end = Math.min(until ?? Infinity, today)
  return days.length > 0 && days.at(-1)!.day < end ? [...days, { day: end, balance }] : days
}
