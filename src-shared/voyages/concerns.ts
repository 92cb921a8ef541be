import type { Concern } from '../attention/concern'
import type { Campaign } from '../campaign/campaign'
import { active } from '../campaign/lookup'
import type { State } from '../campaign/state'
import { isEnemy } from '../fleets/fleets'
import type { Port } from '../ports/schema'
import { portOf } from '../ports/ports'
import type { Rules } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import type { Due } from '../time/due'
import { outlookOf, sailorsOf } from './outlook'
import { destinationOf } from './route'
import type { Voyage } from './schema'
import { dayOf, phaseOf } from './voyages'
import { standstillWords } from './way'
import { placeName, shipWords } from './words'

/** The ships that it brought to port, for as long as they lie there. */
export function landfallOf(state: State, voyage: Voyage): { port: Port; ships: Ship[] } | null {
  if (voyage.stage !== 'arrived') return null
  const ships = voyage.members.flatMap(({ shipId, landfalls, left }) => {
    const ship = state.ships[shipId]!
    const isThere = ship.landfalls === landfalls + 1 && portOf(state, ship)?.id === destinationOf(voyage).portId
    return isThere && !left && !ship.archived ? [ship] : []
  })
  return ships[0] ? { port: portOf(state, ships[0])!, ships } : null
}

export function* voyageConcerns({ state }: Campaign, rules: Rules): Generator<Concern> {
  for (const voyage of active(state.voyages)) {
    const where = { shipId: null, page: `voyages/${voyage.id}` }
    const landfall = voyage.isNoted ? null : landfallOf(state, voyage)
    if (landfall && !isEnemy(state, landfall.ships[0]!)) {
      const text = `Arrived at ${landfall.port.name}. See to repairs, shore leave and the market.`
      const actions = [{ label: 'Noted', command: { type: 'voyage.noted', voyage: voyage.id } as const }]
      yield { ...where, tone: 'good', lead: shipWords(landfall.ships), text, actions }
    }
    const isUnderWay = voyage.stage === 'sailing' && phaseOf(state, voyage) === 'under-way'
    if ((isUnderWay || landfall) && voyage.sailed[voyage.days]?.pins.length)
      yield { ...where, tone: 'caution', lead: voyage.name, text: 'She has come to what you pinned.' }
    if (!isUnderWay) continue
    for (const ship of sailorsOf(state, voyage)) {
      const text = ship.crew.isMutinous ? null : standstillWords(ship, rules)
      if (text) yield { ...where, tone: 'harm', lead: voyage.name, text }
    }
  }
}

export function* voyagesDue(state: State, rules: Rules): Generator<Due> {
  for (const voyage of active(state.voyages)) {
    if (voyage.stage !== 'sailing') continue
    const { arrival } = outlookOf(state, voyage, rules)
    const text = `${shipWords(sailorsOf(state, voyage))}: due at ${placeName(state, destinationOf(voyage), 'the end of her course')}`
    if (arrival !== null) yield { day: dayOf(state, voyage, arrival), text }
  }
}
