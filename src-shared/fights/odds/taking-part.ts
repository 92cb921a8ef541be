import { Combatant } from '../../records/encounters'
import { everyone, type Fight } from '../encounters/fight'
import { isFighting, isOurs } from '../encounters/standing'

export function takingPart(fight: Fight, withLatecomers: boolean): Combatant[] {
  return everyone(fight).filter((one) => isFighting(fight, withLatecomers ? { ...one, isWaiting: false } : one))
}

/** Why its odds cannot be worked out; null if they can. */
export function weighingFault(fight: Fight, withLatecomers: boolean): string | null {
  const able = takingPart(fight, withLatecomers)
  if (!able.some(isOurs)) return "There is nobody to fight on the party's side."
  return able.some(({ side }) => side === 'enemy') ? null : 'There is no enemy to fight.'
}
