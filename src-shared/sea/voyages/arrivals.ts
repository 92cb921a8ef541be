import { active } from '../../basics/lookup'
import type { Port } from '../../records/ports'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import type { Rules } from '../../rulebooks/rules'
import { portOf } from '../../ships/ports/ports'
import type { Due } from '../../time/day'
import { outlookOf, sailorsOf } from './outlook'
import { destinationOf } from './route'
import { campaignDayOf } from './voyages'
import { placeName, shipWords } from './words'

/** The ships that it brought to port, for as long as they stay there. */
export function landfallOf(state: State, voyage: Voyage): { port: Port; ships: Ship[] } | null {
  if (voyage.stage !== 'arrived') return null
  const ships = voyage.members.flatMap(({ shipId, landfalls, left }) => {
    const ship = state.ships[shipId]!
    const isThere = ship.landfalls === landfalls + 1 && portOf(state, ship)?.id === destinationOf(voyage).portId
    return isThere && !left && !ship.archived ? [ship] : []
  })
  return ships[0] ? { port: portOf(state, ships[0])!, ships } : null
}

export function* voyagesDue(state: State, rules: Rules): Generator<Due> {
  for (const voyage of active(state.voyages)) {
    if (voyage.stage !== 'sailing') continue
    const { arrival } = outlookOf(state, voyage, rules)
    const text = `${shipWords(sailorsOf(state, voyage))}: expected at ${placeName(state, destinationOf(voyage), 'the end of her route')}`
    if (arrival !== null) yield { day: campaignDayOf(state, voyage, arrival), text }
  }
}
