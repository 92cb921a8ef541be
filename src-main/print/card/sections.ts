import type { Section, StatBlock } from '@shared/papers/stat-block/model'
import type { Block } from '../flow'
import { at, gap, horizontalLine, sealed, stacked, type Row, type Stroke } from '../marks'
import { cachedByContent } from '@shared/basics/cache'
import { baselineOf, label, paragraph, type TextSpan } from '../type/fitting'
import { tickedParagraph } from '../type/tick-box'
import { ASIDE, bodyStyle, CAPTION, HAIRLINE, HEAVY_RULE, reusedAtDensity, type AtDensity } from './styles'

const TEXT_X = 50
const RULING = 15

/** A design's own actions and traits have names of any length, which run into their text as they do in the books. */
const RUN_IN: Partial<Record<Section['key'], string>> = { action: 'Actions', trait: 'Traits' }

interface Passage {
  caption: string
  name: string
  text: string
  isUsed?: boolean | undefined
}

/** With a full stop, unless it ends in a mark of its own. */
export function stopped(name: string): string {
  return name.replace(/(?<![.!?:])$/, '.')
}

export function cardTexts({ sections, secret }: StatBlock): Passage[] {
  const textBlocks = sections.map(({ key, label, text, isUsed }) => {
    const caption = RUN_IN[key] ?? label
    return { caption, name: caption === label ? '' : label, text, isUsed }
  })
  return secret ? [...textBlocks, { caption: 'GM only', name: '', text: secret }] : textBlocks
}

const passageRows = reusedAtDensity((density, textBlock: Passage, isCaptioned: boolean, width: number): Block => {
  const { caption, name, text, isUsed } = textBlock
  const style = bodyStyle(density)
  const column = { x: TEXT_X, width: width - TEXT_X, leading: density.leading }
  const captioned = ({ height, marks }: Row): Row => ({
    height,
    marks: [label(caption.toUpperCase(), CAPTION, 0, baselineOf(style.size, density.leading)), ...marks],
  })
  const continued = stacked(paragraph([{ text: 'continued', style: { ...ASIDE, size: style.size } }], column))
  const lead: TextSpan = { text: name && `${stopped(name)} `, style: { ...style, font: 'bold' } }
  const [first = gap(continued.height), ...rest] = tickedParagraph([lead, { text, style }], column, isUsed)
  return { rows: [isCaptioned ? captioned(first) : first, ...rest].map(sealed), resumption: captioned(continued) }
})

export function sectionBlocks(block: StatBlock, width: number): AtDensity<Block>[] {
  return cardTexts(block).map((textBlock, index, textBlocks) => {
    const rowsAt = passageRows(textBlock, textBlock.caption !== textBlocks[index - 1]?.caption, width)
    return (density) => ({
      ...rowsAt(density),
      divider:
        index === 0
          ? { height: density.gap + 3, marks: [horizontalLine(0, width, density.gap / 2, HEAVY_RULE)] }
          : gap(density.gap / 2 + 0.5),
    })
  })
}

const ruling = cachedByContent((width: number, count: number): Row => {
  const strokes = Array.from({ length: count }, (_, line): Stroke => [0, -line * RULING, width, -line * RULING])
  return sealed({ height: 0, marks: [{ kind: 'lines', strokes, pen: HAIRLINE }] })
})

/** Whatever room is left over is ruled for pencil, from the foot up. */
export function ruledLines(width: number, room: number): Row {
  return { height: room, marks: [at(0, room - 1, ruling(width, Math.floor((room + 2) / RULING)).marks)] }
}
