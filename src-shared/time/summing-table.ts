import type { Booking, Table } from '../engine/table'
import { post, type Balances } from '../records/balances'
import { say } from '../basics/text/say'

/** A table that holds back its bookings, so that many days make one entry for each ship and category. */
export function summingTable(table: Table): Table & { settle(span: string): void } {
  const sums = new Map<string, Booking>()
  const held: Balances = new Map()
  return {
    ...table,
    balance: (account) => table.balance(account) + (held.get(account) ?? 0),
    book(booking) {
      if (booking.amount === 0) return
      const key = `${booking.from} ${booking.to} ${booking.shipId} ${booking.category}`
      const sum = sums.get(key)
      if (sum) {
        sum.amount += booking.amount
        // A memo stands only if it is true of every day.
        if (String(sum.memo) !== String(booking.memo)) sum.memo = ''
      } else sums.set(key, { ...booking })
      post(held, booking)
    },
    settle(span) {
      for (const booking of sums.values())
        table.book({ ...booking, memo: String(booking.memo) ? say`${booking.memo}, ${span}` : span })
    },
  }
}
