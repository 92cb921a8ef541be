import type { StatPart } from '@shared/papers/stat-block/model'
import { acWords, hpWords } from '@shared/papers/stat-block/part-text'
import { batteries } from '../batteries'
import type { Block } from '../flow'
import { at, gap, heightOf, horizontalLine, sealed, stacked, type Mark, type Row, type TextStyle } from '../marks'
import { cached, cachedByContent } from '@shared/basics/cache'
import { label, paragraph, shrunk, widthOf } from '../type/fitting'
import {
  ASIDE,
  blank,
  bodyStyle,
  CAPTION,
  HAIRLINE,
  HEAVY_RULE,
  reusedAtDensity,
  type AtDensity,
  type Density,
} from './styles'
import { scaleOf, track, type Tracked } from './track'

const SHIELD = { width: 18, height: 21, d: 'M9 .6Q13 2.8 17.5 2.8V10Q17.5 17 9 20.5Q.5 17 .5 10V2.8Q5 2.8 9 .6Z' }
const TEXT_X = SHIELD.width + 6
const BLANK_WIDTH = 28

/** A long run of identical weapons is split, so that every card it reaches shows their stats. */
const MOST_IN_BATTERY = 10

type Worded = Pick<StatPart, 'text' | 'prose' | 'kindName'>

function columns(width: number): Record<'hp' | 'blank' | 'track' | 'trackWidth', number> {
  const trackWidth = Math.round(width * 0.42)
  const track = width - 24 - trackWidth
  return { hp: track - BLANK_WIDTH - 9, blank: track - BLANK_WIDTH - 5, track, trackWidth }
}

const captions = cachedByContent((width: number): Row => {
  const column = columns(width)
  const y = 9
  return sealed({
    height: 12,
    marks: [
      label('AC', CAPTION, SHIELD.width / 2, y, 'centre'),
      label('HP', CAPTION, column.hp, y, 'right'),
      label('NOW', CAPTION, column.blank + BLANK_WIDTH / 2, y, 'centre'),
      label('DAMAGE TAKEN', CAPTION, column.track, y),
      label('HP PER BOX', CAPTION, width, y, 'right'),
    ],
  })
})

export function partCaptions(width: number): Row {
  const { height, marks } = captions(width)
  return { height, marks: [horizontalLine(0, width, 0.5, HEAVY_RULE), ...marks] }
}

function shield(text: string): Mark[] {
  const style = shrunk(text, { font: 'bold', size: 10, ink: 'text' }, SHIELD.width - 5)
  return [
    { kind: 'path', x: 0, y: 0, d: SHIELD.d, pen: { stroke: 'text', weight: 0.9 } },
    label(text, style, SHIELD.width / 2, 13.2, 'centre'),
  ]
}

/** A part's name, HP, blank and track. `overhang` is how far the track reaches below the line. */
function partLine(part: Tracked, width: number, { line, size }: Density): { row: Row; overhang: number } {
  const { name, hp, maxHp, sharesHull } = part
  const column = columns(width)
  const baseline = line / 2 + 3
  const hpText = hpWords(part)
  const hpStyle: TextStyle = sharesHull ? ASIDE : { font: 'bold', size, ink: hp === maxHp ? 'text' : 'accent' }
  const marks = [label(hpText, hpStyle, column.hp, baseline, 'right')]
  let overhang = 0
  if (!sharesHull) marks.push(blank(column.blank, 0.6, BLANK_WIDTH, line - 1.2))
  if (!sharesHull && maxHp !== null) {
    const scale = scaleOf(part, maxHp)
    const boxes = track(part, maxHp, scale, column.trackWidth)
    const each = scale.each < 1000 ? `${scale.each} HP` : `${scale.each / 1000}k`
    const top = line / 2 - 4
    marks.push(at(column.track, top, boxes.marks), label(each, ASIDE, width, baseline - 0.7, 'right'))
    overhang = Math.max(0, top + boxes.height - line)
  }

  const title: TextStyle = { font: 'title', size: size + 1.25, ink: 'text' }
  const room = column.hp - widthOf(hpText, hpStyle) - 4 - TEXT_X
  const style = shrunk(name, title, room, 8)
  if (widthOf(name, style) <= room)
    return { row: { height: line, marks: [label(name, style, TEXT_X, baseline), ...marks] }, overhang }
  const above = paragraph([{ text: name, style: title }], { x: TEXT_X, width: width - TEXT_X })
  return { row: stacked([...above, { height: line, marks }]), overhang }
}

const sharedLine = reusedAtDensity((density, part: Tracked, width: number) => {
  const { row, overhang } = partLine(part, width, density)
  return { row: sealed(row), overhang }
})

const sharedShield = cachedByContent((ac: string) => sealed({ height: SHIELD.height, marks: shield(ac) }))

/** All of a battery's block that does not change as it is damaged. */
const batteryWords = reusedAtDensity((density, { text, prose, kindName }: Worded, width: number) =>
  cached((overhang: number): Block => {
    const column = { x: TEXT_X, width: width - TEXT_X, leading: density.leading }
    const style = bodyStyle(density)
    const figures = paragraph([{ text, style }], column)
    // A short text sits beside the hull's second row of boxes.
    const isBeside = figures.length === 1 && TEXT_X + widthOf(text, style) < columns(width).track - 4
    const rows = [
      isBeside
        ? { ...figures[0]!, height: Math.max(figures[0]!.height, overhang) }
        : stacked([gap(overhang), ...figures]),
      ...paragraph([{ text: prose, style: { ...style, font: 'italic', size: style.size - 0.5 } }], column),
    ]
    return {
      rows: rows.map(sealed),
      divider: sealed({ height: density.gap, marks: [horizontalLine(0, width, density.gap / 2, HAIRLINE)] }),
      opening: captions(width),
      staysWhole: heightOf(rows) < 60,
      resumption: stacked(paragraph([{ text: `${kindName}, continued`, style: ASIDE }], column)),
    }
  }),
)

function batteryBlock(battery: StatPart[], width: number): AtDensity<Block> {
  const { text, prose, kindName } = battery[0]!
  const linesAt = battery.map(({ name, kind, hp, maxHp, sharesHull, slowsAt, isVeiled }) =>
    sharedLine({ name, kind, hp, maxHp, sharesHull, slowsAt, isVeiled }, width),
  )
  const wordsAt = batteryWords({ text, prose, kindName }, width)
  const { marks } = sharedShield(acWords(battery[0]!))
  return (density) => {
    const lines = linesAt.map((lineAt) => lineAt(density))
    const words = wordsAt(density)(lines.at(-1)!.overhang)
    const [first, second, ...rest] = [...lines.map(({ row }) => row), ...words.rows]
    const head = stacked([first!, second!])
    return {
      ...words,
      rows: [{ height: Math.max(head.height, SHIELD.height), marks: [...marks, ...head.marks] }, ...rest],
    }
  }
}

export function partBlocks(parts: readonly StatPart[], width: number): AtDensity<Block>[] {
  return batteries(parts, MOST_IN_BATTERY).map((battery) => batteryBlock(battery, width))
}
