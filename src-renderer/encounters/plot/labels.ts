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
