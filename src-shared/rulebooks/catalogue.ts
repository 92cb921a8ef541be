import { active, pick, plain, type Named } from '../basics/lookup'
import type { BookId } from '../records/state'
import { isOn, requireBook, type Rules } from './rules'

/** A row of the books' tables, or one of the GM's own, which belongs to no book. */
export interface Listed {
  id: string
  name: string
  book: BookId | null
  isOwn: boolean
}

export function catalogueOf<Row extends Pick<Listed, 'name' | 'book'>>(
  rows: Record<string, Row>,
  own: Record<string, Omit<Row, 'book'> & Named> = {},
): (Row & Listed)[] {
  return [
    ...Object.entries(rows).map(([id, row]) => ({ ...row, id, isOwn: false })),
    ...active(plain(own)).map((thing) => ({ ...thing, book: null, isOwn: true }) as unknown as Row & Listed),
  ]
}

export function onOffer<Row extends Listed>(catalogue: readonly Row[], rules: Rules): Row[] {
  return catalogue.filter(({ book }) => book === null || isOn(rules, book))
}

export function pickOffered<Row extends Listed>(
  catalogue: readonly Row[],
  rules: Rules,
  reference: string,
  noun: string,
): Row {
  const row = pick(catalogue, reference, noun)
  if (row.book) requireBook(rules, row.book, row.name)
  return row
}
