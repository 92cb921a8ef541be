import { Combatant } from '../../records/encounters'
import { everyone, nameOf, shipOf, type Fight } from './fight'
import { isRestrained } from './lashings'
import { healthOf, idleness, isFighting, isOurs, isVessel } from './standing'

/** Whether it meets its own terms for surrender. */
export function hasHadEnough(fight: Fight, one: Combatant): boolean {
  const health = healthOf(fight, one)
  const isBeaten = health !== null && health.hp > 0 && health.hp * 100 <= health.max * one.yieldsAt
  return isBeaten || (one.yieldsWhenBoarded && isRestrained(fight, one))
}

/** If it has had enough, a ship strikes and a monster makes off. Returns a line for the log, or null. */
export function giveUp(fight: Fight, one: Combatant): string | null {
  if (!isVessel(one) || idleness(fight, one) || !hasHadEnough(fight, one)) return null
  one.exit = shipOf(fight, one) ? 'struck' : 'escaped'
  return `${nameOf(fight, one)} ${one.exit === 'struck' ? 'strikes her colours' : 'has had enough, and withdraws'}.`
}

/** One side has nobody left to fight, or the other side's time is up. */
export function isDecided(fight: Fight): boolean {
  const { round, lastRound } = fight.encounter
  const able = everyone(fight).filter((one) => isFighting(fight, one))
  return round > (lastRound ?? Infinity) || !able.some(isOurs) || !able.some(({ side }) => side === 'enemy')
}
