import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import type { Manning } from './speed'
import { actionsOf } from './actions'
import { faresOf } from '../crew/fares'

export interface ShipManning extends Manning {
  /** Sailors and named people together. */
  aboard: number
  /** She is short-handed with this many or fewer; null if she has no such rule. */
  shortAt: number | null
  isShortHanded: boolean
  isAbandoned: boolean
  /** More are aboard than her crew and passengers together. No rule follows from it. */
  isOvercrowded: boolean
  weaponFactor: number
  /** Her actions in a turn; null if her design does not count them. */
  actions: number | null
}

/** A ship that counts actions is short-handed once she has lost one. */
function shortHandedAt({ actionCrew, crew, shortHanded }: Ship['design'], rules: Rules): number | null {
  if (actionCrew?.length) return actionCrew.at(-1)! > 0 ? actionCrew.at(-1)! - 1 : null
  return crew && shortHanded !== 'nothing' ? Math.floor((crew * rules.ships.shortHandedPercent) / 100) : null
}

export function manningOf(ship: Pick<Ship, 'crew' | 'design' | 'fittings'>, rules: Rules): ShipManning {
  const { crew, design } = ship
  const aboard = crew.hands + crew.berths.length
  const listed = design.crew ?? 0
  const actions = actionsOf(ship)
  const shortAt = shortHandedAt(design, rules)
  const isAbandoned = listed > 0 && aboard === 0
  const isShortHanded = shortAt !== null && aboard <= shortAt
  const weaponFactor = isAbandoned || actions === 0 ? 0 : isShortHanded && actions === null ? 0.5 : 1
  return {
    aboard,
    shortAt,
    isShortHanded,
    isAbandoned,
    isOvercrowded:
      design.crew !== null &&
      design.passengers !== null &&
      aboard + faresOf({ crew }, rules).room > listed + design.passengers,
    rowers: aboard + Math.min(crew.rowingPassengers, crew.passengers),
    weaponFactor,
    actions,
    speedFactor: design.shortHanded === 'weapons' && weaponFactor > 0 ? 1 : weaponFactor,
  }
}
