import type { DamageType } from '../../records/designs'
import type { Modification } from '../../records/modifications'
import type { State } from '../../records/state'
import { catalogueOf, onOffer, pickOffered, type Listed } from '../../rulebooks/catalogue'
import type { ModificationRow } from '../../rulebooks/modifications'
import type { Rules } from '../../rulebooks/rules'

export type ListedModification = Omit<ModificationRow, 'book'> & Listed

export function allModifications(state: State, rules: Rules): ListedModification[] {
  return catalogueOf(rules.modifications, state.modifications)
}

export function modificationsOnOffer(state: State, rules: Rules): ListedModification[] {
  return onOffer(allModifications(state, rules), rules)
}

export function findModification(state: State, rules: Rules, reference: string): ListedModification {
  return pickOffered(allModifications(state, rules), rules, reference, 'modification')
}

export function needsWeapon({ effects, slot }: Pick<Modification, 'effects' | 'slot'>): boolean {
  return slot === 'weapon' || effects.some((effect) => 'target' in effect && effect.target === 'weapon')
}

/** The damage types to choose from when it is fitted, the default first. Empty if there is no choice. */
export function damageTypeChoices({ effects }: Pick<Modification, 'effects'>): DamageType[] {
  const choices = effects.flatMap((effect) =>
    effect.kind === 'defence' && effect.alternatives.length > 0 ? [effect.damageType, ...effect.alternatives] : [],
  )
  return [...new Set(choices)]
}
