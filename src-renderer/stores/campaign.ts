import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Done, History } from '@shared/bridge/campaign'
import { formatDay } from '@shared/calendar/calendar'
import type { Campaign } from '@shared/campaign/campaign'
import { applyChange } from '@shared/campaign/change'
import { active } from '@shared/campaign/lookup'
import { rulesOf } from '@shared/rulebooks/rules'

/**
 * The window's copy of the open campaign, kept in step by the changes that the main process sends.
 * Screens exist only while one is open. All of it is shallow: a deep ref makes a ledger 300 times slower to read.
 */
export const useCampaign = defineStore('campaign', () => {
  /** A new object after every change. Its ledger, log and balances are the same ones, grown in place. */
  const books = shallowRef<Campaign>(null!)
  const history = shallowRef<History>({ undo: null, redo: null })
  const state = computed(() => books.value.state)

  // Each list is rebuilt only when its own part of the state has changed.
  const byId = {
    ships: computed(() => state.value.ships),
    fleets: computed(() => state.value.fleets),
    ports: computed(() => state.value.ports),
    people: computed(() => state.value.people),
    owners: computed(() => state.value.owners),
  }

  function take(campaign: Campaign, steps: History): void {
    books.value = campaign
    history.value = steps
  }

  function apply(done: Done): void {
    const next = { ...books.value }
    applyChange(next, done.change)
    take(next, done.history)
  }

  return {
    books,
    history,
    state,
    id: computed(() => books.value.id),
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
