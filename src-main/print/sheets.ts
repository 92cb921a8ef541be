import type { Paper } from '@shared/print/request'
import type { StatBlock } from '@shared/stat-block/model'
import type { Mark, Size, Stroke } from './marks'

const PAPER_SIZES: Record<Paper, Size> = {
  letter: { width: 612, height: 792 },
  a4: { width: 595.28, height: 841.89 },
}

/** A quarter of an inch, which home printers can reach. */
const MARGIN = 18

/** A page, and where on it the cards go. */
export interface Sheet {
  page: Size
  card: Size
  places: { x: number; y: number }[]
  /** Printed on every page: where to cut. */
  guides: Mark[]
}

export interface Layout {
  sheet(paper: Paper): Sheet
  /** One ship's cards, each as marks from its own top left corner. */
  cards(block: StatBlock, size: Size): Mark[][]
}

/** Two upright cards on a page turned sideways, so that one cut parts them and leaves even margins. */
export function halves(paper: Paper): Sheet {
  const { width: height, height: width } = PAPER_SIZES[paper]
  const middle = width / 2
  const dashes = Array.from({ length: Math.floor((height - 2 * MARGIN) / 8) }, (_, dash): Stroke => {
    const y = MARGIN + 2 + dash * 8
    return [middle, y, middle, y + 3]
  })
  return {
    page: { width, height },
    card: { width: middle - 2 * MARGIN, height: height - 2 * MARGIN },
    places: [0, middle].map((x) => ({ x: x + MARGIN, y: MARGIN })),
    guides: [{ kind: 'lines', strokes: dashes, pen: { stroke: 'rule', weight: 0.4 } }],
  }
}
