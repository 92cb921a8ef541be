import { capitalised, hasWords } from '../../basics/text/words'
import { SLOTS } from '../../records/modifications'
import type { Ship } from '../../records/ships'
import type { ListedModification } from './catalogue'
import { summaryWords } from './effect-words'
import { obstacleTo } from './fitting'
import { slotObjection } from './slots'

export interface OfferGroup {
  title: string
  /** Why none of them can be fitted, if they share the reason. */
  reason: string | null
  modifications: ListedModification[]
}

/** Those that match a search, by slot. The ones that she can fit come first. */
export function offerGroups(ship: Ship, all: readonly ListedModification[], search: string): OfferGroup[] {
  const found = all.filter((one) => hasWords(`${one.name} ${one.slot ?? ''} ${summaryWords(one)}`, search))
  const blocked = new Set(found.filter((one) => obstacleTo(ship, one)))
  return [false, true].flatMap((isBlocked) =>
    [null, ...SLOTS].flatMap((slot): OfferGroup[] => {
      const modifications = found.filter((one) => (one.slot ?? null) === slot && blocked.has(one) === isBlocked)
      if (modifications.length === 0) return []
      const title = slot ? `${capitalised(slot)} slot` : 'General'
      if (!isBlocked) return [{ title, reason: null, modifications }]
      const [reason = null, ...others] = new Set(
        modifications.map((one) => slotObjection(ship, { ...one, name: 'this kind of modification' }, null)),
      )
      return [{ title: `${title}: cannot be fitted now`, reason: others.length === 0 ? reason : null, modifications }]
    }),
  )
}
