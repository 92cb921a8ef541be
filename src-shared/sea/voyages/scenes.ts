import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import { isOn, type Rules } from '../../rulebooks/rules'
import { daysAhead, sailorsOf } from './outlook'
import { memberIndex } from './sailing-day'

/** The ships that can still play the next day's hazard as a crew scene. */
export function shipsForScene(state: State, voyage: Voyage, rules: Rules): Ship[] {
  const [day] = daysAhead(state, voyage, rules)
  if (!day?.hazard || !isOn(rules, 'crew-scenes')) return []
  return sailorsOf(state, voyage).filter((ship) => !day.plan?.ships[memberIndex(voyage, ship)]?.isScene)
}
