import { Combatant } from '../../records/encounters'
import { namesOf, shipOf, everyone, type Fight } from '../encounters/fight'
import { isFighting, isOurs } from '../encounters/standing'
import { partsOf } from '../../ships/ship/parts'

export function takingPart(fight: Fight, withLatecomers: boolean): Combatant[] {
  return everyone(fight).filter((one) => isFighting(fight, withLatecomers ? { ...one, isWaiting: false } : one))
}

/** Why its odds cannot be worked out; null if they can. */
export function weighingFault(fight: Fight, withLatecomers: boolean): string | null {
  const able = takingPart(fight, withLatecomers)
  if (!able.some(isOurs)) return "There is nobody to fight on the party's side."
  return able.some(({ side }) => side === 'enemy') ? null : 'There is no enemy to fight.'
}

/** Some designs come with no weapons, which makes the odds look better than the GM means. Empty if every ship has some. */
export function unarmedWords(fight: Fight, withLatecomers: boolean): string {
  const unarmed = takingPart(fight, withLatecomers).filter((one) => {
    const ship = shipOf(fight, one)
    return ship && !partsOf(ship).some(({ kind }) => kind === 'weapon')
  })
  return unarmed.length === 0 ? '' : `${namesOf(fight, unarmed)} ${unarmed.length === 1 ? 'has' : 'have'} no weapons.`
}
