import { abilityModifier } from '../../basics/dice/abilities'
import type { CreatureStats } from '../../records/creatures'
import type { Ability } from '../../records/designs'

type Scores = Pick<CreatureStats, 'abilities' | 'saves' | 'initiativeBonus'>

export function creatureModifier({ abilities }: Scores, ability: Ability): number {
  return abilityModifier(abilities[ability])
}

export function creatureSave(creature: Scores, ability: Ability): number {
  return creature.saves[ability] ?? creatureModifier(creature, ability)
}

export function creatureInitiative(creature: Scores): number {
  return creature.initiativeBonus ?? creatureModifier(creature, 'dex')
}

/** Its speed over open water. One that cannot swim or fly swims at half its walking speed. */
export function seaSpeed({ speeds }: Pick<CreatureStats, 'speeds'>): number {
  return Math.max(speeds.swim ?? 0, speeds.fly ?? 0) || Math.floor((speeds.walk ?? 0) / 2)
}
