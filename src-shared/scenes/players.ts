import { active } from '../campaign/lookup'
import type { State } from '../campaign/state'
import { SEA_TOOLS, SKILLS, type Proficiency } from '../crew/proficiencies'
import type { Person } from '../crew/schema'
import { peopleAboard } from '../crew/skills'
import type { Ship } from '../ships/schema'

/** The skills on offer in a crew scene, the tools of the sea first. */
export const SCENE_SKILLS = [...SEA_TOOLS.slice(0, 4), ...Object.keys(SKILLS)] as Proficiency[]

/** Those aboard, and then any player character who has no berth in her. */
export function playersOf(state: State, ship: Ship): Person[] {
  const characters = active(state.people).filter(({ isPlayerCharacter }) => isPlayerCharacter)
  return [...new Set([...peopleAboard(state, ship), ...characters])]
}
