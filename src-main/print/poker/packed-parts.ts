import { cachedByContent } from '@shared/basics/cache'
import type { StatPart } from '@shared/papers/stat-block/model'
import { acWords, hpWords } from '@shared/papers/stat-block/part-text'
import { BEARS } from '@shared/records/designs'
import { batteries, batteryName } from '../batteries'
import { HAIRLINE } from '../card/styles'
import type { Block } from '../flow'
import { gap, stacked, type Mark, type TextStyle } from '../marks'
import { paragraph, SMALLEST_TYPE, wrap, type TextSpan } from '../type/fitting'

const BODY: TextStyle = { font: 'body', size: SMALLEST_TYPE, ink: 'text' }
const LEADING = 1.08
const BLANK = { least: 6, most: 22, height: 6 }

/** "Cannon 1, 3 … 15" for every other gun of a long broadside. */
function shortName(battery: StatPart[]): string {
  const { kindName } = battery[0]!
  const numbers = battery.map(({ name }) => Number(name.slice(kindName.length)))
  const isEveryOther = numbers.length > 3 && numbers.every((number, at) => number === numbers[0]! + 2 * at)
  return isEveryOther ? `${kindName} ${numbers[0]}, ${numbers[1]} … ${numbers.at(-1)}` : batteryName(battery)
}

const packedBlock = cachedByContent((battery: StatPart[], isTwin: boolean, width: number): Block => {
  const part = battery[0]!
  const stats = `AC ${acWords(part)}, ${hpWords(part)} HP. ${part.brief} ${part.prose}`
  const spans: TextSpan[] = [
    { text: `${shortName(battery)}. `, style: { ...BODY, font: 'bold' } },
    { text: isTwin ? `The same, ${BEARS[part.facing!]}.` : stats, style: BODY },
  ]
  // The blanks go where the last line ends, or else on lines of their own.
  const count = part.sharesHull ? 0 : battery.length
  const room = width - wrap(spans, width).at(-1)!.width - 3
  const isBeside = room >= count * BLANK.least
  const each = Math.max(BLANK.least, Math.min(BLANK.most, (isBeside ? room : width) / count))
  const inLine = Math.floor(width / each + 1e-6)
  const own = gap(isBeside ? 0 : Math.ceil(count / inLine) * (BLANK.height + 1))
  const text = stacked([...paragraph(spans, { x: 0, width, leading: LEADING }), own])
  const blanks = Array.from({ length: count }, (_, at): Mark => {
    const [x, y] = [
      width - ((at % inLine) + 1) * each + 1,
      text.height - (Math.floor(at / inLine) + 1) * (BLANK.height + 1) + 0.6,
    ]
    return { kind: 'box', x, y, width: each - 1, height: BLANK.height, pen: { ...HAIRLINE, stroke: 'muted' } }
  })
  return { rows: [{ ...text, marks: [...text.marks, ...blanks] }], divider: gap(1.5) }
})

/** Her parts as running text, for a ship that would otherwise need a second card. */
export function packedPartBlocks(parts: readonly StatPart[], width: number): Block[] {
  const statsOf = (part: StatPart): string =>
    JSON.stringify([
      part.kindName,
      part.ac,
      hpWords(part),
      part.prose,
      part.brief.replace(BEARS[part.facing ?? 'all-round'], ''),
    ])
  return batteries(parts, Infinity, hpWords).map((battery, at, all) => {
    const isTwin = at > 0 && battery[0]!.facing !== null && statsOf(battery[0]!) === statsOf(all[at - 1]![0]!)
    return packedBlock(battery, isTwin, width)
  })
}
