import type { Booking, Table } from '../engine/table'
import { post, type Balances } from '../records/balances'
import { say } from '../basics/text/say'

/** A table that holds back its bookings, so that many days make one entry for each thing that was paid for. */
export function summingTable(table: Table): Table & { settle(span: string): void } {
  const sums = new Map<string, { booking: Booking; total: number; days: number }>()
  const held: Balances = new Map()
  return {
    ...table,
    balance: (account) => table.balance(account) + (held.get(account) ?? 0),
    book(booking) {
      const { from, to, shipId, debtId, category, memo, summed } = booking
      // A day that cost nothing may still add to the count.
      if (booking.amount === 0 && !summed) return
      const key = `${from} ${to} ${shipId} ${debtId} ${category} ${summed ? `sum ${summed.key}` : `memo ${memo}`}`
      let sum = sums.get(key)
      if (!sum) sums.set(key, (sum = { booking: { ...booking, amount: 0 }, total: 0, days: 0 }))
      sum.booking.amount += booking.amount
      sum.total += summed?.count ?? 0
      sum.days++
      post(held, booking)
    },
    settle(span) {
      for (const { booking, total, days } of sums.values()) {
        const memo = booking.summed?.memo(total, days) ?? booking.memo
        table.book({ ...booking, memo: String(memo) ? say`${memo}, ${span}` : span })
      }
    },
  }
}
