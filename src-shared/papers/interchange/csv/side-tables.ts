import { isNumber } from './amounts'
import { isMoney, type ColumnRole, type SheetColumn } from './columns'
import { filledUnder, startsWithNumber } from './header'
import type { SheetRow } from './sheet'

/** The places of the columns, in groups that have an empty column between them. */
function groupsOf(columns: SheetColumn[], rows: SheetRow[]): number[][] {
  const groups: number[][] = [[]]
  columns.forEach(({ heading }, place) => {
    if (heading || rows.some(({ cells }) => cells[place]?.trim())) groups.at(-1)!.push(place)
    else groups.push([])
  })
  return groups.filter((group) => group.length > 0)
}

/**
 * People keep price lists and sums beside a ledger, past an empty column. Such a table has labels and numbers of its
 * own, which a mere gap between the ledger's columns does not.
 */
export function withoutSideTables(columns: SheetColumn[], rows: SheetRow[]): SheetColumn[] {
  const has = (group: number[], role: ColumnRole): boolean => group.some((place) => columns[place]!.role === role)
  const known = (group: number[]): number => group.filter((place) => !columns[place]!.isUnknown).length
  const isLedger = (group: number[]): boolean =>
    (has(group, 'amount') || (has(group, 'in') && has(group, 'out'))) &&
    group.some((place) => !columns[place]!.isUnknown && !isMoney(columns[place]!))
  const groups = groupsOf(columns, rows)
  const [ledger] = groups.filter(isLedger).sort((a, b) => known(b) - known(a))
  if (!ledger) return columns

  const top = rows.slice(0, 200)
  const holdsNumbers = (place: number): boolean => filledUnder(top, place).some(isNumber)
  const holdsLabels = (place: number): boolean =>
    columns[place]!.role !== 'date' && !filledUnder(top, place).every(isNumber)
  const isSideTable = (group: number[]): boolean =>
    group.some((place) => startsWithNumber(columns[place]!.heading)) ||
    (group.some(holdsNumbers) && group.some(holdsLabels) && (has(ledger, 'memo') || !has(group, 'memo')))
  const aside = new Set(groups.filter((group) => group !== ledger && isSideTable(group)).flat())
  return columns.map((column, place) =>
    aside.has(place) ? { ...column, role: 'ignore', isUnknown: false, isAside: true } : column,
  )
}
