import { active } from '../../basics/lookup'
import type { Campaign } from '../../records/campaign'
import type { Rules } from '../../rulebooks/rules'
import { landfallOf } from '../../sea/voyages/arrivals'
import { sailorsOf } from '../../sea/voyages/outlook'
import { phaseOf } from '../../sea/voyages/voyages'
import { standstillWords } from '../../sea/voyages/way'
import { isPinWaiting } from '../../sea/voyages/waypoints'
import { shipWords } from '../../sea/voyages/words'
import { isEnemy } from '../../ships/fleets/fleets'
import type { Concern } from './concern'

export function* voyageConcerns({ state }: Campaign, rules: Rules): Generator<Concern> {
  for (const voyage of active(state.voyages)) {
    const where = { shipId: null, page: `voyages/${voyage.id}` }
    const landfall = voyage.isNoted ? null : landfallOf(state, voyage)
    if (landfall && !isEnemy(state, landfall.ships[0]!)) {
      const text = `Arrived at ${landfall.port.name}. You can now make repairs, give shore leave and use the market.`
      const actions = [{ label: 'Mark as seen', command: { type: 'voyage.noted', voyage: voyage.id } as const }]
      yield { ...where, tone: 'good', lead: shipWords(landfall.ships), text, actions }
    }
    const isUnderWay = voyage.stage === 'sailing' && phaseOf(state, voyage) === 'under-way'
    if ((isUnderWay || landfall) && voyage.sailed[voyage.days]?.pins.some((pin) => isPinWaiting(state, pin)))
      yield {
        ...where,
        tone: 'caution',
        lead: voyage.name,
        text: 'The voyage has reached a note or encounter that you pinned.',
      }
    if (!isUnderWay) continue
    for (const ship of sailorsOf(state, voyage)) {
      const text = ship.crew.isMutinous ? null : standstillWords(ship, rules)
      if (text) yield { ...where, tone: 'harm', lead: voyage.name, text }
    }
  }
}
