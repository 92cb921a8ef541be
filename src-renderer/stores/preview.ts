import { computed, type ComputedRef } from 'vue'
import { spreadOf, type Spread } from '@shared/basics/dice/spread'
import type { Command } from '@shared/campaign/commands'
import { preview, type Decided } from '@shared/campaign/decide'
import { possibleOutcomes } from '@shared/campaign/estimate'
import { unproxied } from './bridge'
import { useCampaign } from './campaign'
import { refusalWords } from './refusal-words'

/** Neither is set while the form is not yet filled in. */
export interface Preview {
  outcome?: Decided
  refusal?: string
  canOverrule?: boolean
}

/** Other possible results of each outcome that depends on dice. They are worked out when a form first asks. */
const estimates = new WeakMap<Decided, () => Decided[]>()

/** What a command would do now, by the rule that will do it. */
export function previewOf(command: Command | null): Preview {
  if (!command) return {}
  const [campaign, sent] = [useCampaign().whole, unproxied(command)]
  const outcome = preview(campaign, sent)
  if (outcome.kind === 'refusal') return { refusal: refusalWords(outcome), canOverrule: outcome.canOverrule }
  let possible: Decided[] | undefined
  if (outcome.isEstimate) estimates.set(outcome, () => (possible ??= possibleOutcomes(campaign, sent, outcome)))
  return { outcome }
}

/** A form must say "about" of any number that it takes from such an outcome. */
export const isEstimate = (outcome: Decided | undefined): boolean => outcome !== undefined && estimates.has(outcome)

/** The mean and range of one number of an estimate. Null if the outcome is certain. */
export function spreadIn(outcome: Decided, measure: (possible: Decided) => number): Spread | null {
  const possible = estimates.get(outcome)?.()
  return possible ? spreadOf(possible.map(measure)) : null
}

export function usePreview(command: () => Command | null): ComputedRef<Preview> {
  return computed(() => previewOf(command()))
}
