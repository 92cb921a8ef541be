import { computed, ref, type ComputedRef, type Ref } from 'vue'
import { hasWords } from '@shared/basics/text/words'
import { ITEM_KINDS } from '@shared/records/cargo'
import { itemsOnOffer, type ListedItem } from '@shared/ships/cargo/catalogue'
import { useCampaign } from '../stores/campaign'

export const SHELVES: Record<ListedItem['kind'], string> = {
  material: 'Materials',
  shot: 'Shot and powder',
  gear: 'Gear',
  'hand-weapon': 'Hand weapons',
  'trade-good': 'Trade goods',
  other: 'Other things',
}

/** The goods on offer, by shelf with the GM's own first, as a search narrows them. */
export function useGoods(): { search: Ref<string>; shelves: ComputedRef<{ title: string; items: ListedItem[] }[]> } {
  const campaign = useCampaign()
  const search = ref('')
  const shelves = computed(() => {
    const found = itemsOnOffer(campaign.state, campaign.rules).filter((item) =>
      hasWords(`${item.name} ${SHELVES[item.kind]}`, search.value),
    )
    return [
      { title: 'Your own', items: found.filter(({ isOwn }) => isOwn) },
      ...ITEM_KINDS.map((kind) => ({
        title: SHELVES[kind],
        items: found.filter((item) => item.kind === kind && !item.isOwn),
      })),
    ].filter(({ items }) => items.length > 0)
  })
  return { search, shelves }
}
