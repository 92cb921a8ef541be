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

export function needsWeapon({ effects }: Pick<Modification, 'effects'>): boolean {
  return effects.some((effect) => 'target' in effect && effect.target === 'weapon')
}
