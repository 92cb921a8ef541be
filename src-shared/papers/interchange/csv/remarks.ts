import { formatMoney, sum, type Copper } from '../../../basics/money/money'
import { attempt } from '../../../basics/refusal'
import { counted, figure, listed } from '../../../basics/text/words'
import type { Cells } from './cells'
import { directionOf, hasEnds, headingOf, type SheetColumn } from './columns'
import type { ReadRow } from './read-rows'

/** "rows 3 and 4" */
export function rowsWords(numbers: readonly number[]): string {
  const rows = [...new Set(numbers)]
  const first = rows.slice(0, 10).map(figure)
  return `${rows.length === 1 ? 'row' : 'rows'} ${listed(rows.length > 10 ? [...first, 'more'] : first)}`
}

/** A sheet's own running balance, newest row first or last, is a check on our reading of it. */
export function balanceRemarks(cells: Cells, columns: readonly SheetColumn[], total: Copper): string[] {
  const [place, ...others] = cells.placesOf('balance')
  if (place === undefined || others.length > 0) return []
  if (!columns[place]!.isGuessed && !/bal|running/i.test(columns[place]!.heading)) return []
  const written = cells.under(place)
  const ends = attempt(() =>
    [...written.slice(-1), ...written.slice(0, 1)].map((cell) => cells.figure(cell, place).copper),
  )
  if (!ends.ok || ends.value.length === 0 || ends.value.includes(total)) return []
  const [theirs, ours] = [formatMoney(ends.value[0]!), formatMoney(total)]
  return [`Its balance ends at ${theirs}, but its rows come to ${ours}. You may need to add an opening balance.`]
}

/** What was guessed about the columns, and which numbers were not read. */
export function columnRemarks(columns: readonly SheetColumn[]): string[] {
  const say = (start: string, test: (column: SheetColumn) => boolean | undefined): string[] => {
    const names = columns.flatMap((column, place) => (test(column) ? [headingOf(column, place)] : []))
    return names.length > 0 ? [`${start}: ${listed(names.slice(0, 12))}.`] : []
  }
  return [
    ...say('Unknown headings, matched by what is under them', ({ isGuessed, isChosen }) => isGuessed && !isChosen),
    ...say('Left out as a separate table', ({ isAside, isChosen }) => isAside && !isChosen),
    ...say('Numbers that were not read as money', ({ holdsNumbers, isUnknown }) => holdsNumbers && isUnknown),
  ]
}

/** What was assumed about the entries. */
export function entryRemarks(cells: Cells, columns: readonly SheetColumn[], rows: readonly ReadRow[]): string[] {
  const rounded = rows.filter(({ isRounded }) => isRounded).map(({ number }) => number)
  const undated = rows.filter(({ dated }) => dated === 'no').map(({ number }) => number)
  const couldBeCosts = cells.has('amount') && !cells.has('direction') && !hasEnds(columns)
  const soundsLikeCost = ({ amount, category }: ReadRow): boolean => amount > 0 && directionOf(category) === 'out'
  const odd = couldBeCosts ? rows.filter(soundsLikeCost).map(({ number }) => number) : []
  const last = rows.at(-1)
  const endsInSum = rows.length > 2 && !hasEnds(columns) && sum(rows.map(({ amount }) => amount)) === 2 * last!.amount
  return [
    endsInSum &&
      last!.dated !== 'no' &&
      `Row ${figure(last!.number)} equals the sum of the rows above it. It has a date, so it is read as an entry.`,
    odd.length > 0 && `Read as money in, though the type sounds like a cost: ${rowsWords(odd)}.`,
    rounded.length > 0 &&
      `Rounded ${counted(rounded.length, 'amount')} to the nearest copper piece (${rowsWords(rounded)}).`,
    cells.hasCurrencySigns && 'Amounts with a currency sign are read as gold, unless their column names another coin.',
    couldBeCosts &&
      rows.length > 1 &&
      rows.every(({ amount }) => amount > 0) &&
      'No amount has a minus sign, so every row is money in.',
    undated.length > 0 &&
      undated.length < rows.length &&
      `These have no date, so they are dated today: ${rowsWords(undated)}.`,
  ].filter((remark) => remark !== false)
}
