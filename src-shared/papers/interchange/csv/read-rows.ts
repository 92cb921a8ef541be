import type { DateHints } from '../../../basics/calendar/read-date'
import { LIMITS } from '../../../basics/limits'
import { formatMoney, sum, type Copper } from '../../../basics/money/money'
import { attempt, refuse } from '../../../basics/refusal'
import { figure } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import type { DecimalMark } from './amounts'
import { Cells } from './cells'
import { checkColumns } from './check-columns'
import type { SheetColumn, ColumnRole } from './columns'
import { SheetDates, type SheetDate } from './dates'
import type { Sheet, SheetRow } from './sheet'
import { Totals } from './totals'

/** What the GM says of a sheet whose own figures and dates do not show it. */
export interface Spelling {
  decimal?: DecimalMark | undefined
  order?: DateHints['order']
}

/** One movement of money, with its names still as the sheet has them. */
export interface ReadRow extends SheetDate {
  number: number
  from: string
  to: string
  account: string
  /** Signed, unless the sheet has From and To. */
  amount: Copper
  category: string
  memo: string
}

export interface ReadRows {
  rows: ReadRow[]
  skipped: { noAmount: number; totals: number }
  /** What the GM should check, though it does not stop the import. */
  remarks: string[]
}

/** A sheet's own running balance, newest row first or last, is a check on our reading of it. */
function balanceRemarks(cells: Cells, columns: readonly SheetColumn[], total: Copper): string[] {
  const [place, ...others] = cells.placesOf('balance')
  if (place === undefined || others.length > 0 || !/bal|running/i.test(columns[place]!.heading)) return []
  const written = cells.under(place)
  const ends = attempt(() => [...written.slice(-1), ...written.slice(0, 1)].map((cell) => cells.figure(cell, place)))
  if (!ends.ok || ends.value.length === 0 || ends.value.includes(total)) return []
  const [theirs, ours] = [formatMoney(ends.value[0]!), formatMoney(total)]
  return [`Its balance ends at ${theirs}, but its rows come to ${ours}. An opening balance may need booking.`]
}

export function readRows(
  state: State,
  sheet: Sheet,
  columns: readonly SheetColumn[],
  { decimal, order }: Spelling,
): ReadRows {
  checkColumns(sheet, columns)
  const cells = new Cells(sheet, columns, decimal)
  const { rows, skipped, remarks }: ReadRows = { rows: [], skipped: { noAmount: 0, totals: 0 }, remarks: [] }
  const dates = new SheetDates(
    state,
    sheet.rows.map((row) => cells.text(row, 'date')),
    order,
  )
  const totals = new Totals(cells)
  const odd: { number: number; stated: Copper; above: Copper }[] = []

  function take(row: SheetRow, next: SheetRow | undefined): void {
    const amounts = attempt(() => cells.amounts(row))
    if (amounts.ok && amounts.value.length === 0) return void skipped.noAmount++
    const stated = amounts.ok ? sum(amounts.value) : NaN
    if (totals.isTotal(row, stated, next)) {
      if (amounts.ok && !totals.agrees(stated) && !cells.has('from') && !cells.has('direction'))
        odd.push({ number: row.number, stated, above: totals.net })
      return void skipped.totals++
    }
    if (!amounts.ok) refuse(amounts.message)
    const text = (role: ColumnRole): string => cells.text(row, role)
    const [date, category] = [text('date'), text('category')]
    const { day, dated } = dates.read(date)
    const memo = [dated === 'in-memo' && date, text('memo')].filter(Boolean).join(' · ')
    if (category.length > LIMITS.nameLength) refuse(`A category can have at most ${LIMITS.nameLength} characters.`)
    if (memo.length > LIMITS.textLength) refuse(`A memo can have at most ${figure(LIMITS.textLength)} characters.`)
    const names = { from: text('from'), to: text('to'), account: text('account') }
    for (const amount of amounts.value.map((one) => cells.directed(row, one))) {
      rows.push({ number: row.number, day, dated, ...names, amount, category, memo })
      totals.add(row, amount)
    }
  }

  for (const [place, row] of sheet.rows.entries()) {
    const taken = attempt(() => take(row, sheet.rows[place + 1]))
    if (!taken.ok) refuse(`${sheet.name}, row ${figure(row.number)}: ${taken.message}`)
  }
  // A total may stand above its rows.
  for (const { number, stated, above } of odd.filter(({ stated }) => stated !== totals.net).slice(0, 5))
    remarks.push(
      `Row ${figure(number)} gives a total of ${formatMoney(stated)}, but the rows above it come to ${formatMoney(above)}.`,
    )
  return { rows, skipped, remarks: [...remarks, ...dates.remarks, ...balanceRemarks(cells, columns, totals.net)] }
}
