import { drawShip } from '@shared/drawings/draw-ship'
import { DRAWING_HEIGHT, DRAWING_WIDTH, type Drawing } from '@shared/drawings/drawing'
import type { StatBlock } from '@shared/stat-block/model'
import { at, gap, rule, stacked, type Row, type TextStyle } from '../marks'
import { reused } from '../remembered'
import { paragraph, shrunk, wrap } from '../type/fitting'
import { ASIDE, CAPTION, HEAVY_RULE } from './styles'

const PICTURE = { width: DRAWING_WIDTH * 0.44, height: DRAWING_HEIGHT * 0.44 }
const NAME: TextStyle = { font: 'title', size: 23, ink: 'text' }
const KIND: TextStyle = { font: 'italic', size: 9.5, ink: 'text' }

/** The sizes to try for a name that will not go on one line, and the lines that each may take. */
const WRAPPED_NAMES = [
  { size: 17, lines: 2 },
  { size: 14, lines: 2 },
  { size: 12, lines: 3 },
  { size: 10.5, lines: Infinity },
]

function nameStyle(text: string, width: number): TextStyle {
  const tries = [{ size: shrunk(text, NAME, width, 16).size, lines: 1 }, ...WRAPPED_NAMES]
  const { size } = tries.find(({ size, lines }) => wrap([{ text, style: { ...NAME, size } }], width).length <= lines)!
  return { ...NAME, size }
}

const sharedDrawing = reused(drawShip)

/** A drawing shows none of her words, and without them sister ships share one. */
function drawingOf(block: StatBlock): Drawing {
  return sharedDrawing({ ...block, name: '', whereLine: '', vitals: [], sections: [], secret: '' })
}

/** Her name, kind and whereabouts, beside her picture. */
export function heading(block: StatBlock, width: number): Row {
  const column = { x: 0, width: width - PICTURE.width - 6 }
  const words = stacked([
    ...paragraph([{ text: block.name, style: nameStyle(block.name, column.width) }], { ...column, leading: 1.12 }),
    ...paragraph([{ text: block.kindLine, style: shrunk(block.kindLine, KIND, column.width, 8) }], column),
    gap(1),
    ...paragraph([{ text: block.whereLine, style: { ...ASIDE, size: 8 } }], column),
    gap(1),
    ...paragraph([{ text: block.alerts.join(' · ').toUpperCase(), style: { ...CAPTION, size: 7.5 } }], column),
  ])
  const height = Math.max(PICTURE.height + 6, words.height + 12)
  const picture = { x: width - PICTURE.width, y: (height - PICTURE.height) / 2 + 1, width: PICTURE.width }
  return {
    height,
    marks: [
      at(0, (height - words.height) / 2 + 1, words.marks),
      { kind: 'drawing', ...picture, drawing: drawingOf(block), colour: block.colour },
    ],
  }
}

export function continuationHeading({ name }: StatBlock, width: number): Row {
  const spans = [
    { text: `${name} `, style: shrunk(name, { ...NAME, size: 15 }, width - 50, 10) },
    { text: 'continued', style: KIND },
  ]
  const underline = { height: 8, marks: [rule(0, width, 3, HEAVY_RULE)] }
  return stacked([gap(10), ...paragraph(spans, { x: 0, width }), underline])
}
