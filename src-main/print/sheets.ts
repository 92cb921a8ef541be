import type { Settled } from '@shared/papers/print/compose'
import type { Paper } from '@shared/papers/print/options'
import type { Stock } from '@shared/papers/print/print-job'
import type { BoxSize } from './marks'

export const MM = 72 / 25.4

/** Upright. */
export const PAPER_SIZES: Record<Paper, BoxSize> = {
  letter: { width: 612, height: 792 },
  a4: { width: 595.28, height: 841.89 },
}

/** A quarter of an inch, which home printers can reach. */
export const MARGIN = 18
export const BLEED = 3 * MM
const POKER: BoxSize = { width: 63 * MM, height: 88 * MM }

/** A half-page card gives up some of its size to leave room for crop marks. */
const MARKED_MARGIN = 30

/** A card as it is cut. */
export interface Cut extends BoxSize {
  /** How far its colours run past its edges. */
  bleed: number
  /** Whether it draws its own edge. */
  isOutlined: boolean
}

/** A page, and the left and top edges of the columns and rows of cards on it. */
export interface PaperSheet {
  page: BoxSize
  card: Cut
  lefts: number[]
  tops: number[]
}

export function sideways({ width, height }: BoxSize): BoxSize {
  return { width: height, height: width }
}

/** Always centred, so that a card and its back meet however the leaf is turned. */
function spread(count: number, size: number, gutter: number, across: number): number[] {
  const first = (across - count * size - (count - 1) * gutter) / 2
  return Array.from({ length: count }, (_, index) => first + index * (size + gutter))
}

function grid(page: BoxSize, card: Cut, gutter: number, isFolded: boolean): PaperSheet {
  const fitting = (size: number, across: number): number =>
    Math.floor((across - 2 * MARGIN + gutter) / (size + gutter) + 1e-6)
  const columns = fitting(card.width, page.width)
  return {
    page,
    card,
    lefts: spread(isFolded ? columns - (columns % 2) : columns, card.width, gutter, page.width),
    tops: spread(fitting(card.height, page.height), card.height, gutter, page.height),
  }
}

export function sheetOf(stock: Stock, { paper, trim, backs }: Settled): PaperSheet {
  const upright = PAPER_SIZES[paper]
  const edge = { bleed: trim === 'bleed' ? BLEED : 0, isOutlined: trim === 'outline' }
  if (stock === 'half') {
    // One cut down the middle parts the two, and leaves even margins.
    const margin = edge.isOutlined ? MARGIN : MARKED_MARGIN
    const page = sideways(upright)
    const card = { width: page.width / 2 - 2 * margin, height: page.height - 2 * margin, ...edge }
    return grid(page, card, 2 * margin, false)
  }
  const room = ({ lefts, tops }: PaperSheet): number => lefts.length * tops.length
  return [upright, sideways(upright)]
    .map((page) => grid(page, { ...POKER, ...edge }, 2 * edge.bleed, backs === 'fold'))
    .reduce((best, other) => (room(other) > room(best) ? other : best))
}
