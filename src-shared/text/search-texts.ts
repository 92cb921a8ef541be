import { folded } from './words'

/**
 * The folded words of each row of a ledger or a log, by the row's number. Folding is most of the cost of a search, and a
 * row never changes, though undoing can put another in its place.
 */
export function searchTexts<Row extends { id: number }>(
  textOf: (row: Row) => string,
): (rows: readonly Row[]) => (row: Row) => string {
  const kept = new WeakMap<readonly Row[], { known: Row[]; texts: string[] }>()
  return (rows) => {
    if (!kept.has(rows)) kept.set(rows, { known: new Array<Row>(rows.length), texts: new Array<string>(rows.length) })
    const { known, texts } = kept.get(rows)!
    return (row) => {
      const place = row.id - 1
      if (known[place] !== row) {
        known[place] = row
        texts[place] = folded(textOf(row))
      }
      return texts[place]!
    }
  }
}
