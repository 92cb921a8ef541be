import { defineStore } from 'pinia'
import { computed, ref, watch, type ComputedRef } from 'vue'
import { readDate } from '@shared/basics/calendar/read-date'
import { attempt, type Result } from '@shared/basics/refusal'
import { LedgerView, type LedgerFilter } from '@shared/ships/ledger/view'
import { useCampaign } from '../stores/campaign'

const blank = (): Record<'shipId' | 'ownerId' | 'category', string | null> &
  Record<'since' | 'until' | 'text', string> => ({
  shipId: null,
  ownerId: null,
  category: null,
  since: '',
  until: '',
  text: '',
})

/** The Ledger screen's filter, which its entries, its charts and its export share. */
export const useLedgerFilter = defineStore('ledger-filter', () => {
  const campaign = useCampaign()
  const form = ref(blank())
  const clear = (): void => void (form.value = blank())
  watch(() => campaign.whole?.id, clear)

  function dayOf(typed: string): Result<number | null> {
    return attempt(() => (typed.trim() ? readDate(campaign.state.calendar, campaign.state.day, typed) : null))
  }
  const dates = computed(() => [dayOf(form.value.since), dayOf(form.value.until)])

  return {
    form,
    clear,
    isSet: computed(() => Object.values(form.value).some(Boolean)),
    dateFault: computed(() => dates.value.find((date) => !date.ok)?.message),
    filter: computed((): LedgerFilter => {
      const { shipId, ownerId, category, text } = form.value
      const [since, until] = dates.value.map((date) => (date.ok ? date.value : null))
      // Undoing can take away the very ship or owner that is chosen.
      const { ships, owners } = campaign.state
      return { shipId: ships[shipId ?? '']?.id, ownerId: owners[ownerId ?? '']?.id, category, since, until, text }
    }),
  }
})

/** The latest few outlive their screens, so that coming back to the ledger or its charts does not read it again. */
let latest: { key: string; ledger: unknown; view: LedgerView }[] = []
const VIEWS_KEPT = 4

/** The entries that pass a filter. The ledger is read again only for another filter, not for another entry. */
export function useLedgerView(filter: () => LedgerFilter): ComputedRef<{ view: LedgerView }> {
  const campaign = useCampaign()
  return computed(() => {
    const { whole, state } = campaign
    const wanted = filter()
    const names = wanted.text
      ? [state.ships, state.owners].flatMap((things) => Object.values(things).map(({ name }) => name))
      : []
    const given = Object.entries(wanted).filter(([, value]) => value != null && value !== '')
    const key = JSON.stringify([given, state.ships[wanted.shipId ?? '']?.chestId, names])
    latest = latest.filter(({ ledger }) => ledger === whole.ledger)
    const kept = latest.find((one) => one.key === key) ?? {
      key,
      ledger: whole.ledger,
      view: new LedgerView(whole, wanted),
    }
    latest = [kept, ...latest.filter((one) => one !== kept)].slice(0, VIEWS_KEPT)
    // The view grows in place, so it is a new wrapper that tells Vue of the change.
    return { view: kept.view.catchUp(whole) }
  })
}
