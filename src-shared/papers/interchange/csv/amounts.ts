import type { Coin, Copper } from '../../../basics/money/money'
import { readMoney } from '../../../basics/money/read-money'
import { refuse } from '../../../basics/refusal'
import { quoted } from '../../../basics/text/words'

export const DECIMAL_MARKS = ['point', 'comma'] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]

const NUMBER = /\d(?:[\d.,]*\d)?|(?<![\p{L}\d])[.,]\d+/gu

/** The mark that a number must be using; "either" for one like 1.500, which is a thousand and a half or one and a half. */
function markOf(number: string): DecimalMark | 'either' | null {
  const marks = number.match(/[.,]/g) ?? []
  const last = marks.at(-1) === ',' ? 'comma' : 'point'
  if (marks.length === 0) return null
  if (marks.length > 1 && new Set(marks).size === 1) return last === 'comma' ? 'point' : 'comma'
  return marks.length === 1 && /^[1-9]\d{0,2}[.,]\d{3}$/.test(number) ? 'either' : last
}

/** Says how to read a number that could go either way, from the sheet's other numbers. */
export function habitOf(cells: readonly string[], separator: string): (number: string) => DecimalMark | undefined {
  const numbers = cells.flatMap((cell) => cell.match(NUMBER) ?? [])
  const marks = new Set(numbers.map(markOf))
  const hasCoinWords = cells.some((cell) => /\p{L}/u.test(cell))
  return (number) => {
    const isComma = number.includes(',')
    if (marks.has('point')) return marks.has('comma') ? undefined : 'point'
    // A sheet of decimal commas has no use for three places, so "1,500" in one may well have been typed as thousands.
    if (marks.has('comma')) return isComma ? undefined : 'comma'
    return isComma && (separator === ',' || marks.has(null) || hasCoinWords) ? 'point' : undefined
  }
}

/** A dash alone is how a sheet writes nothing. */
export function isEmptyAmount(cell: string): boolean {
  return /^[\s\-−–—]*$/.test(cell)
}

/** Reads a cell of money, signed. A bare number counts `coin`. */
export function readAmount(cell: string, coin: Coin, habit: (number: string) => DecimalMark | undefined): Copper {
  if (isEmptyAmount(cell)) return 0
  if (/^\s*=/.test(cell)) refuse(`${quoted(cell.trim())} is a formula. Save the sheet with its results in their place.`)
  const signed = cell
    .normalize('NFKC')
    .trim()
    .replace(/^[-+]?\d(?:[.,]\d+)?e[-+]?\d\d?$/i, (number) => Number(number.replace(',', '.')).toFixed(6))
    .replace(/^\((.*)\)$|^(.*\d)-$/s, '-$1$2')
    .replace(/(?<=\d)['’](?=\d{3})/g, '')
  const plain = signed.replace(NUMBER, (number) => {
    const own = markOf(number)
    const mark = own === 'either' ? habit(number) : own
    if (mark === undefined) {
      const [whole, part] = number.split(/[.,]/)
      refuse(
        `${quoted(cell.trim())} could be ${whole}${part} or ${Number(`${whole}.${part}`)}. Say whether the sheet's decimal mark is a point or a comma.`,
      )
    }
    return mark === 'comma' ? number.replace(/[.,]/g, (sign) => (sign === ',' ? '.' : ',')) : number
  })
  return readMoney(/\p{L}/u.test(plain) || coin === 'gp' ? plain : `${plain} ${coin}`) || 0
}
