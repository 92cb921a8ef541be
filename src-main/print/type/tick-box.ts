import type { Mark, Row } from '../marks'
import { paragraph, type Column, type TextSpan } from './fitting'

const PEN = { stroke: 'text', weight: 0.6 } as const

/** A paragraph with a box to tick before it. With `isTicked` left out, it has no box. */
export function tickedParagraph(spans: readonly TextSpan[], column: Column, isTicked: boolean | undefined): Row[] {
  if (isTicked === undefined) return paragraph(spans, column)
  const side = spans[0]!.style.size * 0.85
  const indent = side + 3
  const [first, ...rest] = paragraph(spans, { ...column, x: column.x + indent, width: column.width - indent })
  if (!first) return []
  const [x, y] = [column.x + PEN.weight / 2, (first.height - side) / 2]
  const box: Mark = { kind: 'box', x, y, width: side, height: side, pen: PEN }
  const cross: Mark = {
    kind: 'lines',
    strokes: [
      [x, y, x + side, y + side],
      [x, y + side, x + side, y],
    ],
    pen: PEN,
  }
  return [{ ...first, marks: [box, ...(isTicked ? [cross] : []), ...first.marks] }, ...rest]
}
