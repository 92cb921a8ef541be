import { effectScope, type EffectScope } from 'vue'
import { useCampaign } from '../stores/campaign'

/** Makes a review's state once for the open campaign, so that it outlasts a visit to another screen. */
export function keptReview<Review>(make: () => Review): () => Review {
  let kept: { campaignId: unknown; scope: EffectScope; review: Review } | undefined
  return () => {
    const campaignId = useCampaign().id
    if (!kept || kept.campaignId !== campaignId) {
      kept?.scope.stop()
      const scope = effectScope(true)
      kept = { campaignId, scope, review: scope.run(make)! }
    }
    return kept.review
  }
}
