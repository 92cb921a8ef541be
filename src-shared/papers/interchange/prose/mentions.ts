import { MINUS, pattern, valueOf } from './numbers'

/** A number or a dice formula in a text. */
export interface Mention {
  written: string
  index: number
  value: number | string
  /** The words on each side of it, as far as the next number. */
  beside: string
}

const DICE = String.raw`\d{0,9}d\d{1,9}(?: ?[+${MINUS}] ?\d{1,9}(?:d\d{1,9})?){0,6}`
/** The average in "16 (3d10)" or "(16) 3d10" is part of the dice. */
const AVERAGE = String.raw`(?:\d{1,9} ?\(|\(\d{1,9}\) ?)?`
const FRACTION = String.raw`(?:[¼½¾⅓⅔⅛]|[1-7][/⁄][2348](?!\d))`
const AMOUNT = String.raw`(?:\d{1,9}[ -]?)??(?<![\d/])${FRACTION}|\d{1,9}[¼½¾⅓⅔⅛]|\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,6})?|(?<![\w.])\.\d{1,6}`
const MENTION = pattern(String.raw`${AVERAGE}\b(${DICE})|${AMOUNT}`, 'g')

const NEAR = 32
/** The 8 of "DMG, ch. 8" is a place in a book. */
const CITED = /(?:^|[ (])(?:ch\.?|chapter|p\.|pg\.?|page) ?$/i

/** Every number in a text, whatever it is of. A zero is passed over, as files write it for "none". */
export function mentionsIn(text: string): Mention[] {
  const found = [...text.matchAll(MENTION)]
  const ends = [0, ...found.map((one) => one.index + one[0].length)]
  return found.flatMap(({ 0: whole, 1: dice, index }, place) => {
    const value = dice ? dice.toLowerCase().replace(/[−–]/g, '-') : valueOf(whole)
    const end = ends[place + 1]!
    const before = text.slice(Math.max(ends[place]!, index - NEAR), index)
    const after = text.slice(end, Math.min(found[place + 1]?.index ?? Infinity, end + NEAR))
    return value === 0 || CITED.test(before)
      ? []
      : [{ written: dice ?? whole, index, value, beside: `${before} ${after}` }]
  })
}
