import { turned } from '../../basics/compass'
import { sum } from '../../basics/money/money'
import { counted } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isWrecked } from '../../ships/ship/damage'
import { effectsOf, type Part } from '../../ships/ship/parts'
import { effectOn } from '../encounters/effects'
import { nameOf, namesOf, shipOf, type Fight } from '../encounters/fight'
import { canSteer } from '../encounters/fitness'
import { lashedTo } from '../encounters/lashings'
import { isVessel } from '../encounters/standing'
import { speedOn } from './speed'
import { moveFault } from '../encounters/ship-actions'
import { isTooHeavyToMove } from '../../ships/cargo/load'
import { heldFault } from '../modifications/held'

/** The feet that it must and may still move this turn. */
export interface HelmLimits {
  speed: number
  least: number
  most: number
}

/** Why it cannot move at all; null if it can. */
export function holdOn(fight: Fight, one: Combatant): string | null {
  const name = nameOf(fight, one)
  if (!isVessel(one)) return `${name} cannot move by itself on the map.`
  const ship = shipOf(fight, one)
  if (ship && isWrecked(ship)) return `${name} is a wreck, and cannot move.`
  if (ship && isTooHeavyToMove(ship, fight.rules)) return `${name} is overloaded, and cannot move.`
  if (one.aground === 'stuck') return `${name} is aground. Pull her free first.`
  const others = lashedTo(fight, one)
  if (others.length > 0) return `${name} is lashed to ${namesOf(fight, others)}. Break free or let go first.`
  return one.spent.isStopped ? `${name} has stopped, and cannot move again this turn.` : null
}

/** Her rudder and anchor let her lose half her speed in one round. */
export function isBraked(ship: Ship): boolean {
  return ship.fittings.length > 0 && effectsOf(ship, 'handling').some(({ halvesSpeed }) => halvesSpeed)
}

export function turnsAllowed(ship: Ship): number {
  return 1 + sum(effectsOf(ship, 'handling').map(({ turns }) => turns))
}

/** The widest turn that costs her nothing. */
export function easyTurn({ encounter, rules }: Fight): number {
  if (!encounter.hasMap) return 180
  return encounter.style === 'velocity' ? rules.encounters.velocity.freeTurn : rules.encounters.component.turnDegrees
}

export function turnFault(fight: Fight, one: Combatant, degrees: number): string | null {
  const ship = shipOf(fight, one)
  if (degrees === 0 || !ship) return null
  if (!canSteer(ship)) return `${ship.name}'s helm is destroyed, so she cannot turn.`
  if (!fight.encounter.hasMap) return null
  const allowed = turnsAllowed(ship)
  if (one.spent.turns.length >= allowed)
    return `${ship.name} can turn only ${allowed === 1 ? 'once' : counted(allowed, 'time')} in a round.`
  const isTooWide = fight.encounter.style === 'component' && Math.abs(degrees) > easyTurn(fight)
  return isTooWide ? `${ship.name} can turn at most ${easyTurn(fight)}° at a time.` : null
}

/** The share of her velocity that is left after some turns. */
export function shareKept({ encounter, rules }: Fight, turns: readonly number[]): number {
  if (!encounter.hasMap || encounter.style !== 'velocity') return 1
  const { freeTurn, halvingTurn } = rules.encounters.velocity
  return turns.map(Math.abs).reduce((left, turn) => (turn <= freeTurn ? left : turn <= halvingTurn ? left / 2 : 0), 1)
}

/** Her velocity in a collision: last round's, less what turning has cost, or the distance moved this round if that is more. */
export function wayOn(fight: Fight, one: Combatant): number {
  return Math.max(Math.floor(one.velocity * shareKept(fight, one.spent.turns)), one.spent.feet)
}

function byVelocity(
  fight: Fight,
  one: Combatant,
  ship: Ship,
  speed: number,
  turns: number[],
): [least: number, most: number] {
  const { gain, startPercent, haltsFrom, keepPercent } = fight.rules.encounters.velocity
  const share = shareKept(fight, turns)
  const reach = Math.min(speed, Math.max(one.velocity * gain, (speed * startPercent) / 100))
  const most = Math.floor(
    share * (speed > 0 && effectOn(fight, one, 'full-sail') ? Math.max(reach, one.velocity) : reach),
  )
  const way = (one.velocity * share) / (isBraked(ship) ? 2 : 1)
  return [Math.min(most, way > haltsFrom ? Math.floor((way * keepPercent) / 100) : 0), most]
}

/** What is left to it after turning so many degrees now. */
export function limitsOf(fight: Fight, one: Combatant, turn = 0, by?: Part): HelmLimits {
  const speed = speedOn(fight, one, turned(one.heading + turn), by)
  if (holdOn(fight, one) || heldFault(fight, one, turned(one.heading + turn))) return { speed, least: 0, most: 0 }
  const ship = shipOf(fight, one)
  const [least, most] =
    ship && fight.encounter.style === 'velocity'
      ? byVelocity(fight, one, ship, speed, turn === 0 ? one.spent.turns : [...one.spent.turns, turn])
      : [0, speed > 0 && effectOn(fight, one, 'full-sail') ? Math.max(speed, one.velocity) : speed]
  // With no action left to move, she only drifts as far as her velocity makes her.
  const farthest = moveFault(fight, one) ? least : most
  return { speed, least: Math.max(0, least - one.spent.feet), most: Math.max(0, farthest - one.spent.feet) }
}
