import { sum, type Copper } from '../money/money'
import type { Entry } from './schema'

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

const MOST_CATEGORIES = 12

/** Largest first, leaving out any that come to nothing. The smallest of a long list are put together. */
export function byCategory(
  entries: readonly Entry[],
  isOurs: IsOurs,
  side: keyof Flow,
): { category: string; amount: Copper }[] {
  const sums = new Map<string, Copper>()
  for (const entry of entries) sums.set(entry.category, (sums.get(entry.category) ?? 0) + flowOf(entry, isOurs)[side])
  const lines = [...sums]
    .flatMap(([category, amount]) => (amount === 0 ? [] : [{ category, amount }]))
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

/** The balance as the period opens, at the close of each day on which it moved, and as it ends. Entries are in date order. */
export function balanceByDay(
  entries: readonly Entry[],
  isOurs: IsOurs,
  { since, until, today }: Period,
): { day: number; balance: Copper }[] {
  const closes = new Map<number, Copper>()
  let balance = 0
  for (const entry of entries) {
    const flow = flowOf(entry, isOurs)
    if (flow.in === flow.out || entry.day > (until ?? Infinity)) continue
    const day = Math.max(entry.day, (since ?? -Infinity) - 1)
    if (closes.size === 0 && day >= (since ?? -Infinity)) closes.set(day - 1, 0)
    closes.set(day, (balance += flow.in - flow.out))
  }
  const days = [...closes].map(([day, balance]) => ({ day, balance }))
  const end = Math.min(until ?? Infinity, today)
  return days.length > 0 && days.at(-1)!.day < end ? [...days, { day: end, balance }] : days
}
