import type { StatBlock } from '@shared/stat-block/model'
import { flow } from '../flow'
import { at, heightOf, stacked, type Mark, type Row, type Size } from '../marks'
import { halves, type Layout } from '../sheets'
import { label } from '../type/fitting'
import { continuationHeading, heading } from './heading'
import { partBlocks, partCaptions } from './parts'
import { ruledLines, sectionBlocks } from './sections'
import { ASIDE, CAPTION, DENSITIES, PADDING } from './styles'
import { abilityLine, vitalsBand } from './vitals'

const FOOT = 14

/** The rows of each card, set as roomily as the fewest cards allow. */
function bodies(block: StatBlock, width: number, roomIn: (card: number) => number): Row[][] {
  let best: Row[][] | undefined
  for (const density of DENSITIES) {
    const frames = flow([...partBlocks(block.parts, width, density), ...sectionBlocks(block, width, density)], roomIn)
    if (!best || frames.length < best.length) best = frames
    if (best.length === 1) break
  }
  return best!
}

function foot({ secret }: StatBlock, index: number, count: number, { width, height }: Size): Mark[] {
  const y = height - 5.5
  return [
    ...(secret ? [label('GM’S COPY', CAPTION, PADDING, y)] : []),
    ...(count > 1 ? [label(`Card ${index + 1} of ${count}`, ASIDE, width - PADDING, y, 'right')] : []),
  ]
}

function cards(block: StatBlock, size: Size): Mark[][] {
  const width = size.width - 2 * PADDING
  const first = stacked([
    heading(block, width),
    vitalsBand(block, width),
    abilityLine(block.abilities, width),
    partCaptions(width),
  ])
  const later = continuationHeading(block, width)
  const headOf = (card: number): Row => (card === 0 ? first : later)
  const roomIn = (card: number): number => size.height - FOOT - headOf(card).height
  const frame: Mark = { kind: 'box', x: 0, y: 0, ...size, radius: 8, pen: { stroke: 'text', weight: 1.2 } }

  return bodies(block, width, roomIn).map((rows, index, all) => {
    const spare = ruledLines(width, roomIn(index) - heightOf(rows))
    return [
      at(PADDING, 0, stacked([headOf(index), ...rows, spare]).marks),
      ...foot(block, index, all.length, size),
      frame,
    ]
  })
}

/** Half a page for each ship, and more halves for what does not fit. */
export const card: Layout = { sheet: halves, cards }
