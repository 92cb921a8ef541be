import { namer } from '../basics/lookup'
import { LIMITS } from '../basics/limits'
import { folded } from '../basics/text/words'

/** A row of a later book or of a pack has a tag, which tells it from another row of the same name. */
interface Tagged {
  name: string
  tag?: string | undefined
}

/** The rows whose names are theirs alone. The GM can give a tagged row's name to something of their own. */
export function nameHolders<Row extends Tagged>(rows: readonly Row[]): Row[] {
  return rows.filter(({ tag }) => tag === undefined)
}

/** A name keeps its first meaning, and the newer row becomes "Warship (Saltmarsh)". */
export function withDistinctNames<Row extends Tagged>(rows: Row[]): Row[] {
  const holders = nameHolders(rows)
  if (holders.length === rows.length) return rows
  const taken = new Set(holders.map(({ name }) => folded(name)))
  const free = namer(holders)
  return rows.map((row) => {
    if (row.tag === undefined) return row
    const name = free(taken.has(folded(row.name)) ? `${row.name} (${row.tag})`.slice(0, LIMITS.nameLength) : row.name)
    taken.add(folded(name))
    return name === row.name ? row : { ...row, name }
  })
}

const bare = ({ name, tag }: Tagged): string =>
  tag !== undefined && name.endsWith(` (${tag})`) ? name.slice(0, -tag.length - 3) : name

/** Drops the bracket from each name that no other of these rows shares. */
export function withShortNames<Row extends Tagged>(rows: Row[]): Row[] {
  if (rows.every((row) => bare(row) === row.name)) return rows
  const uses = new Map<string, number>()
  for (const row of rows) uses.set(folded(bare(row)), (uses.get(folded(bare(row))) ?? 0) + 1)
  return rows.map((row) => (uses.get(folded(bare(row))) === 1 ? { ...row, name: bare(row) } : row))
}
