import type { Handout } from '@shared/papers/print/handout'
import { CAPTION, HAIRLINE, HEAVY_RULE } from '../card/styles'
import { flow } from '../flow'
import { paged } from '../form'
import { folio } from '../folio'
import { gmMark } from '../gm-mark'
import { at, gap, horizontalLine, stacked, type Row, type TextStyle } from '../marks'
import { portrait, portraitHeight } from '../portrait'
import { PAPER_SIZES, sideways } from '../sheets'
import { headline, paragraph } from '../type/fitting'
import { sectionBlocks } from './sections'

const MARGIN = 48
const PICTURE_WIDTH = 100
const TITLE: TextStyle = { font: 'title', size: 27, ink: 'text' }
const SUBTITLE: TextStyle = { font: 'italic', size: 11.5, ink: 'text' }

function titling({ kind, title, subtitle, likeness }: Handout, width: number): Row {
  const column = { x: 0, width: likeness ? width - PICTURE_WIDTH - 8 : width }
  const words = stacked([
    ...paragraph([{ text: kind.toUpperCase(), style: { ...CAPTION, size: 9 } }], column),
    ...headline(title, TITLE, column, 50),
    ...headline(subtitle, SUBTITLE, column, 42),
  ])
  const picture = likeness
    ? [portrait(likeness, width - PICTURE_WIDTH, words.height + 3 - portraitHeight(PICTURE_WIDTH), PICTURE_WIDTH)]
    : []
  return stacked([
    { ...words, marks: [...words.marks, ...picture] },
    {
      height: 22,
      marks: [
        horizontalLine(0, width, 7, { ...HEAVY_RULE, weight: 1.6 }),
        horizontalLine(0, width, 10, { ...HEAVY_RULE, weight: 0.4 }),
      ],
    },
  ])
}

function runningHead({ kind, title }: Handout, width: number): Row {
  const words = headline(`${title}: ${kind.toLowerCase()}, continued`, { ...SUBTITLE, size: 10 }, { x: 0, width }, 24)
  return stacked([...words, { height: 3, marks: [horizontalLine(0, width, 3, HAIRLINE)] }, gap(10)])
}

/** A titled document of paragraphs and tables. */
export const handout = paged<'handout'>(function* (content, { paper }) {
  const size = content.isWide ? sideways(PAPER_SIZES[paper]) : PAPER_SIZES[paper]
  const width = size.width - 2 * MARGIN
  const [first, later] = [titling(content, width), runningHead(content, width)]
  const headOf = (page: number): Row => (page === 0 ? first : later)
  const frames = flow(sectionBlocks(content.sections, width), (page) => size.height - 2 * MARGIN - headOf(page).height)
  for (const [page, rows] of frames.entries()) {
    const foot = folio({ noun: 'Page', index: page, count: frames.length }, width)
    yield {
      size,
      marks: [
        at(MARGIN, MARGIN - 18, gmMark(content.hasSecrets).marks),
        at(MARGIN, MARGIN, stacked([headOf(page), ...rows]).marks),
        at(MARGIN, size.height - MARGIN + 18, foot),
      ],
    }
  }
})
