import { abilityModifier } from '../../basics/dice/abilities'
import { sum } from '../../basics/money/money'
import type { Ability } from '../../records/designs'
import { effectsOf, type Hulk } from './parts'

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
}

/** What her modifications add to checks and saves with an ability. */
export function saveBonus(ship: Hulk, ability: Ability): number {
  return sum(effectsOf(ship, 'save').map((effect) => (effect.ability === ability ? effect.amount : 0)))
}

/** Her modifier for a check or a save. A score that is not given counts as 10. Null for a score of 0, which fails every roll. */
export function shipModifier(ship: Hulk, ability: Ability): number | null {
  const score = ship.design.abilities[ability]
  return score === 0 ? null : abilityModifier(score ?? 10) + saveBonus(ship, ability)
}
