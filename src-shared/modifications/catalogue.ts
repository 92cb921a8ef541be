import { active, pick, plain } from '../campaign/lookup'
import type { State } from '../campaign/state'
import type { BookId } from '../rulebooks/books'
import { isOn, requireBook, type Rules } from '../rulebooks/rules'
import type { Modification } from './schema'

export interface ListedModification extends Omit<Modification, 'archived'> {
  /** Null for one of the GM's own. */
  book: BookId | null
}

export function allModifications(state: Pick<State, 'modifications'>, rules: Rules): ListedModification[] {
  return [
    ...Object.entries(rules.modifications).map(([id, row]) => ({ id, ...row })),
    ...active(plain(state.modifications)).map(({ archived: _archived, ...own }) => ({ ...own, book: null })),
  ]
}

export function modificationsOnOffer(state: Pick<State, 'modifications'>, rules: Rules): ListedModification[] {
  return allModifications(state, rules).filter(({ book }) => book === null || isOn(rules, book))
}

export function findModification(state: State, rules: Rules, reference: string): ListedModification {
  const modification = pick(allModifications(state, rules), reference, 'modification')
  if (modification.book) requireBook(rules, modification.book, modification.name)
  return modification
}

export function needsWeapon({ effects }: Pick<Modification, 'effects'>): boolean {
  return effects.some((effect) => 'target' in effect && effect.target === 'weapon')
}
