import { computed, type ComputedRef } from 'vue'
import type { Command } from '@shared/campaign/commands'
import { preview, type Decided } from '@shared/campaign/decide'
import { unproxied } from './bridge'
import { useCampaign } from './campaign'

/** Neither is set while the form is not yet filled in. */
export interface Preview {
  outcome?: Decided
  refusal?: string
  canOverrule?: boolean
}

/** What a command would do now, by the rule that will do it. */
export function previewOf(command: Command | null): Preview {
  if (!command) return {}
  const decision = preview(useCampaign().whole, unproxied(command))
  return decision.kind === 'refusal'
    ? { refusal: decision.message, canOverrule: decision.canOverrule }
    : { outcome: decision }
}

export function usePreview(command: () => Command | null): ComputedRef<Preview> {
  return computed(() => previewOf(command()))
}
