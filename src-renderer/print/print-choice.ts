import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type WritableComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Named } from '@shared/campaign/lookup'
import { LAYOUT_NAMES, LAYOUTS, type LayoutName } from '@shared/print/layouts'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '../stores/campaign'

interface PrintChoice {
  layout: Ref<LayoutName>
  /** The ships that the layout lets the GM tick, and the ids of those ticked. */
  ships: ComputedRef<Ship[]>
  ticked: WritableComputedRef<ReadonlySet<string>>
  /** The same for a layout with a subject of its own. */
  subjects: ComputedRef<Named[]>
  of: WritableComputedRef<string | undefined>
  /** For a ledger, as it is typed. */
  filter: Ref<{ since: string; until: string; category: string | null; search: string }>
}

/** What is to be printed. It starts from the route: `?ship=ID`, `?fleet=ID`, `?layout=NAME`, or `?NAME=ID` for both. */
export function usePrintChoice(): PrintChoice {
  const campaign = useCampaign()
  const route = useRoute()
  const layout = ref<LayoutName>('card')
  const changed = shallowRef<ReadonlySet<string> | null>(null)
  const picked = ref<Partial<Record<LayoutName, string>>>({})
  const filter: PrintChoice['filter'] = ref(null!)
  const routed = computed(() => LAYOUT_NAMES.find((name) => name in route.query || name === route.query.layout))
  const routedId = computed(() => routed.value && route.query[routed.value]?.toString())

  watch(
    () => route.fullPath,
    () => {
      layout.value = routed.value ?? 'card'
      changed.value = null
      const given = (key: string): string => route.query[key]?.toString() ?? ''
      filter.value = {
        since: given('since'),
        until: given('until'),
        category: given('category') || null,
        search: given('search'),
      }
      picked.value = routedId.value ? { [layout.value]: routedId.value } : {}
    },
    { immediate: true },
  )

  const ships = computed(() =>
    campaign.ships.filter((ship) => LAYOUTS[layout.value].offers?.(campaign.state, ship) ?? true),
  )
  const subjects = computed(() => LAYOUTS[layout.value].subject?.choices(campaign.books) ?? [])

  function isTicked({ id, fleetId }: Ship): boolean {
    if (changed.value) return changed.value.has(id)
    const { ship = routedId.value && campaign.state.ships[routedId.value]?.id, fleet } = route.query
    return ship ? id === ship : !fleet || fleetId === fleet
  }

  return {
    layout,
    ships,
    ticked: computed({
      get: () => new Set(ships.value.filter(isTicked).map(({ id }) => id)),
      set: (ids) => (changed.value = ids),
    }),
    subjects,
    filter,
    of: computed({
      get: () => (subjects.value.find(({ id }) => id === picked.value[layout.value]) ?? subjects.value[0])?.id,
      set: (id) => (picked.value = { ...picked.value, [layout.value]: id }),
    }),
  }
}
