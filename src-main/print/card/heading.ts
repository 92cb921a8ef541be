import type { StatBlock } from '@shared/papers/stat-block/model'
import { at, gap, horizontalLine, stacked, type Row, type TextStyle } from '../marks'
import { portrait, portraitHeight } from '../portrait'
import { headline, paragraph, shrunk } from '../type/fitting'
import { ASIDE, CAPTION, HEAVY_RULE } from './styles'

const NAME: TextStyle = { font: 'title', size: 23, ink: 'text' }
const KIND: TextStyle = { font: 'italic', size: 9.5, ink: 'text' }
const PICTURE_WIDTH = 106

/** Her name, kind and whereabouts, beside her picture. A full page has them at a larger `scale`. */
export function cardHeading(block: StatBlock, width: number, scale = 1): Row {
  const sized = (style: TextStyle, size = style.size): TextStyle => ({ ...style, size: size * scale })
  const picture = { width: PICTURE_WIDTH * scale, height: portraitHeight(PICTURE_WIDTH * scale) }
  const column = { x: 0, width: width - picture.width - 6 }
  const words = stacked([
    ...headline(block.name, sized(NAME), column, 42 * scale),
    ...paragraph([{ text: block.kindLine, style: shrunk(block.kindLine, sized(KIND), column.width, 8) }], column),
    gap(1),
    ...paragraph([{ text: block.whereLine, style: sized(ASIDE, 8) }], column),
    gap(1),
    ...paragraph([{ text: block.alerts.join(' · ').toUpperCase(), style: sized(CAPTION, 7.5) }], column),
  ])
  const height = Math.max(picture.height + 6, words.height + 12)
  return {
    height,
    marks: [
      at(0, (height - words.height) / 2 + 1, words.marks),
      portrait(block, width - picture.width, (height - picture.height) / 2 + 1, picture.width),
    ],
  }
}

export function continuationHeading({ name }: StatBlock, width: number): Row {
  const spans = [
    { text: `${name} `, style: shrunk(name, { ...NAME, size: 15 }, width - 50, 10) },
    { text: 'continued', style: KIND },
  ]
  const underline = { height: 8, marks: [horizontalLine(0, width, 3, HEAVY_RULE)] }
  return stacked([gap(10), ...paragraph(spans, { x: 0, width }), underline])
}
