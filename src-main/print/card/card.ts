import type { StatBlock } from '@shared/papers/stat-block/model'
import { halfBack } from '../back'
import { mainDeckRow } from '../decks/small-plan'
import { tightest } from '../flow'
import { folio } from '../folio'
import type { CardDesign } from '../form'
import { gmMark } from '../gm-mark'
import { at, heightOf, stacked, type Mark, type Row } from '../marks'
import type { Cut } from '../sheets'
import { continuationHeading, cardHeading } from './heading'
import { partBlocks, partCaptions } from './parts'
import { ruledLines, sectionBlocks } from './sections'
import { DENSITIES, PADDING } from './styles'
import { abilityLine, vitalsBand } from './vitals'

const FOOT = 14
/** Kept for writing in, before her deck gets any room. */
const WRITING_ROOM = 30

function fronts(block: StatBlock, cut: Cut): Mark[][] {
  const width = cut.width - 2 * PADDING
  const mark = gmMark(block.hasSecrets, 7)
  const first = stacked([
    mark,
    cardHeading(block, width),
    vitalsBand(block, width, PADDING + cut.bleed),
    abilityLine(block.abilities, width),
    partCaptions(width),
  ])
  const later = stacked([mark, continuationHeading(block, width)])
  const headOf = (card: number): Row => (card === 0 ? first : later)
  const roomIn = (card: number): number => cut.height - FOOT - headOf(card).height
  const outline: Mark = { kind: 'box', x: 0, y: 0, ...cut, radius: 8, pen: { stroke: 'text', weight: 1.2 } }
  const blocks = [...partBlocks(block.parts, width), ...sectionBlocks(block, width)]
  const bodies = tightest(DENSITIES, (density) => blocks.map((blockAt) => blockAt(density)), roomIn)

  const last = bodies.at(-1)!
  last.push(mainDeckRow(block.plan, width, roomIn(bodies.length - 1) - heightOf(last) - WRITING_ROOM))

  return bodies.map((rows, index) => [
    at(PADDING, 0, stacked([headOf(index), ...rows, ruledLines(width, roomIn(index) - heightOf(rows))]).marks),
    at(PADDING, cut.height - 5.5, folio({ noun: 'Card', index, count: bodies.length }, width)),
    ...(cut.isOutlined ? [outline] : []),
  ])
}

/** Half a page for each ship, and more halves for what does not fit. */
export const card: CardDesign<StatBlock> = {
  stock: 'half',
  fronts,
  back: (block, cut) => halfBack(block.name, block, cut),
}
