import { angleBetween } from '../../basics/compass'
import type { Combatant } from '../../records/encounters'
import { effectOn } from '../encounters/effects'
import { combatant, nameOf, type Fight } from '../encounters/fight'
import { bearingBetween } from '../encounters/ranges'
import { isFighting } from '../encounters/standing'

/** The ship that holds her, for as long as it can fight. */
export function holderOf(fight: Fight, one: Combatant): Combatant | null {
  const id = effectOn(fight, one, 'held')?.until?.id
  const holder = id === undefined ? null : combatant(fight, id)
  return holder && isFighting(fight, holder) ? holder : null
}

/** Why she cannot move on a heading; null if she can. Away is more than a right angle from her holder. */
export function heldFault(fight: Fight, one: Combatant, heading: number): string | null {
  const holder = holderOf(fight, one)
  if (!holder || angleBetween(heading, bearingBetween(fight, one, holder)) <= 90) return null
  return `${nameOf(fight, one)} is held, and cannot move away from ${nameOf(fight, holder)}. Break the hold first.`
}
