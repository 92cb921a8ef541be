import type { Coin, Copper } from '../../../basics/money/money'
import { readRoundedMoney } from '../../../basics/money/read-money'
import { attempt, refuse } from '../../../basics/refusal'
import { quoted } from '../../../basics/text/words'
import { doubt } from './doubt'

export const DECIMAL_MARKS = ['point', 'comma'] as const
export type DecimalMark = (typeof DECIMAL_MARKS)[number]

/** A cent is not a gold piece. */
export const CURRENCY_SIGN = /(?:\b[A-Z]{1,2}(?=\$))?(?!¢)\p{Sc}/u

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
export function habitOf(
  cells: readonly string[],
  separator: string | null,
): (number: string) => DecimalMark | undefined {
  // A workbook's number cells have no mark of their own, so they say nothing of its text cells.
  const typed = separator === null ? cells.filter((cell) => !/^-?\d+\.\d+(?: [pgesc]p)?$/.test(cell)) : cells
  const numbers = typed.flatMap((cell) => cell.match(NUMBER) ?? [])
  const marks = new Set(numbers.map(markOf))
  const hasCoinWords = cells.some((cell) => /\p{L}/u.test(cell))
  return (number) => {
    const isComma = number.includes(',')
    if (marks.has('point')) return marks.has('comma') ? undefined : 'point'
    // A sheet of decimal commas has no use for three places, so "1,500" in one may well have been typed as thousands.
    if (marks.has('comma')) return isComma ? undefined : 'comma'
    return isComma && ((separator ?? ',') === ',' || marks.has(null) || hasCoinWords) ? 'point' : undefined
  }
}

/** A dash alone is how a sheet writes nothing. */
export function isEmptyAmount(cell: string): boolean {
  return /^[\s\-−–—\p{Sc}]*$/u.test(cell)
}

export const isMinus = (cell: string): boolean => /^[\sA-Z]{0,3}?\p{Sc}?\s*[-−–(].*\d|\d[\s\p{Sc}]*-\s*$/u.test(cell)

export const isNumber = (cell: string): boolean =>
  /\d/.test(cell) && attempt(() => readAmount(cell, 'gp', () => 'point')).ok

/** Reads a cell of money, signed. A bare number counts `coin`. */
export function readAmount(
  cell: string,
  coin: Coin,
  habit: (number: string) => DecimalMark | undefined,
): { copper: Copper; isRounded: boolean } {
  if (isEmptyAmount(cell)) return { copper: 0, isRounded: false }
  if (/^\s*=/.test(cell)) refuse(`${quoted(cell.trim())} is a formula. Save the sheet with values instead of formulas.`)
  const signed = cell
    .normalize('NFKC')
    .replace(CURRENCY_SIGN, '')
    .trim()
    .replace(/^[-+]?\d(?:[.,]\d+)?e[-+]?\d\d?$/i, (number) => Number(number.replace(',', '.')).toFixed(6))
    .replace(/^\((.*?) ?\)$|^(.*\d) ?-$/s, '-$1$2')
    .replace(/(?<=\d)['’](?=\d{3})/g, '')
  const plain = signed.replace(NUMBER, (number) => {
    const own = markOf(number)
    const mark = own === 'either' ? habit(number) : own
    if (mark === undefined) {
      const [whole, part] = number.split(/[.,]/)
      doubt(
        'decimal',
        `${quoted(cell.trim())} could be ${whole}${part} or ${Number(`${whole}.${part}`)}. Say whether the sheet's decimal mark is a point or a comma.`,
      )
    }
    return mark === 'comma' ? number.replace(/[.,]/g, (sign) => (sign === ',' ? '.' : ',')) : number
  })
  return readRoundedMoney(/\p{L}/u.test(plain) || coin === 'gp' ? plain : `${plain} ${coin}`)
}
