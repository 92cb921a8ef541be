import { reasons, type Reasons } from '../../basics/dice/edges'
import { sum } from '../../basics/money/money'
import { signed } from '../../basics/text/words'
import type { Ability } from '../../records/designs'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isOn, type Rules } from '../../rulebooks/rules'
import { damageOn } from '../ship/damage'
import { partsOf, type Part } from '../ship/parts'
import { crewMorale } from './quality'
import { officerFor, type Roller } from './skills'

type People = Pick<State, 'people'>

export const atTheHelm = (ability: Ability): Skill => ({ ability, proficiency: 'water vehicles' })

/** Her best pilot for a check. With none, one of the crew is at the helm. */
export function pilotOf(state: People, ship: Ship, skill: Skill, rules: Rules): Roller {
  const modifier = crewMorale(ship, rules)
  return (
    officerFor(state, ship, 'pilot', skill, rules) ?? {
      name: 'the helm',
      person: null,
      modifier,
      plainModifier: modifier,
      isProficient: false,
    }
  )
}

/** In Naval Combat, the pilot has disadvantage once the sails have lost half their HP. */
export function rigReasons(ship: Ship): Reasons {
  const isTorn = (part: Part): boolean =>
    part.movement?.loss === 'halves' && part.hp !== null && damageOn(ship, part) * 2 >= part.hp
  return reasons([], [partsOf(ship).some(isTorn) && 'her sails are torn'])
}

/** Where her pilot gives her hull its AC: the base, and what the pilot adds. Otherwise null. */
function pilotedArmour(state: People, ship: Ship, part: Part, rules: Rules): [base: number, added: number] | null {
  const { isOn: byPilot, base } = rules.encounters.velocity.pilotAc
  const applies = byPilot && part.kind === 'hull' && !part.sharesHull && isOn(rules, 'velocity-fights')
  const pilot = applies ? officerFor(state, ship, 'pilot', atTheHelm('dex'), rules) : null
  return pilot && [base, pilot.plainModifier]
}

/** A part that has no AC of its own has AC 10. */
export function armourOf(state: People, ship: Ship, part: Part, rules: Rules): number {
  const piloted = pilotedArmour(state, ship, part, rules)
  return piloted ? sum(piloted) : (part.ac ?? 10)
}

export function armourSteps(state: People, ship: Ship, part: Part, rules: Rules): string[] {
  const piloted = pilotedArmour(state, ship, part, rules)
  return piloted
    ? [String(piloted[0]), `${signed(piloted[1])} for her pilot's Dexterity and proficiency`]
    : part.steps.ac
}
