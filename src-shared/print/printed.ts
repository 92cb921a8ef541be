import { figure, listed } from '../text/words'

export interface Printed {
  pdf: Uint8Array
  title: string
  pages: number
  cards: number
  /** Characters that none of our fonts has. */
  missing: string[]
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
