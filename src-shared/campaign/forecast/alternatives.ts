import { active, freeName } from '../../basics/lookup'
import { spelledOut } from '../../basics/text/words'
import type { Role } from '../../records/crew'
import type { State } from '../../records/state'
import type { Voyage } from '../../records/voyages'
import { ROLE_CHECKS } from '../../rulebooks/officers'
import { isOver } from '../../sea/voyages/voyages'
import type { Command } from '../commands'

export interface Hire {
  role: Role
  level: number
  /** In every ability that the role calls on. */
  score: number
  wage: string
}

/** Someone who is proficient in all that the role is asked to roll. */
export function hiring(state: State, ship: string, { role, level, score, wage }: Hire): Command {
  const checks = ROLE_CHECKS[role]
  return {
    type: 'person.add',
    name: freeName(active(state.people), `The hired ${spelledOut(role)}`),
    ship,
    role,
    level,
    wage,
    abilities: Object.fromEntries(checks.map(({ ability }) => [ability, score])),
    proficiencies: checks.map(({ proficiency }) => proficiency),
  }
}

/** The open voyages that this one can be compared with, those of her own ships first. */
export function otherVoyages(state: State, voyage: Voyage): Voyage[] {
  const hers = new Set(voyage.members.map(({ shipId }) => shipId))
  const rank = ({ members }: Voyage): number => Number(!members.some(({ shipId }) => hers.has(shipId)))
  return active(state.voyages)
    .filter((other) => other.id !== voyage.id && !isOver(state, other))
    .sort((a, b) => rank(a) - rank(b))
}
