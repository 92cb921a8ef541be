import { computed, type ComputedRef } from 'vue'
import { ledgerIndexOf } from '@shared/ships/ledger/ledger-index'
import { useCampaign } from '../stores/campaign'

/** Every ship and owner. */
export function useHolders(): ComputedRef<{ id: string; name: string }[]> {
  const campaign = useCampaign()
  return computed(() => [...campaign.ships, ...campaign.owners])
}

/** The categories in use. The list stays the same one until they change, so that booking redraws no field. */
export function useCategories(): ComputedRef<string[]> {
  const campaign = useCampaign()
  return computed((earlier) => {
    const categories = ledgerIndexOf(campaign.whole.ledger).categories()
    return earlier?.join('\n') === categories.join('\n') ? earlier : categories
  })
}
