import { folded } from '../../../basics/text/words'
import { isMinus } from './amounts'
import { directionOf, isMoney, type ColumnRole, type SheetColumn } from './columns'
import { filledUnder } from './header'
import type { SheetRow } from './sheet'

/** Beside amounts that have no signs, a row's type is all that could tell a cost from income. */
function saysWhichWay(heading: string, cells: string[], isSigned: boolean): boolean {
  const ways = cells.map(directionOf)
  const isCategory = /^(categor|tag)/.test(folded(heading))
  if (isSigned) return !isCategory && ways.length > 0 && ways.every(Boolean)
  return isCategory ? ways.includes('out') || new Set(cells.map(folded)).size > 1 : cells.length > 0
}

/** Some headings mean one thing or another by what stands beside them or under them. */
export function inContext(columns: SheetColumn[], rows: SheetRow[]): SheetColumn[] {
  const has = (role: ColumnRole): boolean => columns.some((column) => column.role === role)
  const isPair = has('from') && has('to')
  const isTotal = ({ heading, role }: SheetColumn): boolean => role === 'balance' && /^total\b/i.test(heading)
  const isPriced = columns.some(isTotal) && columns.some(({ heading }) => /^(qty|quantity)\b/i.test(heading))
  const placed = columns.map((column): SheetColumn => {
    const { role } = column
    if (isPair ? role === 'account' : role === 'from' || role === 'to') return { ...column, role: 'memo' }
    if (isPriced && isTotal(column)) return { ...column, role: 'amount' }
    return isPriced && isMoney(column) ? { ...column, role: 'ignore' } : column
  })
  const amounts = placed.flatMap(({ role }, place) => (role === 'amount' ? [filledUnder(rows, place)] : []))
  if (isPair || has('direction') || amounts.length === 0) return placed
  const isSigned = amounts.some((cells) => cells.some(isMinus))
  const types = placed.flatMap(({ role, heading }, place) =>
    role === 'category' && saysWhichWay(heading, filledUnder(rows, place), isSigned) ? [place] : [],
  )
  const place = types.find((one) => filledUnder(rows, one).every(directionOf)) ?? types[0]
  return place === undefined ? placed : placed.with(place, { ...placed[place]!, role: 'direction' })
}
