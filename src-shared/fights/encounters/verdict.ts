import { Combatant } from '../../records/encounters'
import { everyone, nameOf, shipOf, type Fight } from './fight'
import { isRestrained } from './lashings'
import { healthOf, idleness, isFighting, isOurs, isVessel, vesselsMet } from './standing'

/** Whether it meets its own terms for surrender. */
export function hasHadEnough(fight: Fight, one: Combatant): boolean {
  const health = healthOf(fight, one)
  const isBeaten = health !== null && health.hp > 0 && health.hp * 100 <= health.max * one.yieldsAt
  return isBeaten || (one.yieldsWhenBoarded && isRestrained(fight, one))
}

/** If it has had enough, a ship surrenders and a monster flees. Returns a line for the log, or null. */
export function giveUp(fight: Fight, one: Combatant): string | null {
  if (!isVessel(one) || idleness(fight, one) || !hasHadEnough(fight, one)) return null
  one.exit = shipOf(fight, one) ? 'struck' : 'escaped'
  return `${nameOf(fight, one)} ${one.exit === 'struck' ? 'surrenders' : 'gives up and flees'}.`
}

/** The enemies who have appeared, prizes among them. With none, the neutrals count as the opponents. */
function opponentsOf(fight: Fight): Combatant[] {
  const met = vesselsMet(fight)
  const enemies = met.filter(({ side, captorId }) => side === 'enemy' || captorId !== null)
  return enemies.length > 0 ? enemies : met.filter((one) => !isOurs(one))
}

/** One side has nobody left to fight, or the other side's time is up. */
export function isDecided(fight: Fight): boolean {
  const { round, lastRound } = fight.encounter
  if (round > (lastRound ?? Infinity)) return true
  const opponents = opponentsOf(fight)
  const isBeaten = (side: Combatant[]): boolean => !side.some((one) => isFighting(fight, one))
  return (
    opponents.length > 0 &&
    (isBeaten(everyone(fight).filter(isOurs)) || isBeaten(opponents.filter((one) => !isOurs(one))))
  )
}
