import { cached } from '../basics/cache'
import { plain, type Named } from '../basics/lookup'
import type { Design } from '../records/designs'
import type { KeptPack, Pack, PackKind, PackWeapon } from '../records/packs'
import { whyNotOffered, type InUse } from './in-use'
import { withDistinctNames } from './names'
import { fromBook, type FromBook } from './rows'

/** No id of the campaign's own, or of a built-in book, has a colon. */
export const rowId = (pack: Pick<Pack, 'id'>, key: string): string => `${pack.id}:${key}`

export const isFromPack = (id: string): boolean => id.includes(':')

type Row<Kind extends PackKind> = Pack[Kind][string] & FromBook

/** A pack's row can name another row of the same pack, or one of the built-in books. */
function linked(pack: Pack, kind: PackKind, row: object): object {
  const within = (table: 'items' | 'weapons', key: string): string =>
    Object.hasOwn(pack[table], key) ? rowId(pack, key) : key
  if (kind === 'weapons') {
    const { shot } = row as PackWeapon
    return shot ? { ...row, shot: { ...shot, ball: within('items', shot.ball) } } : row
  }
  if (kind !== 'designs') return row
  const { source, components } = row as Design
  return {
    ...row,
    source: source || pack.title,
    components: components.map(({ attack, ...part }) => ({
      ...part,
      attack: attack?.weaponId ? { ...attack, weaponId: within('weapons', attack.weaponId) } : attack,
    })),
  }
}

export interface PackRow<Kind extends PackKind> {
  id: string
  row: Pack[Kind][string]
  from: FromBook
}

const rowsIn = cached((pack: KeptPack) =>
  cached((kind: PackKind) =>
    Object.entries<object>(pack[kind]).map(([key, row]) => ({
      id: rowId(pack, key),
      row: linked(pack, kind, row),
      from: { book: pack.id, tag: pack.title, ...(pack.retired.includes(`${kind}.${key}`) && { isRetired: true }) },
    })),
  ),
)

/** The rows of all the campaign's packs. Those that are not on offer are here too, because a ship may still have one. */
export function packRows<Kind extends PackKind>({ packs }: Pick<InUse, 'packs'>, kind: Kind): PackRow<Kind>[] {
  return packs.flatMap((pack) => rowsIn(pack)(kind) as PackRow<Kind>[])
}

export function packTable<Kind extends PackKind>(inUse: InUse, kind: Kind): Record<string, Row<Kind>> {
  return Object.fromEntries(
    packRows(inUse, kind).map(({ id, row, from }) => [id, { ...fromBook(row, from.book), ...from }]),
  )
}

/** The GM's own things, and then the packs'. One that is not on offer counts as deleted. */
export function withPacks<Thing extends Named>(
  own: Record<string, Thing>,
  inUse: InUse,
  kind: 'hazards' | 'events',
  builtIn: readonly Named[] = [],
): Record<string, Thing> {
  const rows = packRows(inUse, kind)
  if (rows.length === 0) return plain(own)
  const holders = [...builtIn, ...Object.values(plain(own)).filter(({ archived }) => !archived)]
  const names = withDistinctNames([...holders, ...rows.map(({ row, from }) => ({ name: row.name, tag: from.tag }))])
  const things = rows.map(({ id, row, from }, place) => [
    id,
    { ...row, id, name: names[holders.length + place]!.name, archived: whyNotOffered(inUse, from) !== null },
  ])
  return { ...plain(own), ...Object.fromEntries(things) }
}
