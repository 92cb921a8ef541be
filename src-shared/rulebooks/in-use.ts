import type { KeptPack, RuleChoices } from '../records/packs'
import type { Procedure } from '../records/procedures'
import type { State } from '../records/state'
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
  packs: KeptPack[]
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
    (one) =>
      !proceduresOff.includes(one) &&
      !(one === 'mutiny' && proceduresOff.includes('quality')) &&
      !(noGunpowder && one === 'special-shot'),
  )
  const setAside = RIVALS.flatMap(({ among }) => {
    const on = among.filter((one) => procedures.includes(one))
    const followed = on.find((one) => picked.includes(one)) ?? on[0]
    return on.filter((one) => one !== followed)
  })
  return { books: books.map(({ id }) => id), procedures, setAside, noGunpowder, packs }
}

/** The pack that sets this number, of those that are on. The one that was added last wins. */
export function packSetting({ books, packs }: InUse, path: string): KeptPack | undefined {
  return packs.findLast(({ id, numbers }) => books.includes(id) && Object.hasOwn(numbers, path))
}

/** Every number that differs from the books', by path: the packs' that are on, and then the house rules. */
export function numbersOf({
  booksOff,
  ruleChoices,
  houseRules,
}: Pick<State, 'booksOff' | 'ruleChoices' | 'houseRules'>): State['houseRules'] {
  const packs = ruleChoices.packs.filter(({ id }) => !booksOff.includes(id))
  return Object.assign({}, ...packs.map(({ numbers }) => numbers), houseRules)
}

const bookIsOff = (title: string): string => `comes from ${title}, which is off in this campaign. Turn it on first.`
const NO_POWDER = 'needs gunpowder, and this campaign has none. Turn off "No gunpowder" first.'

/** The end of a sentence that starts with what needs the procedure. Null if it is on. */
export function whyOff(inUse: InUse, procedure: Procedure): string | null {
  if (inUse.procedures.includes(procedure)) return null
  const books = allBooks(inUse).filter(({ procedures }) => procedures.includes(procedure))
  if (!books.some(({ id }) => inUse.books.includes(id))) return bookIsOff(books[0]!.title)
  if (procedure === 'special-shot' && inUse.noGunpowder) return NO_POWDER
  const missing = procedure === 'mutiny' && !inUse.procedures.includes('quality') ? 'quality' : procedure
  return `needs the rule "${PROCEDURES[missing].name}", which is off in this campaign. Turn it on first.`
}

/** The end of a sentence that starts with the row's name. Null if it is on offer. */
export function whyNotOffered(inUse: InUse, { book, alsoIn, needs, needsPowder, isRetired }: FromBook): string | null {
  if (book !== null && !inUse.books.includes(book) && !alsoIn?.some((other) => inUse.books.includes(other)))
    return bookIsOff(titleOf(inUse, book))
  if (isRetired) return `is no longer in ${titleOf(inUse, book!)}.`
  if (needsPowder && inUse.noGunpowder) return NO_POWDER
  return needs ? whyOff(inUse, needs) : null
}

interface Rivalry {
  question: string
  followed: Procedure
  options: { value: Procedure; label: string; hint: string }[]
}

/** The choices that the GM has to make, each between the books that are on. */
export function openRivalries(inUse: InUse): Rivalry[] {
  const bookOf = (procedure: Procedure): Book =>
    allBooks(inUse).find(({ id, procedures }) => inUse.books.includes(id) && procedures.includes(procedure))!
  return RIVALS.flatMap(({ question, among }) => {
    const on = among.filter((one) => inUse.procedures.includes(one))
    if (on.length < 2) return []
    const options = on.map((value) => ({ value, label: bookOf(value).title, hint: PROCEDURES[value].does }))
    return [{ question, followed: on.find((one) => !inUse.setAside.includes(one))!, options }]
  })
}
