import { clamp } from '../basics/numbers'
import type { Campaign } from '../records/campaign'
import { preview, type Decided } from './decide'

/** Long commands vary less, so they need fewer trials: each gets about this many steps of working in all. */
const STEP_BUDGET = 1500
const TRIALS = { least: 10, most: 100 }

/** Many outcomes of a command whose preview is an estimate, to take a mean and a range from. */
export function possibleOutcomes(campaign: Campaign, command: unknown, first: Decided): Decided[] {
  const steps = first.change.log[0]!.details.length + 1
  const count = clamp(Math.floor(STEP_BUDGET / steps), TRIALS.least, TRIALS.most)
  const others = Array.from({ length: count - 1 }, (_, place) => preview(campaign, command, place + 1))
  return [first, ...others.filter((one) => one.kind === 'change')]
}
