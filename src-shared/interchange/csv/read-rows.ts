import { readDate, type DateHints } from '../../calendar/read-date'
import { LIMITS } from '../../campaign/limits'
import { attempt, refuse } from '../../campaign/refusal'
import type { State } from '../../campaign/state'
import { formatMoney, sum, type Copper } from '../../money/money'
import { figure } from '../../text/words'
import type { DecimalMark } from './amounts'
import { Cells } from './cells'
import { checkColumns } from './check-columns'
import type { Column, Role } from './columns'
import type { Sheet, SheetRow } from './sheet'

export const DATE_ORDERS = ['day-first', 'month-first'] as const

/** What the GM says of a sheet whose own figures and dates do not show it. */
export interface Spelling {
  decimal?: DecimalMark | undefined
  order?: DateHints['order']
}

/** One movement of money, with its names still as the sheet has them. */
export interface ReadRow {
  number: number
  day: number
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

const LIKE_TOTAL = /^(grand |sub-? ?)?(totals?|sum)\b|\btotals?\W*$|^(closing |final |current |ending )?balance\W*$/i
const ONLY_TOTAL = /^((grand |sub-? ?)?(totals?|sum)|(closing|final|current|ending) balance)\W*$/i
const TEXT_ROLES: Role[] = ['date', 'from', 'to', 'account', 'category', 'memo', 'direction']

/** "Total loss of the cargo" is an entry, so a label alone is not enough: it must stand alone, or its figure agree. */
function isTotal(cells: Cells, row: SheetRow, agrees: boolean, isLast: boolean): boolean {
  const filled = TEXT_ROLES.filter((role) => cells.text(row, role))
  const written = row.cells.map((cell) => cell.trim())
  if (filled.some((role) => (role === 'from' || role === 'to') && !ONLY_TOTAL.test(cells.text(row, role)))) return false
  if (!written.some((cell) => LIKE_TOTAL.test(cell))) return isLast && agrees && filled.length === 0
  return (
    agrees ||
    LIKE_TOTAL.test(cells.text(row, 'date')) ||
    (filled.length <= 1 && written.some((cell) => ONLY_TOTAL.test(cell)))
  )
}

/** A sheet's own running balance, newest row first or last, is a check on our reading of it. */
function balanceRemarks(cells: Cells, columns: readonly Column[], total: Copper): string[] {
  const [place, ...others] = cells.placesOf('balance')
  if (place === undefined || others.length > 0 || !/bal|running/i.test(columns[place]!.heading)) return []
  const written = cells.under(place)
  const ends = attempt(() => [...written.slice(-1), ...written.slice(0, 1)].map((cell) => cells.figure(cell, place)))
  if (!ends.ok || ends.value.length === 0 || ends.value.includes(total)) return []
  const [theirs, ours] = [formatMoney(ends.value[0]!), formatMoney(total)]
  return [`Its balance ends at ${theirs}, but its rows come to ${ours}. An opening balance may need booking.`]
}

/** One date such as 14/5/1492 settles how the others are read. */
function orderOf({ calendar, day }: State, dates: string[]): DateHints['order'] {
  const numbered = [...new Set(dates)].filter((date) => /^\s*\d\d? ?[-/.] ?\d/.test(date))
  const fitting = DATE_ORDERS.filter((order) =>
    numbered.every((date) => attempt(() => readDate(calendar, day, date, { order })).ok),
  )
  return fitting.length === 1 ? fitting[0] : undefined
}

export function readRows(
  state: State,
  sheet: Sheet,
  columns: readonly Column[],
  { decimal, order }: Spelling,
): ReadRows {
  checkColumns(sheet, columns)
  const cells = new Cells(sheet, columns, decimal)
  const { rows, skipped, remarks }: ReadRows = { rows: [], skipped: { noAmount: 0, totals: 0 }, remarks: [] }
  const days = new Map([['', state.day]])
  const hints = {
    order:
      order ??
      orderOf(
        state,
        cells.placesOf('date').flatMap((place) => cells.under(place)),
      ),
  }
  const hasText = sheet.rows.slice(0, -1).every((row) => TEXT_ROLES.some((role) => cells.text(row, role)))
  let [total, subtotal] = [0, 0]

  function take(row: SheetRow): void {
    const amounts = attempt(() => cells.amounts(row))
    if (amounts.ok && amounts.value.length === 0) return void skipped.noAmount++
    const net = amounts.ok ? sum(amounts.value) : NaN
    const agrees = net === total || net === subtotal
    if (isTotal(cells, row, agrees && rows.length > 1, hasText && row === sheet.rows.at(-1))) {
      if (amounts.ok && !agrees && !cells.has('from') && !cells.has('direction'))
        remarks.push(
          `Row ${figure(row.number)} gives a total of ${formatMoney(net)}, but the rows above it come to ${formatMoney(total)}.`,
        )
      subtotal = 0
      return void skipped.totals++
    }
    if (!amounts.ok) refuse(amounts.message)
    const text = (role: Role): string => cells.text(row, role)
    const [date, category, memo] = [text('date'), text('category'), text('memo')]
    if (!days.has(date)) days.set(date, readDate(state.calendar, state.day, date, hints))
    if (category.length > LIMITS.nameLength) refuse(`A category can have at most ${LIMITS.nameLength} characters.`)
    if (memo.length > LIMITS.textLength) refuse(`A memo can have at most ${figure(LIMITS.textLength)} characters.`)
    const names = { from: text('from'), to: text('to'), account: text('account') }
    for (const amount of amounts.value.map((one) => cells.directed(row, one))) {
      rows.push({ number: row.number, day: days.get(date)!, ...names, amount, category, memo })
      total += amount
      subtotal += amount
    }
  }

  for (const row of sheet.rows) {
    const taken = attempt(() => take(row))
    if (!taken.ok) refuse(`${sheet.name}, row ${figure(row.number)}: ${taken.message}`)
  }
  return { rows, skipped, remarks: [...remarks.slice(0, 5), ...balanceRemarks(cells, columns, total)] }
}
