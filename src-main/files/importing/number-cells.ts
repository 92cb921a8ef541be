import { coinCalled } from '@shared/basics/money/read-money'

// The library gives only a cell's value. Its format may show a coin, and its formula may show that it is a sum.

/** Opens the text of a cell whose formula adds up others of its column. It is a private character. */
export const SUM_MARK = '\uE001'

const FORMAT = /<(?:\w+:)?numFmt\s[^<>]*>/g
const STYLE = /<(?:\w+:)?xf\b[^<>]*>/g
const LITERAL = /&quot;(.*?)&quot;|"(.*?)"|((?:\\.)+)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*]./g
const LONGEST_FORMAT = 1000
const NUMBER_CELL =
  /<((?:\w+:)?)c(\s[^<>]*)(?<!\/)>\s*(?:<\1f\b[^<>]*>(?:([^<]*)<\/\1f>)?\s*)?<\1v>([-+\d.eE]{1,30})<\/\1v>/g
const REFERENCE = /(?<![\w!$'])\$?([A-Z]{1,3})\$?\d{1,7}(:\$?\1\$?\d)?/g

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(String.raw`\s${name}=(["'])(.*?)\1`).exec(tag)?.[2]

/** The coins that a format shows beside a number, or null for a date's format. */
function coinsIn(id: number, code: string | undefined): string[] | null {
  if (code === undefined)
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 58 && id !== 48 && id !== 49)
      ? null
      : []
  if (!/[0#?]|general/i.test(code.replace(LITERAL, ''))) return null
  const shown = [...code.matchAll(LITERAL)].map((found) => found.slice(1).join('').replaceAll('\\', '')).join(' ')
  return [...new Set((shown.match(/\p{L}+/gu) ?? []).flatMap((word) => coinCalled(word) ?? []))]
}

/** For each style of cell, by its number. */
export function coinsOfStyles(styles: string): (string[] | null)[] {
  const codes = new Map(
    (styles.match(FORMAT) ?? []).map((tag) => [
      attribute(tag, 'numFmtId'),
      attribute(tag, 'formatCode')?.slice(0, LONGEST_FORMAT),
    ]),
  )
  const ofCells = styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? ''
  return (ofCells.match(STYLE) ?? []).map((tag) => {
    const id = attribute(tag, 'numFmtId')
    return coinsIn(Number(id ?? 0), codes.get(id))
  })
}

function addsUpColumn(formula: string, tag: string): boolean {
  const column = /\sr=["']([A-Z]+)/.exec(tag)?.[1]
  const own = [...formula.matchAll(REFERENCE)].filter(([, letters]) => letters === column)
  return own.length > 1 || own.some(([, , range]) => range)
}

/** Fifteen digits are all that a spreadsheet shows. A fourth decimal keeps 1.125 from looking like thousands. */
export function digitsOf(number: number): string {
  return String(Number(number.toPrecision(15))).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0')
}

/** Makes text of each number that shows a coin or is a sum. One that shows two coins cannot be read, and is refused later. */
export function withNumbersAsShown(xml: string, styles: (string[] | null)[]): string {
  return xml.replace(NUMBER_CELL, (cell, space: string, tag: string, formula: string | undefined, value: string) => {
    const coins = styles[Number(/\ss=["'](\d+)/.exec(tag)?.[1] ?? 0)]
    if (coins === null || /\st=["'][^n]/.test(tag)) return cell
    const isSum = formula !== undefined && addsUpColumn(formula, tag)
    if (!isSum && !coins?.length) return cell
    const text = `${isSum ? SUM_MARK : ''}${digitsOf(Number(value))} ${coins?.join('/') ?? ''}`.trim()
    return `<${space}c${tag.replace(/\st=["']n["']/, '')} t="str"><${space}v>${text}</${space}v>`
  })
}
