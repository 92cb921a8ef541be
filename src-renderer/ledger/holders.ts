import { computed, type ComputedRef } from 'vue'
import { booksOf } from '@shared/ledger/books'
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
    const categories = booksOf(campaign.books.ledger).categories()
    return earlier?.join('\n') === categories.join('\n') ? earlier : categories
  })
}
