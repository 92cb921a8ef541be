import { active } from '../../basics/lookup'
import { ROLES, type Person, type Role } from '../../records/crew'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { EXTRA_ROLES } from './people'
import { holdersOf, modifierWhy, rollerOf, stockOfficer, unfitness, type Roller } from './skills'

/** The check that each role is judged by: its hazard check, or the nearest that the books give it. */
export const ROLE_SKILLS: Record<Role, Skill> = {
  captain: { ability: 'int', proficiency: 'water vehicles' },
  'first-mate': { ability: 'cha', proficiency: 'intimidation' },
  bosun: { ability: 'str', proficiency: "carpenter's tools" },
  quartermaster: { ability: 'wis', proficiency: 'nature' },
  surgeon: { ability: 'int', proficiency: 'medicine' },
  cook: { ability: 'con', proficiency: "cook's utensils" },
  pilot: { ability: 'wis', proficiency: 'water vehicles' },
  'master-gunner': { ability: 'dex', proficiency: 'firearms' },
}

/** What the role is for, and what the books recommend for it besides its own check. */
export const ROLE_ADVICE: Record<Role, string> = {
  captain: "Gives the orders. Charisma helps too, with Intimidation, Persuasion or navigator's tools.",
  'first-mate': "Keeps up morale and discipline. Persuasion, water vehicles and navigator's tools help too.",
  bosun: "Leads the repairs. Athletics and shipwright's or weaver's tools help too.",
  quartermaster: "Plots the course. Survival and navigator's tools help too.",
  surgeon: 'Treats wounds and prevents disease. Wisdom and a herbalism kit help too.',
  cook: "Prepares the meals. Brewer's supplies help too.",
  pilot: "Steers the ship. Needs proficiency with water vehicles. Navigator's tools help too.",
  'master-gunner': "Directs the heavy guns. Martial weapons or alchemist's supplies help too.",
}

export interface Post {
  role: Role
  /** Best first: the first of them rolls. */
  holders: Roller[]
  /** Those who were given the role and cannot do its work, with why. */
  unfit: { person: Person; why: string }[]
  stock: Roller | null
  /** What the role rolls at; null if it is empty. */
  modifier: number | null
  why: string
  /** Everyone else aboard or ashore who could do its work, best first. */
  candidates: Roller[]
  /** The best of those, if they would beat whoever rolls now. */
  better: Roller | null
}

/** The eight roles, with who holds each and who is best for it. */
export function musterOf(state: State, ship: Ship, rules: Rules): Post[] {
  const elsewhere = new Set(
    active(state.ships).flatMap(({ id, crew }) => (id === ship.id ? [] : crew.berths.map(({ personId }) => personId))),
  )
  const atHand = active(state.people).filter(({ id }) => !elsewhere.has(id))
  return ROLES.map((role) => {
    const given = ship.crew.berths.flatMap(({ personId, roles }) =>
      roles.includes(role) ? state.people[personId]! : [],
    )
    const unfit = given.flatMap((person) => {
      const why = unfitness(person, role, rules)
      return why ? { person, why } : []
    })
    const held = new Set(given)
    const ranked = atHand
      .filter((person) => !unfitness(person, role, rules))
      .map((person) => rollerOf(person, ROLE_SKILLS[role]))
      .sort((a, b) => b.modifier - a.modifier)
    const holders = ranked.filter(({ person }) => held.has(person!))
    const candidates = ranked.filter(({ person }) => !held.has(person!))
    const stock = stockOfficer(state, ship, role, rules)
    const roller = holders[0] ?? stock
    const modifier = roller?.modifier ?? null
    const better = candidates[0] && candidates[0].modifier > (modifier ?? 0) ? candidates[0] : null
    return {
      role,
      holders,
      unfit,
      stock,
      modifier,
      why: roller ? modifierWhy(roller, ROLE_SKILLS[role]) : '',
      candidates,
      better,
    }
  })
}

/** Of the six that make hazard checks, where an empty role counts 0. */
export function emptyRoles(state: Pick<State, 'people'>, ship: Ship, rules: Rules): Role[] {
  return ROLES.filter(
    (role) =>
      !EXTRA_ROLES.includes(role) &&
      holdersOf(state, ship, role, rules).length === 0 &&
      !stockOfficer(state, ship, role, rules),
  )
}

/** How a person would roll in each role, their best first. */
export function rolesFor(person: Person): (Roller & { role: Role })[] {
  return ROLES.map((role) => ({ role, ...rollerOf(person, ROLE_SKILLS[role]) })).sort((a, b) => b.modifier - a.modifier)
}
