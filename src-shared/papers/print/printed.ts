import { counted, figure, listed } from '../../basics/text/words'
import { isDuplex, type Backs } from './options'

export interface Printed {
  pdf: Uint8Array
  title: string
  /** Of each page: what begins on it or runs on to it, and its width over its height. */
  pages: { caption: string; shape: number }[]
  cards: number
  /** It has pages of more than one kind, as a prep pack has. */
  isMixed: boolean
  /** Characters that none of our fonts has. */
  missing: string[]
}

export interface PrintProgress {
  /** Ships, cards or documents begun, of all that there are. */
  done: number
  total: number
  pages: number
}

/** "6 cards on 3 pages", or "6 pages, with 3 cards" */
export function extentWords({ cards, pages, isMixed }: Pick<Printed, 'cards' | 'pages' | 'isMixed'>): string {
  const [deck, length] = [counted(cards, 'card'), counted(pages.length, 'page')]
  if (cards === 0) return length
  return isMixed ? `${length}, with ${deck}` : `${deck} on ${length}`
}

/** What to do at the printer. A prep pack may have no cards, and so nothing to cut or fold. */
export function advice({ cards }: Pick<Printed, 'cards'>, backs: Backs | undefined): string {
  if (isDuplex(backs))
    return `Print at 100% on both sides, flipping on the ${backs === 'long-edge' ? 'long' : 'short'} edge.`
  if (cards === 0) return 'Print at 100% (actual size).'
  return backs === 'fold' ? 'Print at 100%, fold on the dashes, glue and cut.' : 'Print at 100% (actual size), and cut.'
}

const MOST_NAMED = 12

function named(character: string): string {
  const codes = [...character].map((point) => `U+${point.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`)
  return `${character} (${codes.join(' ')})`
}

/** Empty when every character printed. */
export function missingWarning(missing: readonly string[]): string {
  if (missing.length === 0) return ''
  const rest = missing.length > MOST_NAMED ? [`${figure(missing.length - MOST_NAMED)} more`] : []
  const characters = listed([...missing.slice(0, MOST_NAMED).map(named), ...rest], 'or')
  return `No font has ${characters}, so a question mark in a diamond is printed instead.`
}
