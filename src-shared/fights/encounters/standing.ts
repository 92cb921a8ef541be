import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isOn } from '../../rulebooks/rules'
import { isWrecked } from '../../ships/ship/damage'
import { hasCrashed } from '../../ships/ship/falling'
import { hullOf } from '../../ships/ship/parts'
import { creatureOf, everyone, nameOf, shipOf, vesselOf, type Fight } from './fight'

export function isOurs({ side }: Pick<Combatant, 'side'>): boolean {
  return side === 'party' || side === 'ally'
}

/** The party's side does not choose a neutral as its enemy, but a neutral may attack it. */
export function isFoe(one: Combatant, other: Combatant): boolean {
  return isOurs(one) ? other.side === 'enemy' : isOurs(other)
}

export function isFriend(one: Combatant, other: Combatant): boolean {
  return one.side === other.side || (isOurs(one) && isOurs(other))
}

export function isHiddenFrom(one: Combatant, other: Combatant): boolean {
  return (other.hidden !== null || other.underId !== null) && isOurs(other) !== isOurs(one)
}

/** Ships and monsters: those with a place of their own on the water. */
export function isVessel({ body }: Combatant): boolean {
  return body.kind !== 'character' && body.kind !== 'barrel'
}

/** The hit points of its hull or body; null where none are kept. */
export function healthOf(fight: Fight, one: Combatant): { hp: number; max: number } | null {
  const ship = shipOf(fight, one)
  if (ship) {
    const { id, hp } = hullOf(ship)
    return hp === null ? null : { hp: hp - (ship.damage[id] ?? 0), max: hp }
  }
  const creature = creatureOf(one)
  return creature?.hp ? { hp: Math.max(0, creature.hp - creature.damage), max: creature.hp } : null
}

/** Why it is not on the water at all; null if it is. Characters come and go with their ship, but do not sink with her. */
export function absence(fight: Fight, one: Combatant): string | null {
  const deck = vesselOf(fight, one)
  if (one.isWaiting || deck.isWaiting) return 'yet to appear'
  if (one.exit === 'escaped' || deck.exit === 'escaped') return 'away'
  const ship = shipOf(fight, one)
  if (!ship) return one.body.kind === 'monster' && healthOf(fight, one)?.hp === 0 ? 'slain' : null
  if (ship.archived) return 'out of the campaign'
  return ship.destroyed ? 'destroyed' : ship.fate === 'lost' ? 'sunk' : null
}

export function isDown(fight: Fight, one: Combatant): boolean {
  return one.body.kind === 'character' && healthOf(fight, one)?.hp === 0
}

/** Why it takes no turn; null if it does. A wreck's people still can. */
export function idleness(fight: Fight, one: Combatant): string | null {
  const here = one.exit === 'struck' ? 'out of the fight after surrendering' : isDown(fight, one) ? 'at 0 HP' : null
  return absence(fight, one) ?? here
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
  const deck = vesselOf(fight, target)
  if (!isHiddenFrom(one, deck)) return null
  return `${nameOf(fight, deck)} is ${deck.underId === null ? 'hidden. Scan for her first' : 'under water until its next turn'}.`
}

/** Whether it is a ship or monster that can still fight. */
export function isFighting(fight: Fight, one: Combatant): boolean {
  if (!isVessel(one) || idleness(fight, one)) return false
  const ship = shipOf(fight, one)
  return !ship || !(isWrecked(ship) || hasCrashed(ship))
}

/** The ships and monsters that have appeared. */
export function vesselsMet(fight: Fight): Combatant[] {
  return everyone(fight).filter((one) => isVessel(one) && !one.isWaiting)
}

/** Distances are given from her, and latecomers are placed by her. */
export function flagshipOf(fight: Fight): Combatant | undefined {
  const vessels = vesselsMet(fight)
  return vessels.find(({ side }) => side === 'party') ?? vessels.find(isOurs) ?? vessels[0]
}

/** A crew scene is for a ship of the campaign: the chosen one if she is, or else the flagship. */
export function shipForScene(fight: Fight, chosen: Combatant | undefined): Ship | null {
  const one = [chosen, flagshipOf(fight)].find((some) => some?.body.kind === 'ship')
  return one && isOn(fight.rules, 'crew-scenes') ? shipOf(fight, one) : null
}
