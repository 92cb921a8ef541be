// Every repeat in the prose readers' patterns is bounded, so that they stay linear on any text.

const VULGAR: Record<string, number> = { '¼': 1 / 4, '½': 1 / 2, '¾': 3 / 4, '⅓': 1 / 3, '⅔': 2 / 3, '⅛': 1 / 8 }

const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})`
const FRACTION = String.raw`(?:[¼½¾⅓⅔⅛]|\d[/⁄]\d{1,2})`
const ALONE = String.raw`(?<![\d.]|\d,)`
const ENDED = String.raw`(?![\d]|[,.]\d)`

/** "2,400", as one group. A slip such as "60,0000" is no number at all. */
export const WHOLE = `${ALONE}(${DIGITS})${ENDED}`

/** Also "2.5", "4½", "2 1/2", "2-1/2" and "1/2". */
export const NUMBER = String.raw`${ALONE}((?:${DIGITS}[ -]?)?${FRACTION}|${DIGITS}?\.\d{1,6}|${DIGITS})${ENDED}`

export const FEET = String.raw` ?(?:ft\b\.?|feet\b|foot\b|['′’])`

/** For use between square brackets. The hyphen is escaped, or it would make a range of characters. */
export const MINUS = String.raw`\-−–`

export function pattern(source: string, flags = ''): RegExp {
  return new RegExp(source, `i${flags}`)
}

/** The value of text that WHOLE or NUMBER has matched. */
export function valueOf(text: string): number {
  const [fraction = '', above, below] = /[¼½¾⅓⅔⅛]$|(\d)[/⁄](\d{1,2})$/.exec(text) ?? []
  const whole = Number(text.slice(0, text.length - fraction.length).replace(/[, -]/g, ''))
  return whole + (above ? Number(above) / Number(below) : (VULGAR[fraction] ?? 0))
}

/** The number in the first group that matched. */
export function numberIn(text: string, wanted: RegExp): number | null {
  const found = wanted.exec(text)?.slice(1).find(Boolean)
  return found === undefined ? null : valueOf(found)
}

const LEADING = pattern(String.raw`^\+?${NUMBER}(?!d\d| \d{3}\b)`)

/** The 100 of "100 (vulnerable to fire)". */
export function leadingNumber(text: string): number | null {
  return numberIn(text.trim(), LEADING)
}
