import { active, namesake, pick, plain } from '../../basics/lookup'
import type { KeptCreature } from '../../records/creatures'
import type { State } from '../../records/state'
import { builtInCreatures } from '../../rulebooks/bestiary/creatures'

/** The campaign's own creatures come first, and take the place of built-in ones with the same name. */
export function bestiaryOf(state: State): KeptCreature[] {
  const own = active(plain(state.creatures))
  return [...own, ...builtInCreatures().filter(({ name }) => !namesake(own, name))]
}

export function findCreature(state: State, reference: string): KeptCreature {
  return pick(bestiaryOf(state), reference, 'creature')
}
