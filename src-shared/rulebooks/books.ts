import { bestiary } from './packs/bestiary/pack'
import type { BuiltInPack } from './packs/built-in'
import { navalCombat } from './packs/naval-combat/pack'
import { saltmarsh } from './packs/saltmarsh/pack'
import { shipsAndSea } from './packs/ships-and-sea/pack'
import { srd2024 } from './packs/srd-2024/pack'
import { tairos } from './packs/tairos/pack'

/** The books that a format 1 campaign or a version 1 shared file can name. */
export const FIRST_BOOKS = ['ships-and-sea', 'naval-combat', 'tairos'] as const

export const BOOK_IDS = [...FIRST_BOOKS, 'saltmarsh', 'srd-2024', 'bestiary'] as const
export type BookId = (typeof BOOK_IDS)[number]

/** Catalogues list their rows in this order, and a name that two books share means the earlier one's. */
export const BOOKS: Record<BookId, BuiltInPack> = {
  'ships-and-sea': shipsAndSea,
  tairos,
  'naval-combat': navalCombat,
  saltmarsh,
  'srd-2024': srd2024,
  bestiary,
}

export const BOOK_TABLES = {
  ...shipsAndSea.tables,
  ...navalCombat.tables,
  ...tairos.tables,
  ...saltmarsh.tables,
  ...srd2024.tables,
  ...bestiary.tables,
}
