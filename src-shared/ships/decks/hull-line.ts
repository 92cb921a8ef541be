/** A deck's outline, in squares. */
export interface HullLine {
  ends: 'transom' | 'pointed' | 'plain'
  stern: number
  bow: number
  /** The `y` of her keel, and half her width where she is widest. */
  keel: number
  half: number
  /** How far from each end she starts to narrow. */
  run: number
  entry: number
}

const TRANSOM = 0.84
/** The room that a creature needs between the middle of its square and her side. */
const FOOTING = 0.2

/** `depth` is how many decks lie above it, below the main deck. A hull narrows toward the keel. */
export function hullLine(ends: HullLine['ends'], columns: number, rows: number, depth: number): HullLine {
  const inset = 0.02 + 0.2 * depth
  const entry = Math.min(columns * 0.42, rows * (ends === 'pointed' ? 1.2 : 1.1))
  const run = ends === 'pointed' ? entry : Math.min(columns * 0.3, rows)
  const corner = Math.min(0.4, rows / 4, columns / 4)
  const tapers = ends === 'plain' ? { run: corner, entry: corner } : { run, entry }
  return {
    ends,
    stern: 0.02 + 0.04 * depth,
    bow: columns - inset,
    keel: rows / 2,
    half: rows / 2 - 0.02 - 0.04 * depth,
    ...tapers,
  }
}

/** Half her width at a place along her length. */
export function halfWidth({ ends, stern, bow, half, run, entry }: HullLine, x: number): number {
  if (x < stern || x > bow) return 0
  const fore = Math.max(0, 1 - (bow - x) / entry)
  const aft = Math.max(0, 1 - (x - stern) / run)
  const toEnd = Math.max(fore, aft)
  if (ends === 'plain') return half - run * (1 - Math.sqrt(1 - toEnd ** 2))
  if (aft > 0 && ends === 'transom') return half * (1 - (1 - TRANSOM) * aft ** 2)
  return half * (1 - toEnd ** 2.5) ** 0.85
}

/** How far a point is inside her side. It is negative outside her. */
export function clearance(hull: HullLine, x: number, y: number): number {
  return halfWidth(hull, x) - Math.abs(y - hull.keel)
}

export function isFloor(hull: HullLine, x: number, y: number): boolean {
  return clearance(hull, x + 0.5, y + 0.5) >= FOOTING
}
