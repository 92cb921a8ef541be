import { abilityModifier } from '../../basics/dice/abilities'
import { plain } from '../../basics/lookup'
import { capitalised, signed, spelledOut } from '../../basics/text/words'
import type { Person, Role } from '../../records/crew'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isOn, type Rules } from '../../rulebooks/rules'
import { naming, Sentence } from '../../basics/text/say'
import { isDead } from './people'

/** Someone about to make a check. */
export interface Roller {
  name: string
  /** Null for a standard officer. */
  person: Person | null
  modifier: number
  isProficient: boolean
  /** The modifier without expertise, for rules that add it to something other than a check. */
  plainModifier: number
}

export function proficiencyBonus({ level }: Pick<Person, 'level'>): number {
  return 2 + Math.floor((level - 1) / 4)
}

export function rollerOf(person: Person, { ability, proficiency }: Skill): Roller {
  const isExpert = person.expertise.includes(proficiency)
  const isProficient = isExpert || person.proficiencies.includes(proficiency)
  const bonus = proficiencyBonus(person)
  const plainModifier = abilityModifier(person.abilities[ability]) + (isProficient ? bonus : 0)
  return { name: person.name, person, modifier: plainModifier + (isExpert ? bonus : 0), isProficient, plainModifier }
}

/** The steps of a check's modifier: "+3 Int, +3 water vehicles". */
export function modifierWhy({ person, modifier, plainModifier, isProficient }: Roller, skill: Skill): string {
  if (!person) return `A standard officer has ${signed(modifier)} on every check`
  const ability = abilityModifier(person.abilities[skill.ability])
  const training = isProficient
    ? `${signed(modifier - ability)} ${modifier > plainModifier ? 'expertise in ' : ''}${skill.proficiency}`
    : `not proficient in ${skill.proficiency}`
  return `${signed(ability)} ${capitalised(skill.ability)}, ${training}`
}

/** The named people who are aboard and alive, or only those who were given a role. */
export function peopleAboard(state: Pick<State, 'people'>, ship: Ship, role?: Role): Person[] {
  const people = plain(state.people)
  return plain(ship.crew.berths)
    .flatMap(({ personId, roles }) => (!role || roles.includes(role) ? [people[personId]!] : []))
    .filter((person) => !isDead(person))
}

/** The proficiency without which a person cannot do the work of a role, if it has one. */
export function requiredFor(role: Role, rules: Rules): Skill['proficiency'] | null {
  return role === 'pilot' && isOn(rules, 'trained-pilots') ? 'water vehicles' : null
}

/** Why a person cannot do the work of a role, to follow their name. Null if they can. */
export function unfitness(person: Person, role: Role, rules: Rules): string | null {
  if (isDead(person)) return 'is dead'
  const proficiency = requiredFor(role, rules)
  return proficiency && !rollerOf(person, { ability: 'wis', proficiency }).isProficient
    ? `is not proficient with ${proficiency}`
    : null
}

/** Those who hold a role and can do its work. With none, the role is empty. */
export function holdersOf(state: Pick<State, 'people'>, ship: Ship, role: Role, rules: Rules): Person[] {
  return peopleAboard(state, ship, role).filter((person) => !unfitness(person, role, rules))
}

export function stockRoller(role: Role, rules: Rules): Roller {
  const modifier = rules.crew.stockOfficerModifier
  return {
    name: `the standard ${spelledOut(role)}`,
    person: null,
    modifier,
    isProficient: true,
    plainModifier: modifier,
  }
}

/** The unnamed sailor who fills an empty role, if she has standard officers. */
export function stockOfficer(state: Pick<State, 'people'>, ship: Ship, role: Role, rules: Rules): Roller | null {
  const isFilled = ship.crew.stockOfficers && ship.crew.hands > 0 && holdersOf(state, ship, role, rules).length === 0
  return isFilled ? stockRoller(role, rules) : null
}

export function bestOf(rollers: readonly Roller[]): Roller | null {
  return rollers.reduce<Roller | null>(
    (best, roller) => (best && best.modifier >= roller.modifier ? best : roller),
    null,
  )
}

/** A role can have several people, and the best modifier rolls. Null if the role is empty. */
export function officerFor(
  state: Pick<State, 'people'>,
  ship: Ship,
  role: Role,
  skill: Skill,
  rules: Rules,
): Roller | null {
  return (
    bestOf(holdersOf(state, ship, role, rules).map((person) => rollerOf(person, skill))) ??
    stockOfficer(state, ship, role, rules)
  )
}

/** "Int, water vehicles" */
export function skillWords({ ability, proficiency }: Skill): string {
  return `${capitalised(ability)}, ${proficiency}`
}

/** A roller as the subject of a sentence. A standard officer has no id. */
export function rollerWords({ name, person }: Roller): Sentence {
  return naming(capitalised(name), [person])
}
