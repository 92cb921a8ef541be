import { tidy } from '../../basics/numbers'
import type { Mention } from './prose/mentions'

export const keyOf = (value: number | string): string =>
  typeof value === 'number' ? String(tidy(Math.abs(value))) : value.replaceAll(' ', '')

const wordsBeside = ({ beside }: Mention): string[] => beside.toLowerCase().match(/\p{L}{2,}/gu) ?? []
const ANY_WORD = ''

/** The numbers that the GM has been told of. One is known by a word beside it, so that "+5 to hit" cannot hide "min 5". */
export class ToldNumbers {
  private readonly words = new Map<string, Set<string>>()

  add(mention: Mention): void {
    const [key, words] = [keyOf(mention.value), wordsBeside(mention)]
    const known = this.words.get(key) ?? new Set()
    for (const word of words.length > 0 ? words : [ANY_WORD]) known.add(word)
    this.words.set(key, known)
  }

  has(mention: Mention): boolean {
    const [known, words] = [this.words.get(keyOf(mention.value)), wordsBeside(mention)]
    return known !== undefined && (words.length === 0 || [ANY_WORD, ...words].some((word) => known.has(word)))
  }
}
