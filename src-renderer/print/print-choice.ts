import { computed, ref, shallowRef, watch, type ComputedRef, type Ref, type WritableComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import type { Named } from '@shared/basics/lookup'
import { LAYOUT_NAMES, LAYOUTS, type LayoutName } from '@shared/papers/print/layouts'
import { isWithheld } from '@shared/papers/print/ships'
import type { Ship } from '@shared/records/ships'
import { useCampaign } from '../stores/campaign'
import { usePrintOptions } from './print-options'

interface PrintChoice {
  layout: Ref<LayoutName>
  options: ReturnType<typeof usePrintOptions>
  /** The ships that the layout lets the GM tick, and the ids of those ticked. */
  ships: ComputedRef<Ship[]>
  ticked: WritableComputedRef<ReadonlySet<string>>
  /** What is chosen, for a layout that is not of ships. */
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
  const options = usePrintOptions(layout)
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
  const subjects = computed(() => LAYOUTS[layout.value].subject?.choices(campaign.whole) ?? [])

  const maySee = (ship: Ship): boolean => !isWithheld(campaign.state, ship, options.value)

  // A ship that the players have not met is in their copy only if the GM ticks her for it.
  watch(
    () => options.value.players,
    () => {
      const was = changed.value
      if (was)
        changed.value = new Set(ships.value.filter((ship) => was.has(ship.id) && maySee(ship)).map(({ id }) => id))
    },
    { flush: 'sync' },
  )

  function isTicked(one: Ship): boolean {
    if (changed.value) return changed.value.has(one.id)
    const { ship = routedId.value && campaign.state.ships[routedId.value]?.id, fleet } = route.query
    return ship ? one.id === ship : fleet ? one.fleetId === fleet : maySee(one)
  }

  return {
    layout,
    options,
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
