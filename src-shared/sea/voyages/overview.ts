import { counted } from '../../basics/text/words'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import { rulesOf } from '../../rulebooks/rules'
import { outlookOf } from './outlook'
import { destinationOf, lengthOf, milesMade, milesToGo, positionOn } from './route'
import { phaseOf, shipsNamed, type Phase } from './voyages'
import { milesWords, placeName } from './words'

export const PHASE_WORDS: Record<Phase, string> = {
  planned: 'Planned',
  'under-way': 'Under way',
  stopped: 'Stopped',
  arrived: 'Arrived',
  ended: 'Ended',
}

/** "120 miles to Port Ember" */
export function progressWords(state: State, voyage: Voyage): string {
  const phase = phaseOf(state, voyage)
  if (phase === 'planned') return milesWords(lengthOf(voyage))
  if (phase === 'arrived' || phase === 'ended')
    return `${milesWords(milesMade(voyage))} in ${counted(voyage.days, 'day')}`
  return `${milesWords(milesToGo(voyage))} to ${placeName(state, destinationOf(voyage), 'go')}`
}

/** A voyage as `show --json` gives it. */
export function voyageOverview(state: State, voyage: Voyage): object {
  const { id, name, origin, route, days, percentSaved, sailed, prepared } = voyage
  return {
    id,
    name,
    status: phaseOf(state, voyage),
    ships: shipsNamed(state, voyage).map((ship) => ship.name),
    from: placeName(state, origin),
    to: placeName(state, destinationOf(voyage)),
    miles: lengthOf(voyage),
    milesToGo: milesToGo(voyage),
    at: positionOn(voyage),
    days,
    expectedDays: outlookOf(state, voyage, rulesOf(state)).arrival,
    percentSaved,
    route,
    prepared,
    log: Object.values(sailed),
  }
}
