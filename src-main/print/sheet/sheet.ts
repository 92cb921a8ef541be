import { continuationHeading, cardHeading } from '../card/heading'
import { partBlocks, partCaptions } from '../card/parts'
import { ruledLines, sectionBlocks } from '../card/sections'
import { DENSITIES, HAIRLINE, HEAVY_RULE } from '../card/styles'
import { abilityLine, vitalsBand } from '../card/vitals'
import { deckRows } from '../decks/small-plan'
import { headed, tightest, type Block } from '../flow'
import { folio } from '../folio'
import { paged } from '../form'
import { gmMark } from '../gm-mark'
import { at, gap, heightOf, horizontalLine, stacked, type Mark, type Row } from '../marks'
import { PAPER_SIZES } from '../sheets'
import { marginBlocks } from './margin'

const MARGIN = 32
const GUTTER = 16
const MARGIN_WIDTH = 190
const MARGIN_SIZES = [8.5, 8, 7.5]

/** Room to write is set aside before anything else is fitted, so a full ship never takes it all. */
const WRITING_ROOM: Block = { rows: [gap(50)] }

/** A full page for the party's own ship: her card on the left, and her people, hold and money beside it. */
export const sheet = paged<'sheet'>(function* ({ block, particulars, hasSecrets }, { paper }) {
  const size = PAPER_SIZES[paper]
  const width = size.width - 2 * MARGIN
  const main = width - GUTTER - MARGIN_WIDTH
  const mark = gmMark(hasSecrets)
  const first = stacked([
    mark,
    cardHeading(block, width, 1.35),
    vitalsBand(block, width, 6),
    abilityLine(block.abilities, width),
  ])
  const later = stacked([mark, continuationHeading(block, width)])
  const headOf = (page: number): Row => (page === 0 ? first : later)
  const roomIn = (page: number): number => size.height - 2 * MARGIN - headOf(page).height

  const own = { ...block, sections: block.sections.filter(({ key }) => key !== 'officers' && key !== 'refits') }
  const blocks = [...partBlocks(block.parts, main), ...sectionBlocks(own, main)]
  const lefts = tightest(
    DENSITIES,
    (density) => {
      const [hull, ...rest] = blocks.map((blockAt) => blockAt(density))
      return [headed(partCaptions(main), hull!), ...rest, WRITING_ROOM]
    },
    roomIn,
  ).map((rows) => rows.filter((row) => row !== WRITING_ROOM.rows[0]))
  const rights = tightest(MARGIN_SIZES, (type) => marginBlocks(particulars, MARGIN_WIDTH, type), roomIn)

  const count = Math.max(lefts.length, rights.length)
  // Her plan takes what is left of the last page. The left column keeps its room to write.
  const spare = (column: Row[][]): number => roomIn(count - 1) - heightOf((column[count - 1] ??= []))
  const [leftDecks, rightDecks] = deckRows(
    block.plan,
    { width: main, room: spare(lefts) - heightOf(WRITING_ROOM.rows) },
    { width: MARGIN_WIDTH, room: spare(rights) },
  )
  lefts[count - 1]!.push(...leftDecks)
  rights[count - 1]!.push(...rightDecks)
  for (let index = 0; index < count; index++) {
    const [top, room] = [headOf(index).height, roomIn(index)]
    const column = (x: number, wide: number, rows: Row[] = []): Mark =>
      at(x, top, stacked([...rows, ruledLines(wide, room - heightOf(rows))]).marks)
    const middle = main + GUTTER / 2
    const marks: Mark[] = [
      ...headOf(index).marks,
      ...(index === 0 ? [horizontalLine(0, width, top + 0.5, HEAVY_RULE)] : []),
      column(0, main, lefts[index]),
      column(main + GUTTER, MARGIN_WIDTH, rights[index]),
      { kind: 'lines', strokes: [[middle, top + 4, middle, top + room]], pen: HAIRLINE },
      at(0, top + room + 10, folio({ noun: 'Page', index, count }, width)),
    ]
    yield { size, marks: [at(MARGIN, MARGIN - 4, marks)] }
  }
})
