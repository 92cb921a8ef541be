import type { Mark, Pen, Stroke } from './marks'
import { cachedByContent } from '@shared/basics/cache'
import { MARGIN, type PaperSheet } from './sheets'

const FAINT: Pen = { stroke: 'rule', weight: 0.4 }
const CROP: Pen = { stroke: 'text', weight: 0.35 }
const CROP_LENGTH = 12

function dashes(x: number, top: number, bottom: number): Stroke[] {
  return Array.from({ length: Math.floor((bottom - top) / 8) }, (_, dash): Stroke => {
    const y = top + 2 + dash * 8
    return [x, y, x, y + 3]
  })
}

/** In the margins, in line with every cut, and clear of the bleed. */
function cropMarks({ card, lefts, tops }: PaperSheet): Stroke[] {
  const cuts = (starts: number[], size: number): number[] => starts.flatMap((start) => [start, start + size])
  const [xs, ys] = [cuts(lefts, card.width), cuts(tops, card.height)]
  const clear = card.bleed + 1.5
  const ends = (all: number[]): number[] => [all[0]! - clear - CROP_LENGTH, all.at(-1)! + clear]
  return [
    ...xs.flatMap((x) => ends(ys).map((y): Stroke => [x, y, x, y + CROP_LENGTH])),
    ...ys.flatMap((y) => ends(xs).map((x): Stroke => [x, y, x + CROP_LENGTH, y])),
  ]
}

/** Where to cut. Dashes run between each pair of columns that is to be folded, or parted with one cut. */
export const guidesOf = cachedByContent((sheet: PaperSheet, isDashed: boolean): Mark => {
  const { page, card, lefts } = sheet
  const middles = lefts.flatMap((left, column) => (column % 2 ? [(lefts[column - 1]! + card.width + left) / 2] : []))
  const marks: Mark[] = [
    {
      kind: 'lines',
      strokes: isDashed ? middles.flatMap((x) => dashes(x, MARGIN, page.height - MARGIN)) : [],
      pen: FAINT,
    },
    { kind: 'lines', strokes: card.isOutlined ? [] : cropMarks(sheet), pen: CROP },
  ]
  return { kind: 'sealed', marks }
})
