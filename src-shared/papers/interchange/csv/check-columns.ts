import { refuse } from '../../../basics/refusal'
import { listed, quoted } from '../../../basics/text/words'
import { isMoney, COLUMN_ROLES, type SheetColumn, type ColumnRole } from './columns'
import type { Sheet } from './sheet'

const ONE_EACH: ColumnRole[] = ['date', 'from', 'to', 'account', 'direction', 'coin']

const headingOf = ({ heading }: SheetColumn, place: number): string =>
  heading ? quoted(heading) : `column ${place + 1}`

/** Refuses a matching that could give wrong figures without anyone's noticing. */
export function checkColumns({ name, rows }: Sheet, columns: readonly SheetColumn[]): void {
  const named = (test: (column: SheetColumn, place: number) => boolean): string[] =>
    columns.flatMap((column, place) => (test(column, place) ? [headingOf(column, place)] : []))
  const has = (role: ColumnRole): boolean => columns.some((column) => column.role === role)
  const fault = (cause: string): never => refuse(`${name}: ${cause} Say what to read each column as.`)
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
    fault(`beside ${quantity[0]}, ${prices[0]} could be for one or for all.`)

  const isFigure = (cell = ''): boolean => /^\s*[-+−(]?\d[\d\s.,]*(\p{L}{2})?\)?\s*$/u.test(cell)
  const lacksMoney = (cells: string[]): boolean =>
    columns.every((column, place) => !isMoney(column) || !cells[place]?.trim())
  const isOneSided = has('in') !== has('out') && !has('amount')
  const missed = named(({ isUnknown }, place) => {
    const figures = isUnknown ? rows.filter(({ cells }) => isFigure(cells[place])) : []
    return figures.length > 0 && (isOneSided || figures.every(({ cells }) => lacksMoney(cells)))
  })
  if (missed.length > 0) fault(`${listed(missed)} holds figures, which could be money in or out.`)
}
