import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { formatDay } from '@shared/basics/calendar/calendar'
import { active } from '@shared/basics/lookup'
import type { Done, History } from '@shared/campaign/bridge/campaign'
import type { Campaign } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'
import { rulesOf } from '@shared/rulebooks/rules'

/**
 * The window's copy of the open campaign, kept in step by the changes that the main process sends.
 * Screens exist only while one is open. All of it is shallow: a deep ref makes a ledger 300 times slower to read.
 */
export const useCampaign = defineStore('campaign', () => {
  /** A new object after every change. Its ledger, log and balances are the same ones, grown in place. */
  const whole = shallowRef<Campaign>(null!)
  const history = shallowRef<History>({ undo: null, redo: null })
  const state = computed(() => whole.value.state)

  // Each list is rebuilt only when its own part of the state has changed.
  const byId = {
    ships: computed(() => state.value.ships),
    fleets: computed(() => state.value.fleets),
    ports: computed(() => state.value.ports),
    people: computed(() => state.value.people),
    owners: computed(() => state.value.owners),
  }

  function take(campaign: Campaign, steps: History): void {
    whole.value = campaign
    history.value = steps
  }

  function apply(done: Done): void {
    const next = { ...whole.value }
    applyChange(next, done.change)
    take(next, done.history)
  }

  return {
    whole,
    history,
    state,
    id: computed(() => whole.value.id),
    rules: computed(() => rulesOf(state.value)),
    today: computed(() => formatDay(state.value.calendar, state.value.day)),
    ships: computed(() => active(byId.ships.value)),
    fleets: computed(() => active(byId.fleets.value)),
    ports: computed(() => active(byId.ports.value)),
    people: computed(() => active(byId.people.value)),
    owners: computed(() => active(byId.owners.value)),
    take,
    apply,
  }
})
