import { active, pick, plain, type Named } from '../basics/lookup'
import { refuse } from '../basics/refusal'
import { whyNotOffered } from './in-use'
import { withDistinctNames, withShortNames } from './names'
import type { FromBook } from './rows'
import type { Rules } from './rules'

/** A row of the books' tables, or one of the GM's own, which belongs to no book. */
export interface Listed extends FromBook {
  id: string
  name: string
  isOwn: boolean
}

export function catalogueOf<Row extends Pick<Listed, 'name' | 'book'>>(
  rows: Record<string, Row>,
  own: Record<string, Omit<Row, 'book'> & Named> = {},
): (Row & Listed)[] {
  return withDistinctNames([
    ...Object.entries(rows).map(([id, row]) => ({ ...row, id, isOwn: false })),
    ...active(plain(own)).map((thing) => ({ ...thing, book: null, isOwn: true }) as unknown as Row & Listed),
  ])
}

/** For lists in the window. A name may have lost its bracket, so a command must go by the id. */
export function onOffer<Row extends Listed>(catalogue: readonly Row[], rules: Rules): Row[] {
  return withShortNames(catalogue.filter((row) => whyNotOffered(rules.inUse, row) === null))
}

export function pickOffered<Row extends Listed>(
  catalogue: readonly Row[],
  rules: Rules,
  reference: string,
  noun: string,
): Row {
  const row = pick(catalogue, reference, noun)
  const why = whyNotOffered(rules.inUse, row)
  return why === null ? row : refuse(`${row.name} ${why}`)
}
