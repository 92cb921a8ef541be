import { sum } from '@shared/basics/money/money'
import type { TableColumn } from '@shared/papers/print/handout'

/** How wide a column's cells would be, each on one line. */
export interface Need {
  kind: TableColumn['kind']
  most: number
  /** Of those that are not empty. */
  mean: number
}

/** Shares out the room by weight, giving no column more than it needs. */
function shared(needs: readonly Need[], room: number, weightOf: (need: Need) => number): Map<Need, number> {
  const widths = new Map<Need, number>()
  let weights = sum(needs.map(weightOf))
  for (const need of needs.toSorted((a, b) => a.most / weightOf(a) - b.most / weightOf(b))) {
    const width = Math.min(need.most, (room * weightOf(need)) / weights)
    widths.set(need, width)
    room -= width
    weights -= weightOf(need)
  }
  return widths
}

/** Spare room goes to the words and the blanks. */
const APPETITE: Partial<Record<string, number>> = { figures: 0.4, blank: 4 }

/**
 * Narrow columns get all that they need. The others share the rest by the root of their mean width, which makes for
 * the fewest lines, so that one long name does not take the room of a column of prose.
 */
export function widthsOf(needs: readonly Need[], room: number): number[] {
  const spare = room - sum(needs.map(({ most }) => most))
  if (spare >= 0) {
    const weights = needs.map(({ kind = 'words', most }) => most * (APPETITE[kind] ?? 1))
    return needs.map(({ most }, index) => most + (spare * weights[index]!) / sum(weights))
  }
  const even = shared(needs, room, () => 1)
  const wrapped = needs.filter((need) => even.get(need)! < need.most && !APPETITE[need.kind ?? 'words'])
  const theirs = shared(wrapped, sum(wrapped.map((need) => even.get(need)!)), ({ mean }) => Math.sqrt(mean))
  return needs.map((need) => theirs.get(need) ?? even.get(need)!)
}
