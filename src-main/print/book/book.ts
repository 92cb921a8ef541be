import type { PieceOf } from '@shared/papers/print/print-job'
import { flow } from '../flow'
import type { Page, Setter } from '../form'
import { gmMark } from '../gm-mark'
import { at, gap, heightOf, stacked, type Mark, type Row } from '../marks'
import { PAPER_SIZES } from '../sheets'
import { headline } from '../type/fitting'
import { entryBlocks } from './entry'

const MARGIN = 36
const GUTTER = 16
const PADDING = 8
const BAR = 3.5
const BETWEEN = 14

/** Parchment between two gilt bars. */
function scroll(rows: Row[], width: number): Row {
  const words = stacked(rows)
  const height = words.height + 2 * (BAR + PADDING)
  const bar = (y: number): Mark => ({
    kind: 'box',
    x: -1.5,
    y,
    width: width + 3,
    height: BAR,
    pen: { fill: 'bar', stroke: 'text', weight: 0.5 },
  })
  return {
    height,
    marks: [
      { kind: 'box', x: 0, y: 0, width, height, pen: { fill: 'parchment' } },
      bar(0),
      bar(height - BAR),
      at(PADDING, BAR + PADDING, words.marks),
    ],
  }
}

/** Stat blocks one after another, in two columns. One that will fit in a column is never divided. */
export const book: Setter<'stat-block'> = (request) => {
  const size = PAPER_SIZES[request.paper]
  const width = (size.width - 2 * MARGIN - GUTTER) / 2
  const height = size.height - 2 * MARGIN
  const room = height - 2 * (BAR + PADDING)
  let page: Page = { size, marks: [], begun: [] }
  let [column, top] = [0, 0]

  function* add(piece: PieceOf<'stat-block'>): Generator<Page> {
    const inner = { x: 0, width: width - 2 * PADDING }
    const again = stacked([
      ...headline(`${piece.title}, continued`, { font: 'italic', size: 9, ink: 'accent' }, inner, 22),
      gap(4),
    ])
    const mark = piece.content.hasSecrets ? [gmMark(true), gap(3)] : []
    const roomIn = (frame: number): number => room - heightOf(mark) - (frame > 0 ? again.height : 0)
    const frames = flow(entryBlocks(piece.content, inner.width), roomIn)
    for (const [index, rows] of frames.entries()) {
      const strip = scroll([...mark, ...(index > 0 ? [again] : []), ...rows], width)
      const begun = index === 0 ? [piece] : []
      if (request.alone) {
        yield {
          size: { width: width + 2 * PADDING, height: strip.height + 2 * PADDING },
          marks: [at(PADDING, PADDING, strip.marks)],
          begun,
        }
        continue
      }
      if (top > 0 && top + strip.height > height) [column, top] = [column + 1, 0]
      if (column === 2) {
        yield page
        page = { size, marks: [], begun: [] }
        column = 0
      }
      page.marks.push(at(MARGIN + column * (width + GUTTER), MARGIN + top, strip.marks))
      page.begun.push(...begun)
      top += strip.height + BETWEEN
    }
  }
  return { add, end: () => (page.marks.length > 0 ? [page] : []) }
}
