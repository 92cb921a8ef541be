import { computed, shallowRef, watch, type WritableComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import { useCampaign } from '../stores/campaign'

/** The ids of the ships to print: at first the route's `ship` or `fleet`, or else all of them. */
export function useChosenShips(): WritableComputedRef<ReadonlySet<string>> {
  const campaign = useCampaign()
  const route = useRoute()
  const ticked = shallowRef<ReadonlySet<string> | null>(null)
  watch(
    () => route.fullPath,
    () => (ticked.value = null),
  )

  return computed({
    get() {
      const { ship, fleet } = route.query
      const chosen = campaign.ships.filter(({ id, fleetId }) => {
        if (ticked.value) return ticked.value.has(id)
        return ship ? id === ship : !fleet || fleetId === fleet
      })
      return new Set(chosen.map(({ id }) => id))
    },
    set: (ids) => (ticked.value = ids),
  })
}
