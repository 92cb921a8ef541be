import { active } from '../../basics/lookup'
import type { Person } from '../../records/crew'
import { SEA_TOOLS, SKILLS, type Proficiency } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isDead } from '../../ships/crew/people'
import { peopleAboard } from '../../ships/crew/skills'

/** The skills on offer in a crew scene, the tools of the sea first. */
export const SCENE_SKILLS = [...SEA_TOOLS.slice(0, 4), ...Object.keys(SKILLS)] as Proficiency[]

/** The people aboard, followed by any player character who is not. */
export function playersOf(state: State, ship: Ship): Person[] {
  const characters = active(state.people).filter((person) => person.isPlayerCharacter && !isDead(person))
  return [...new Set([...peopleAboard(state, ship), ...characters])]
}
