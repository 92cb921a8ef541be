import type { Pack, RuleChoices } from '../records/packs'
import type { Procedure } from '../records/procedures'
import { BOOK_IDS, BOOKS } from './books'
import type { BuiltInPack } from './packs/built-in'
import { PROCEDURES, RIVALS } from './procedures'
import type { FromBook } from './rows'

export type Book = Omit<BuiltInPack, 'tables'>

/** What a campaign's choices of rulebooks come to. */
export interface InUse {
  /** The ids of the books and packs that are on. */
  books: string[]
  procedures: Procedure[]
  /** These are on, but a rival does their daily job. */
  setAside: Procedure[]
  noGunpowder: boolean
  /** The campaign's own copies, on or off. */
  packs: Pack[]
}

export const NO_CHOICES: RuleChoices = { booksOn: [], proceduresOff: [], picked: [], noGunpowder: false, packs: [] }

export function allBooks({ packs }: Pick<InUse, 'packs'>): Book[] {
  return [...BOOK_IDS.map((id) => BOOKS[id]), ...packs]
}

export function titleOf(inUse: InUse, book: string): string {
  return allBooks(inUse).find(({ id }) => id === book)?.title ?? book
}

export function inUseBy(booksOff: readonly string[], choices: RuleChoices): InUse {
  const { booksOn, proceduresOff, picked, noGunpowder, packs } = choices
  const books = allBooks(choices).filter(({ id, startsOff }) =>
    startsOff ? booksOn.includes(id) : !booksOff.includes(id),
  )
  const procedures = [...new Set(books.flatMap((book) => book.procedures))].filter(
    (one) => !proceduresOff.includes(one) && !(noGunpowder && one === 'special-shot'),
  )
  const setAside = RIVALS.flatMap(({ among }) => {
    const on = among.filter((one) => procedures.includes(one))
    const followed = on.find((one) => picked.includes(one)) ?? on[0]
    return on.filter((one) => one !== followed)
  })
  return { books: books.map(({ id }) => id), procedures, setAside, noGunpowder, packs }
}

const bookIsOff = (title: string): string => `comes from ${title}, which is off in this campaign. Turn it on first.`
const NO_POWDER = 'needs gunpowder, and this campaign has none. Turn off "No gunpowder" first.'

/** The end of a sentence that starts with what needs the procedure. Null if it is on. */
export function whyOff(inUse: InUse, procedure: Procedure): string | null {
  if (inUse.procedures.includes(procedure)) return null
  const books = allBooks(inUse).filter(({ procedures }) => procedures.includes(procedure))
  if (!books.some(({ id }) => inUse.books.includes(id))) return bookIsOff(books[0]!.title)
  if (procedure === 'special-shot' && inUse.noGunpowder) return NO_POWDER
  return `needs the rule "${PROCEDURES[procedure].name}", which is off in this campaign. Turn it on first.`
}

/** The end of a sentence that starts with the row's name. Null if it is on offer. */
export function whyNotOffered(inUse: InUse, { book, alsoIn, needs, needsPowder }: FromBook): string | null {
  if (book !== null && !inUse.books.includes(book) && !alsoIn?.some((other) => inUse.books.includes(other)))
    return bookIsOff(titleOf(inUse, book))
  if (needsPowder && inUse.noGunpowder) return NO_POWDER
  return needs ? whyOff(inUse, needs) : null
}
