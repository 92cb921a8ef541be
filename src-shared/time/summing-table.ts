import type { Booking, Table } from '../campaign/table'
import { post, type Balances } from '../ledger/balances'

/** A table that holds back its bookings, so that many days make one entry for each ship and category. */
export function summingTable(table: Table): Table & { settle(memo: string): void } {
  const sums = new Map<string, Booking>()
  const held: Balances = new Map()
  return {
    ...table,
    balance: (account) => table.balance(account) + (held.get(account) ?? 0),
    book(booking) {
      const key = `${booking.from} ${booking.to} ${booking.category}`
      sums.set(key, { ...booking, amount: booking.amount + (sums.get(key)?.amount ?? 0) })
      post(held, booking)
    },
    settle(memo) {
      for (const booking of sums.values()) table.book({ ...booking, memo })
    },
  }
}
