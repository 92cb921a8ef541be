import { isSame } from '../../../basics/same'
import { counted, listed } from '../../../basics/text/words'
import { PACK_KINDS, type KeptPack, type Pack } from '../../../records/packs'
import type { PackPart } from './own-pack'
import { rowChanges } from './row-changes'

export const PART_NOUNS: Record<PackPart, string> = {
  designs: 'design',
  weapons: 'weapon',
  items: 'item',
  modifications: 'modification',
  hazards: 'hazard',
  events: 'event',
  creatures: 'creature',
  numbers: 'house rule',
}

const isIn = (pack: Pack | KeptPack | undefined, part: PackPart, key: string): boolean =>
  pack !== undefined &&
  Object.hasOwn(pack[part], key) &&
  !('retired' in pack && pack.retired.includes(`${part}.${key}`))

/** "2 designs, 1 hazard and 3 house rules" */
export function contentsOf(pack: Pack): string {
  const parts = (Object.keys(PART_NOUNS) as PackPart[]).flatMap((part) => {
    const count = Object.keys(pack[part]).filter((key) => isIn(pack, part, key)).length
    return count > 0 ? [counted(count, PART_NOUNS[part])] : []
  })
  return (
    listed([...parts, ...(pack.procedures.length > 0 ? [counted(pack.procedures.length, 'rule')] : [])]) || 'nothing'
  )
}

export interface PackLine {
  noun: string
  name: string
  change: 'New' | 'Changed' | 'Removed' | 'The same'
  /** What differs, in a row that has changed. */
  details?: string[]
}

/** Each row of a pack, set against the campaign's copy if it has one. */
export function packLines(pack: Pack, old: KeptPack | undefined): PackLine[] {
  return PACK_KINDS.flatMap((kind) =>
    Object.entries<{ name: string }>({ ...old?.[kind], ...pack[kind] }).flatMap(([key, { name }]): PackLine[] => {
      const line = { noun: PART_NOUNS[kind], name }
      if (!isIn(pack, kind, key)) return isIn(old, kind, key) ? [{ ...line, change: 'Removed' }] : []
      if (!isIn(old, kind, key)) return [{ ...line, change: 'New' }]
      const [before, after] = [old![kind][key], pack[kind][key]]
      if (isSame(before, after)) return [{ ...line, change: 'The same' }]
      return [{ ...line, change: 'Changed', details: rowChanges(before, after) }]
    }),
  )
}

export function isOlder(pack: Pack, than: Pack): boolean {
  return pack.version.localeCompare(than.version, 'en', { numeric: true }) < 0
}
