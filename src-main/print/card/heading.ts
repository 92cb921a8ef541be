import { drawShip } from '@shared/drawings/draw-ship'
import { DRAWING_HEIGHT, DRAWING_WIDTH } from '@shared/drawings/drawing'
import type { StatBlock } from '@shared/stat-block/model'
import { at, gap, rule, stacked, type Row, type TextStyle } from '../marks'
import { paragraph, shrunk, wrap } from '../type/fitting'
import { ASIDE, CAPTION } from './styles'

const PICTURE = { width: DRAWING_WIDTH * 0.44, height: DRAWING_HEIGHT * 0.44 }
const NAME: TextStyle = { font: 'title', size: 23, ink: 'text' }
const KIND: TextStyle = { font: 'italic', size: 9.5, ink: 'text' }

/** As large as will go on one line, else on two or three. The longest names take all the lines that they need. */
function nameStyle(name: string, width: number): TextStyle {
  const [one, two, three] = [16, 14, 12].map((least, more) => shrunk(name, NAME, width * (1 + 0.6 * more), least))
  const fitting = [one!, { ...two!, size: Math.min(two!.size, 17) }, three!]
  return (
    fitting.find((style, more) => wrap([{ text: name, style }], width).length <= more + 1) ?? { ...NAME, size: 10.5 }
  )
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
      { kind: 'drawing', ...picture, drawing: drawShip(block), colour: block.colour },
    ],
  }
}

export function continuationHeading({ name }: StatBlock, width: number): Row {
  const spans = [
    { text: `${name} `, style: shrunk(name, { ...NAME, size: 15 }, width - 50, 10) },
    { text: 'continued', style: KIND },
  ]
  const underline = { height: 8, marks: [rule(0, width, 3, { stroke: 'accent', weight: 1 })] }
  return stacked([gap(10), ...paragraph(spans, { x: 0, width }), underline])
}
