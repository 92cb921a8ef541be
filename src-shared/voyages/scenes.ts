import type { State } from '../campaign/state'
import { isOn, type Rules } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import { daysAhead, sailorsOf } from './outlook'
import { placeOf } from './passage'
import type { Voyage } from './schema'

/** The ships that can still play the next day's hazard as a crew scene. */
export function shipsForScene(state: State, voyage: Voyage, rules: Rules): Ship[] {
  const [day] = daysAhead(state, voyage, rules)
  if (!day?.hazard || !isOn(rules, 'tairos')) return []
  return sailorsOf(state, voyage).filter((ship) => !day.plan?.ships[placeOf(voyage, ship)]?.isScene)
}
