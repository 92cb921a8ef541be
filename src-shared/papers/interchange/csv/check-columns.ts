import { listed } from '../../../basics/text/words'
import { isEmptyAmount, isNumber } from './amounts'
import { COLUMN_ROLES, headingOf, isMoney, type ColumnRole, type SheetColumn } from './columns'
import { doubt } from './doubt'
import type { Sheet } from './sheet'

const ONE_EACH: ColumnRole[] = ['date', 'from', 'to', 'account', 'direction', 'coin']

/** Refuses a matching that could give wrong amounts without anyone's noticing. */
export function checkColumns({ name, rows }: Sheet, columns: readonly SheetColumn[]): void {
  const named = (test: (column: SheetColumn, place: number) => boolean): string[] =>
    columns.flatMap((column, place) => (test(column, place) ? [headingOf(column, place)] : []))
  const has = (role: ColumnRole): boolean => columns.some((column) => column.role === role)
  const fault = (cause: string): never => doubt('column', `${name}: ${cause} Say what to read each column as.`)
  const couldBeMoney = (headings: string[]): never =>
    fault(`${listed(headings)} ${headings.length === 1 ? 'holds' : 'hold'} numbers, which could be money in or out.`)
  const numbers = named(({ isUnknown, holdsNumbers }) => isUnknown && holdsNumbers === true)
  if (!columns.some(isMoney) && numbers.length > 0) couldBeMoney(numbers.slice(0, 12))
  if (!columns.some(isMoney))
    fault(`none of its columns (${listed(named(() => true).slice(0, 12))}) is known to hold the amounts.`)
  for (const column of columns) {
    const isTwin = (other: SheetColumn): boolean =>
      isMoney(column)
        ? isMoney(other) && other.coin === column.coin && (other.role === column.role || other.role === 'amount')
        : ONE_EACH.includes(column.role) && other.role === column.role
    const twins = named(isTwin)
    if (twins.length > 1)
      fault(
        `${listed(twins)} could each be its ${isMoney(column) ? 'amount' : COLUMN_ROLES[column.role].toLowerCase()}.`,
      )
  }
  const quantity = named(({ heading, isUnknown }) => /^(qty|quantity)\b/i.test(heading) && !isUnknown)
  const prices = named((column) => isMoney(column) && /^(price|cost|value)\b/i.test(column.heading) && !column.isChosen)
  if (quantity.length > 0 && prices.length > 0)
    fault(`beside ${quantity[0]}, ${prices[0]} could be the price of one or the total.`)

  // With both money in and money out at hand, other numbers count something else.
  if (has('in') && has('out')) return
  const lacksMoney = (cells: string[]): boolean =>
    columns.every((column, place) => !isMoney(column) || isEmptyAmount(cells[place] ?? ''))
  const isOneSided = has('in') !== has('out') && !has('amount')
  const missed = named(({ isUnknown }, place) => {
    const figures = isUnknown ? rows.filter(({ cells }) => isNumber(cells[place] ?? '')) : []
    return figures.length > 0 && (isOneSided || figures.every(({ cells }) => lacksMoney(cells)))
  })
  if (missed.length > 0) couldBeMoney(missed)
}
