import { folded } from '../../../basics/text/words'
import type { State } from '../../../records/state'
import { isEmptyAmount, isMinus, isNumber } from './amounts'
import { directionOf, isMoney, type ColumnRole, type SheetColumn } from './columns'
import { guessMoney } from './guess-money'
import { filledUnder } from './header'
import { holderFinder } from './holders'
import { looksLikeDate } from './real-dates'
import type { SheetRow } from './sheet'

const ROWS_LOOKED_AT = 300
const MOST_TYPES = 8

const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length >= cells.length / 2

/** A few words that come again and again, such as Einnahme and Ausgabe. */
function holdsTypes(cells: string[]): boolean {
  const { size } = new Set(cells.map(folded))
  return size === 2 || (size > 2 && size <= MOST_TYPES && size < cells.length)
}

/** Gives a role to each column whose heading we do not know, by what it holds. What stays in doubt is asked later. */
export function byContents(
  state: State,
  named: SheetColumn[],
  rows: SheetRow[],
  separator: string | null,
): SheetColumn[] {
  const columns = [...named]
  const top = rows.slice(0, ROWS_LOOKED_AT)
  const held = columns.map((_, place) => filledUnder(top, place).filter((cell) => !isEmptyAmount(cell)))
  const has = (role: ColumnRole): boolean => columns.some((column) => column.role === role)
  const unknown = (test: (cells: string[]) => boolean): number[] =>
    columns.flatMap(({ isUnknown }, place) =>
      isUnknown && held[place]!.length > 0 && test(held[place]!) ? [place] : [],
    )
  function guess(place: number | undefined, role: ColumnRole): void {
    if (place !== undefined) columns[place] = { ...columns[place]!, role, isUnknown: false, isGuessed: true }
  }

  const holdsDates = (cells: string[]): boolean =>
    cells.length > 0 && mostly(cells, (cell) => looksLikeDate(state, cell))
  const dates = unknown(holdsDates)
  // "Tag" is a category in English and a day in German.
  const misnamed = columns.flatMap(({ role }, place) =>
    role === 'category' && holdsDates(held[place]!) ? [place] : [],
  )
  if (!has('date')) guess(dates[0] ?? misnamed[0], 'date')
  const numbers = unknown((cells) => mostly(cells, isNumber)).filter((place) => !dates.includes(place))
  for (const place of numbers) columns[place] = { ...columns[place]!, holdsNumbers: true }
  const words = (test: (cells: string[]) => boolean = () => true): number[] =>
    unknown(test).filter((place) => !numbers.includes(place) && !dates.includes(place))

  const holderCalled = holderFinder(state)
  const isShip = (cell: string): boolean => Object.hasOwn(state.ships, holderCalled(cell) ?? '')
  const names = words((cells) => mostly(cells, (cell) => holderCalled(cell) !== undefined))
  const [ships] = names.length === 1 ? words((cells) => cells.every(isShip)) : []
  if (!has('account') && !has('from')) guess(ships, 'account')

  const hasMemo = has('memo')
  const variety = (place: number): number => new Set(held[place]!.map(folded)).size
  const others = words().filter((place) => !names.includes(place))
  // With no column known to be the memo, the most varied one is, and so it is not the type.
  const rest = others.sort((a, b) => variety(b) - variety(a)).slice(hasMemo ? 0 : 1)
  const [types] = [
    ...words((cells) => cells.every(directionOf) && new Set(cells.map(directionOf)).size > 1),
    ...rest.filter((place) => holdsTypes(held[place]!)).reverse(),
  ]
  const hasTypes = has('category') || has('direction')
  if (!columns.some(isMoney))
    for (const [place, role] of guessMoney(top, numbers, separator, hasTypes || types !== undefined)) guess(place, role)
  const isSigned = columns.some(({ role }, place) => role === 'amount' && filledUnder(rows, place).some(isMinus))
  if (has('amount') && !isSigned && !hasTypes && !(has('from') && has('to'))) guess(types, 'direction')
  if (!hasMemo) for (const place of words()) guess(place, 'memo')
  return columns
}
