import type { State } from '../../campaign/state'
import {
  bestOf,
  officerFor,
  peopleAboard,
  proficiencyBonus,
  rollerOf,
  stockOfficer,
  type Roller,
  type Skill,
} from '../../crew/skills'
import type { Ability } from '../../designs/schema'
import { abilityModifier } from '../../dice/abilities'
import { isOn, type Rules } from '../../rulebooks/rules'
import { damageOn } from '../../ships/damage'
import { partsOf, type Part } from '../../ships/parts'
import type { Ship } from '../../ships/schema'
import { reasons, type Reasons } from '../edges'

type People = Pick<State, 'people'>

/** Who rolls when nobody holds the post. */
export const NOBODY: Roller = { name: 'the helm', person: null, modifier: 0, plainModifier: 0, isProficient: false }

export const atTheHelm = (ability: Ability): Skill => ({ ability, proficiency: 'water vehicles' })

/** Her best pilot for a check. Under Tairos only a proficient one may roll it. */
export function pilotOf(state: People, ship: Ship, skill: Skill, rules: Rules): Roller {
  const isGuarded = isOn(rules, 'tairos') && skill.proficiency === 'water vehicles'
  const pilots = peopleAboard(state, ship, 'pilot').map((person) => rollerOf(person, skill))
  return bestOf(pilots.filter((one) => one.isProficient || !isGuarded)) ?? stockOfficer(ship, 'pilot', rules) ?? NOBODY
}

/** Naval Combat's sails hamper the pilot from half their pool lost. */
export function rigReasons(ship: Ship): Reasons {
  const isTorn = (part: Part): boolean =>
    part.movement?.loss === 'halves' && part.hp !== null && damageOn(ship, part) * 2 >= part.hp
  return reasons([], [partsOf(ship).some(isTorn) && 'her sails are torn'])
}

/** A part's AC, or for her hull what her pilot makes it, where that option is on. */
export function armourOf(state: People, ship: Ship, part: Part, rules: Rules): number {
  const { isOn: byPilot, base } = rules.encounters.velocity.pilotAc
  const applies = byPilot && part.kind === 'hull' && !part.sharesHull && isOn(rules, 'naval-combat')
  const pilot = applies ? officerFor(state, ship, 'pilot', atTheHelm('dex'), rules) : null
  // With no AC given, a thing is as easy to hit as anything that stands unarmoured.
  if (!pilot) return part.ac ?? 10
  if (!pilot.person) return base + pilot.modifier
  return base + (pilot.isProficient ? proficiencyBonus(pilot.person) : 0) + abilityModifier(pilot.person.abilities.dex)
}
