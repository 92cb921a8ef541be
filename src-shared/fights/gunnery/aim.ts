import { reasons, type Reasons } from '../../basics/dice/edges'
import { refuse } from '../../basics/refusal'
import { folded } from '../../basics/text/words'
import { isMainHull } from '../../records/designs'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { isDead } from '../../ships/crew/people'
import { armourOf } from '../../ships/crew/pilot'
import { findPart, hullOf, type Part } from '../../ships/ship/parts'
import { armourOfCreature } from '../encounters/armour'
import { aimOrderName, effectOn } from '../encounters/effects'
import { creatureOf, nameOf, shipOf, vesselOf, type Fight } from '../encounters/fight'
import { isRestrained } from '../encounters/lashings'
import { rangeBetween } from '../encounters/ranges'
import { absentObjection, hiddenObjection, isHiddenFrom, isOurs } from '../encounters/standing'
import { sightObjection } from '../encounters/surroundings'
import { shieldAgainst } from '../modifications/passive'
import type { Arm } from './arms'

export const CREW_TARGET = 'crew'

/** An attack with one range, and no more than this, is a melee attack. */
const LONGEST_REACH = 50

/** What an attack is aimed at. */
export interface AimedTarget {
  target: Combatant
  /** Null for a creature, or for her crew. */
  part: Part | null
  isCrew: boolean
  name: string
  /** Null for a character whose AC is not known. */
  ac: number | null
  range: number
}

/** A ship is hit in the hull, unless a component or her crew is named. */
export function markOf(fight: Fight, one: Combatant, target: Combatant, component?: string): AimedTarget {
  const ship = shipOf(fight, target)
  const range = rangeBetween(fight, one, target)
  if (!ship) {
    const creature = creatureOf(target) ?? refuse(`${nameOf(fight, target)} has no hit points. Remove it instead.`)
    return { target, part: null, isCrew: false, name: creature.name, ac: armourOfCreature(fight, creature), range }
  }
  if (component !== undefined && folded(component) === CREW_TARGET)
    return {
      target,
      part: null,
      isCrew: true,
      name: `${ship.name}'s crew`,
      ac: fight.rules.encounters.gunnery.hands.ac,
      range,
    }
  const part = component === undefined ? hullOf(ship) : findPart(ship, component)
  const ac = armourOf(fight.state, ship, part, fight.rules)
  return { target, part, isCrew: false, name: `${ship.name}'s ${part.name}`, ac, range }
}

export function markObjection(fight: Fight, one: Combatant, { target, range }: AimedTarget): string | null {
  if (one.underId !== null) return `${nameOf(fight, one)} is under water until its next turn.`
  return (
    absentObjection(fight, target) ?? hiddenObjection(fight, one, target) ?? sightObjection(fight, one, target, range)
  )
}

/** An officer of any role can direct the heavy guns. */
function hasOfficer({ state }: Fight, { crew }: Ship): boolean {
  if (crew.stockOfficers && crew.hands > 0) return true
  return crew.berths.some(({ personId, roles }) => roles.length > 0 && !isDead(state.people[personId]!))
}

/** Everything in the state of play that affects one attack roll. */
export function attackReasons(fight: Fight, one: Combatant, arm: Arm, mark: AimedTarget): Reasons {
  const { target } = mark
  const ship = shipOf(fight, one)
  const isVelocity = fight.encounter.style === 'velocity'
  const isSection = mark.isCrew || (mark.part !== null && !isMainHull(mark.part))
  const isAgainst = isOurs(one) !== isOurs(target)
  return reasons(
    [
      one.hidden !== null && 'unseen',
      isRestrained(fight, target) && 'the target is boarded',
      isAgainst && effectOn(fight, target, 'weak-spot') && 'a weak spot',
      arm.calibre && effectOn(fight, one, 'careful-aim') && 'careful aim',
      effectOn(fight, one, 'fire-at-will', arm.id) && aimOrderName(fight.rules).toLowerCase(),
    ],
    [
      mark.range > arm.range && 'long range',
      isVelocity && isSection && 'not aimed at the hull',
      isVelocity && ship && arm.calibre === 'heavy' && !hasOfficer(fight, ship) && 'no officer directs the guns',
      isRestrained(fight, one) && 'she is boarded',
      isHiddenFrom(one, vesselOf(fight, target)) && 'the target is unseen',
      isAgainst && effectOn(fight, target, 'evasive') && 'evasive maneuvers',
      effectOn(fight, one, 'terrified') && 'terrified',
      effectOn(fight, one, 'frightened') && 'frightened',
      (arm.longRange > arm.range || arm.range > LONGEST_REACH) && shieldAgainst(fight, one, target),
    ],
  )
}
