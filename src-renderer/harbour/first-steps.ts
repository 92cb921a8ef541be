import type { Ref } from 'vue'
import { useCampaign } from '../stores/campaign'
import { preference } from '../stores/preferences'

/** The steps begin when the Harbour is seen with no ship ever added, so a campaign under way never has them. */
export function firstStepsPreference(): Ref<'not-begun' | 'shown' | 'done'> {
  return preference(`first-steps:${useCampaign().id}`, 'not-begun')
}
