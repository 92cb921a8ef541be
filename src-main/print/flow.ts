import { heightOf, stacked, type Row } from './marks'

/** Rows that belong together, such as a part or a paragraph. */
export interface Block {
  rows: Row[]
  /** Parts it from the block above, and is left out at the top of a frame. */
  divider?: Row
  /** Stands in for the divider at the top of any frame but the first. */
  opening?: Row
  /** It moves whole to the next frame rather than be split, if it will fit there. */
  staysWhole?: boolean
  /** As much of it is placed as there is room for, and it never starts a frame. */
  isFiller?: boolean
  /** Heads the rest of it in the next frame. */
  resumption?: Row
}

/** A block that is split leaves at least this many rows on each side. */
const FEWEST_ROWS = 2

function rowsThatFit(rows: readonly Row[], from: number, room: number): number {
  let end = from
  while (end < rows.length && (room -= rows[end]!.height) >= 0) end++
  return end - from
}

/** Pours blocks into as many frames as they need. `roomIn` gives the height of each, counted from 0. */
export function flow(blocks: readonly Block[], roomIn: (frame: number) => number): Row[][] {
  const frames: Row[][] = [[]]
  let room = roomIn(0)

  for (const { rows, divider, opening, staysWhole, isFiller, resumption } of blocks) {
    let placed = 0
    while (placed < rows.length) {
      const frame = frames.at(-1)!
      const lead = placed > 0 ? resumption : frame.length > 0 ? divider : frames.length > 1 ? opening : undefined
      const left = rows.length - placed
      let count = rowsThatFit(rows, placed, room - (lead?.height ?? 0))
      if (count < left && !isFiller) {
        count = Math.min(count, left - FEWEST_ROWS)
        const movesWhole =
          staysWhole && placed === 0 && heightOf(rows) + (opening?.height ?? 0) <= roomIn(frames.length)
        const isBestChance = frame.length === 0 && (count > 0 || roomIn(frames.length) <= room)
        if (isBestChance) count = Math.max(1, count)
        else if (movesWhole || count < FEWEST_ROWS) count = 0
      }
      if (count > 0) {
        const taken = [...(lead ? [lead] : []), ...rows.slice(placed, placed + count)]
        frame.push(...taken)
        room -= heightOf(taken)
        placed += count
      }
      if (isFiller) break
      if (placed < rows.length) {
        room = roomIn(frames.length)
        frames.push([])
      }
    }
  }
  return frames
}

/** Flows the same text at each density in turn, from the roomiest, and keeps the first that takes the fewest frames. */
export function tightest<Density>(
  densities: readonly Density[],
  blocksAt: (density: Density) => Block[],
  roomIn: (frame: number) => number,
): Row[][] {
  let best: Row[][] | undefined
  for (const density of densities) {
    const frames = flow(blocksAt(density), roomIn)
    if (!best || frames.length < best.length) best = frames
    if (best.length === 1) break
  }
  return best!
}

/** The block under a heading that is never parted from its first row. */
export function headed(heading: Row, block: Block): Block {
  return { ...block, rows: [stacked([heading, ...block.rows.slice(0, 1)]), ...block.rows.slice(1)] }
}
