import type { PlotPoint } from '@shared/fights/encounters/geometry'

interface Labelled extends PlotPoint {
  id: string
  label: string
  /** Half the height that its token takes on screen. */
  reach: number
}

const LETTER = 7.4
const LINE = 15

/** Pixels above or below its token for each name, in order of importance. One that has no room is left off. */
export function placeLabels(tokens: readonly Labelled[]): Map<string, number> {
  const taken: { x: number; y: number; half: number }[] = []
  const offsets = new Map<string, number>()
  for (const { id, label, x, y, reach } of tokens) {
    const half = (label.length * LETTER) / 2
    const isFree = (offset: number): boolean =>
      taken.every((box) => Math.abs(box.y - y - offset) > LINE || Math.abs(box.x - x) > box.half + half)
    const isOverHull = (offset: number): boolean =>
      tokens.some(
        (other) =>
          other.id !== id && Math.abs(other.y - y - offset + 4) < other.reach + 6 && Math.abs(other.x - x) < half,
      )
    const places = [reach + 16, -reach - 7].filter(isFree)
    const offset = places.find((one) => !isOverHull(one)) ?? places[0]
    if (offset === undefined) continue
    taken.push({ x, y: y + offset, half })
    offsets.set(id, offset)
  }
  return offsets
}

/** The wind rose, the scale and the buttons sit in three corners, within a box of this size. */
const CORNER = { width: 140, height: 44, rose: 80 }

/** Whether all of a centred label shows, inside the plot and clear of its corners. */
export function isInView(label: string, { x, y }: PlotPoint, size: { width: number; height: number }): boolean {
  const half = (label.length * LETTER) / 2
  const [left, right, top, bottom] = [x - half, size.width - x - half, y - LINE, size.height - y - LINE / 2]
  const isInCorner =
    (bottom < CORNER.height && Math.min(left, right) < CORNER.width) || (top < CORNER.rose && right < CORNER.rose)
  return Math.min(left, right, top, bottom) > 0 && !isInCorner
}
