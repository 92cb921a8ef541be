import { sum } from '../money/money'

/** What to expect of something that dice decide. Four trials in five fall from `low` to `high`. */
export interface Spread {
  mean: number
  low: number
  high: number
}

export function spreadOf(trials: readonly number[]): Spread {
  const sorted = trials.toSorted((a, b) => a - b)
  const tenth = Math.floor(sorted.length / 10)
  return { mean: sum(sorted) / sorted.length, low: sorted[tenth]!, high: sorted[sorted.length - 1 - tenth]! }
}
