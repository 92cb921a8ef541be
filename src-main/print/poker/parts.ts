import type { StatPart } from '@shared/papers/stat-block/model'
import { acWords, hpWords } from '@shared/papers/stat-block/part-text'
import { batteries, batteryName } from '../batteries'
import { blank, HAIRLINE } from '../card/styles'
import type { Block } from '../flow'
import { horizontalLine, stacked, type Mark, type Row, type TextStyle } from '../marks'
import { cachedByContent } from '@shared/basics/cache'
import { label, paragraph, shrunk, widthOf } from '../type/fitting'
import { resumption, type PokerDensity } from './frame'

const SHIELD = 'M6 .4Q8.7 1.7 11.7 1.7V6.2Q11.7 10.6 6 13Q.3 10.6 .3 6.2V1.7Q3.3 1.7 6 .4Z'
const TEXT_X = 15
const MOST_ON_LINE = 4
const MOST_IN_BATTERY = 12

interface Spare {
  x: number
  baseline: number
  width: number
}

function shield(text: string): Mark[] {
  return [
    { kind: 'path', x: 0, y: 0, d: SHIELD, pen: { stroke: 'text', weight: 0.7 } },
    label(text, shrunk(text, { font: 'bold', size: 7.5, ink: 'text' }, 9), 6, 8.7, 'centre'),
  ]
}

/** Parts with the same HP share a line, and have a blank each. It tells where it has room for a few more words. */
function partLine(parts: StatPart[], width: number, { line, size }: PokerDensity): Row & { spare?: Spare } {
  const { hp, maxHp, sharesHull } = parts[0]!
  const each = parts.length === 1 ? 28 : 17
  const left = sharesHull ? width : width - parts.length * (each + 1.5) + 1.5
  const baseline = line / 2 + 2.5
  const hpStyle: TextStyle = { font: 'bold', size: Math.max(7, size), ink: hp === maxHp ? 'text' : 'accent' }
  const marks = [
    label(hpWords(parts[0]!), hpStyle, left - 3, baseline, 'right'),
    ...(sharesHull ? [] : parts.map((_, index) => blank(left + index * (each + 1.5), 0.5, each, line - 1))),
  ]
  const name = batteryName(parts)
  const title: TextStyle = { font: 'title', size: size + 1.5, ink: 'text' }
  const room = left - 6 - widthOf(hpWords(parts[0]!), hpStyle) - TEXT_X
  const style = shrunk(name, title, room, 7)
  const taken = widthOf(name, style)
  const spare = { x: TEXT_X + taken + 4, baseline, width: room - taken - 4 }
  if (taken <= room) return { height: line, marks: [label(name, style, TEXT_X, baseline), ...marks], spare }
  return stacked([
    ...paragraph([{ text: name, style: { ...title, size } }], { x: TEXT_X, width: width - TEXT_X, leading: 1.1 }),
    { height: line, marks },
  ])
}

const batteryBlock = cachedByContent((battery: StatPart[], width: number, density: PokerDensity): Block => {
  const { kindName, brief, prose } = battery[0]!
  const column = { x: TEXT_X, width: width - TEXT_X, leading: density.leading }
  const style: TextStyle = { font: 'body', size: density.size, ink: 'text' }
  const lines = batteries(battery, MOST_ON_LINE, hpWords).map((parts) => partLine(parts, width, density))
  const { spare } = lines[0]!
  const beside =
    spare && brief && widthOf(brief, style) <= spare.width ? [label(brief, style, spare.x, spare.baseline)] : []
  const [first, ...rest] = [
    ...lines,
    ...paragraph([{ text: beside.length > 0 ? '' : brief, style }], column),
    ...paragraph([{ text: prose, style: { ...style, font: 'italic' } }], column),
  ]
  const head = stacked([first!, ...rest.splice(0, 1)])
  return {
    rows: [
      { height: Math.max(head.height, 13), marks: [...shield(acWords(battery[0]!)), ...head.marks, ...beside] },
      ...rest,
    ],
    divider: { height: density.gap, marks: [horizontalLine(0, width, density.gap / 2, HAIRLINE)] },
    staysWhole: rest.length < 6,
    resumption: resumption(kindName, width),
  }
})

export function pokerPartBlocks(parts: readonly StatPart[], width: number, density: PokerDensity): Block[] {
  return batteries(parts, MOST_IN_BATTERY).map((battery) => batteryBlock(battery, width, density))
}
