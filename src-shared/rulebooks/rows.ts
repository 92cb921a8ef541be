import type { Pack } from '../records/packs'
import type { Procedure } from '../records/procedures'
import { BOOKS } from './books'

/** Where a row of a catalogue came from, which decides whether it is on offer. */
export interface FromBook {
  /** The id of its pack. Null for the GM's own, and for what comes from the fifth-edition rules themselves. */
  book: string | null
  /** Later books that have the very same row. */
  alsoIn?: string[]
  /** For a later book or a pack, what goes in brackets after a name that is taken. */
  tag?: string
  isRetired?: boolean
  needs?: Procedure
  needsPowder?: true
}

type Kind = 'weapons' | 'items' | 'modifications'
type Table<Of extends Kind> = Record<string, Pack[Of][string] & FromBook>

export function fromBook<Row extends object>(row: Row, book: string | null): Row & FromBook {
  const burnsPowder = ((row as Pack['weapons'][string]).shot?.powderLb ?? 0) > 0
  return { ...row, book, ...(burnsPowder && { needsPowder: true }) }
}

/** One table of a kind of row, from all the built-in books. */
export function builtInRows<Of extends Kind>(kind: Of, common: Pack[Of] = {}): Table<Of> {
  const table: Record<string, FromBook> = {}
  for (const { id: book, tag, needs, [kind]: rows = {} } of Object.values(BOOKS))
    for (const [id, row] of Object.entries<object>(rows)) {
      const first = table[id]
      if (first) first.alsoIn = [...(first.alsoIn ?? []), book]
      else table[id] = { ...fromBook(row, book), ...(tag && { tag }), ...(needs?.[kind] && { needs: needs[kind] }) }
    }
  for (const [id, row] of Object.entries<object>(common)) table[id] = fromBook(row, null)
  return table as Table<Of>
}
