import { isWrecked } from '../ships/damage'
import { hullOf } from '../ships/parts'
import { creatureOf, everyone, nameOf, shipOf, type Fight } from './fight'
import type { Combatant } from './schema'

export function isOurs({ side }: Pick<Combatant, 'side'>): boolean {
  return side === 'party' || side === 'ally'
}

/** Nobody picks a quarrel with a neutral, but one may have her own with the party. */
export function isFoe(one: Combatant, other: Combatant): boolean {
  return isOurs(one) ? other.side === 'enemy' : isOurs(other)
}

export function isHiddenFrom(one: Combatant, other: Combatant): boolean {
  return other.hidden !== null && isOurs(other) !== isOurs(one)
}

/** Ships and monsters: those with a place of their own on the water. */
export function isVessel({ body }: Combatant): boolean {
  return body.kind !== 'character' && body.kind !== 'barrel'
}

/** Its hull's or its body's; null where none is kept. */
export function healthOf(fight: Fight, one: Combatant): { hp: number; max: number } | null {
  const ship = shipOf(fight, one)
  if (ship) {
    const { id, hp } = hullOf(ship)
    return hp === null ? null : { hp: hp - (ship.damage[id] ?? 0), max: hp }
  }
  const creature = creatureOf(one)
  return creature?.hp ? { hp: Math.max(0, creature.hp - creature.damage), max: creature.hp } : null
}

/** Why it is not on the water at all; null if it is. */
export function absence(fight: Fight, one: Combatant): string | null {
  if (one.isWaiting) return 'yet to appear'
  if (one.exit === 'escaped') return 'away'
  const ship = shipOf(fight, one)
  if (!ship) return one.body.kind === 'monster' && healthOf(fight, one)?.hp === 0 ? 'slain' : null
  if (ship.archived) return 'out of the campaign'
  return ship.destroyed ? 'destroyed' : ship.fate === 'lost' ? 'sunk' : null
}

/** Why it takes no turn; null if it does. A wreck's people still can. */
export function idleness(fight: Fight, one: Combatant): string | null {
  return absence(fight, one) ?? (one.exit === 'struck' ? 'out of the fight, having struck' : null)
}

export function idleObjection(fight: Fight, one: Combatant): string | null {
  const why = idleness(fight, one)
  return why && `${nameOf(fight, one)} is ${why}.`
}

export function absentObjection(fight: Fight, one: Combatant): string | null {
  const why = absence(fight, one)
  return why && `${nameOf(fight, one)} is ${why}.`
}

export function hiddenObjection(fight: Fight, one: Combatant, target: Combatant): string | null {
  return isHiddenFrom(one, target) ? `${nameOf(fight, target)} is hidden. Scan for her first.` : null
}

/** Still something to reckon with. */
export function isFighting(fight: Fight, one: Combatant): boolean {
  if (!isVessel(one) || idleness(fight, one)) return false
  const ship = shipOf(fight, one)
  return !ship || !isWrecked(ship)
}

/** Distances are given from her, and latecomers are placed by her. */
export function flagshipOf(fight: Fight): Combatant | undefined {
  const vessels = everyone(fight).filter((one) => isVessel(one) && !one.isWaiting)
  return vessels.find(({ side }) => side === 'party') ?? vessels.find(isOurs) ?? vessels[0]
}

/** Whom it is lashed to, as boarder or boarded. */
export function lashedTo(fight: Fight, one: Combatant): Combatant | undefined {
  if (isRestrained(fight, one)) return fight.encounter.combatants[one.boardedById!]
  return everyone(fight).find((other) => other.boardedById === one.id && !absence(fight, other))
}

/** A boarder who has struck holds nobody. */
export function isRestrained(fight: Fight, one: Combatant): boolean {
  return one.boardedById !== null && !idleness(fight, fight.encounter.combatants[one.boardedById]!)
}

/** By the terms on which it gives up. */
export function hasHadEnough(fight: Fight, one: Combatant): boolean {
  const health = healthOf(fight, one)
  const isBeaten = health !== null && health.hp > 0 && health.hp * 100 <= health.max * one.yieldsAt
  return isBeaten || (one.yieldsWhenBoarded && isRestrained(fight, one))
}

/** One side has nobody left to fight, or the other side's time is up. */
export function isDecided(fight: Fight): boolean {
  const { round, lastRound } = fight.encounter
  const able = everyone(fight).filter((one) => isFighting(fight, one))
  return round > (lastRound ?? Infinity) || !able.some(isOurs) || !able.some(({ side }) => side === 'enemy')
}
