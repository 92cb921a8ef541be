import { angleBetween } from '../../basics/compass'
import { feet } from '../../basics/text/measures'
import type { Combatant } from '../../records/encounters'
import type { ShipAction } from '../../ships/modifications/ship-actions'
import { everyone, nameOf, vesselOf, type Fight } from '../encounters/fight'
import { bearingBetween, rangeBetween } from '../encounters/ranges'
import { absence, isFoe } from '../encounters/standing'

/** A cone is as wide as it is long, which is this many degrees to each side. */
const HALF_CONE = 26.6

export const isAimed = ({ area }: Pick<ShipAction, 'area'>): boolean => area === 'cone' || area === 'target'

export function rangeFault(fight: Fight, one: Combatant, action: ShipAction, target: Combatant): string | null {
  const range = rangeBetween(fight, one, target)
  if (action.feet === null || range <= action.feet) return null
  return `${nameOf(fight, target)} is ${feet(range)} away, and ${action.name} reaches ${feet(action.feet)}`
}

/** A cone catches friend and foe, but nobody on her own deck. Without a map it catches only its target and those aboard. */
export function caughtBy(fight: Fight, one: Combatant, action: ShipAction, target: Combatant | undefined): Combatant[] {
  if (action.area === 'none' || (isAimed(action) && !target)) return []
  if (action.area === 'target') return [target!]
  const isInCone = (other: Combatant): boolean => {
    const deck = vesselOf(fight, other)
    if (deck.id === one.id) return false
    if (deck.id === vesselOf(fight, target!).id) return true
    if (!fight.encounter.hasMap || deck.underId !== null || rangeFault(fight, one, action, other)) return false
    return angleBetween(bearingBetween(fight, one, other), bearingBetween(fight, one, target!)) <= HALF_CONE
  }
  const isAround = (other: Combatant): boolean => isFoe(one, other) && !rangeFault(fight, one, action, other)
  return everyone(fight).filter(
    (other) =>
      other.body.kind !== 'barrel' &&
      !absence(fight, other) &&
      (action.area === 'cone' ? isInCone(other) : isAround(other)),
  )
}
