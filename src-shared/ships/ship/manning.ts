import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import type { Manning } from './speed'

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
}

export function manningOf({ crew, design }: Pick<Ship, 'crew' | 'design'>, rules: Rules): ShipManning {
  const aboard = crew.hands + crew.berths.length
  const listed = design.crew ?? 0
  const hasRule = listed > 0 && design.shortHanded !== 'nothing'
  const shortAt = hasRule ? Math.floor((listed * rules.ships.shortHandedPercent) / 100) : null
  const isAbandoned = listed > 0 && aboard === 0
  const isShortHanded = shortAt !== null && aboard <= shortAt
  const weaponFactor = isAbandoned ? 0 : isShortHanded ? 0.5 : 1
  return {
    aboard,
    shortAt,
    isShortHanded,
    isAbandoned,
    isOvercrowded:
      design.crew !== null && design.passengers !== null && aboard + crew.passengers > listed + design.passengers,
    rowers: aboard + Math.min(crew.rowingPassengers, crew.passengers),
    weaponFactor,
    speedFactor: design.shortHanded === 'weapons' && !isAbandoned ? 1 : weaponFactor,
  }
}
