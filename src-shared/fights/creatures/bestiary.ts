import { active, match, pick, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { folded } from '../../basics/text/words'
import type { CreatureStats, KeptCreature } from '../../records/creatures'
import type { State } from '../../records/state'
import { titleOf } from '../../rulebooks/in-use'
import { builtInCreatures } from '../../rulebooks/packs/bestiary/creatures'
import { isBookOn, type Rules } from '../../rulebooks/rules'

/** `book` is null for one of the campaign's own. */
export type ListedCreature = KeptCreature & { book: string | null }

function allCreatures(state: State, rules: Rules): ListedCreature[] {
  return [
    ...active(plain(state.creatures)).map((creature) => ({ ...creature, book: null })),
    ...rules.inUse.packs.flatMap(({ id: book, creatures }) =>
      Object.entries(creatures).map(([key, stats]) => ({ ...stats, id: `${book}:${key}`, archived: false, book })),
    ),
    ...builtInCreatures().map((creature) => ({ ...creature, book: 'bestiary' })),
  ]
}

/** A name means one creature: the campaign's own comes first, then a pack's, then the built-in one. */
export function bestiaryOf(state: State, rules: Rules): ListedCreature[] {
  const names = new Set<string>()
  return allCreatures(state, rules).filter(
    ({ name, book }) => (book === null || isBookOn(rules, book)) && !names.has(folded(name)) && names.add(folded(name)),
  )
}

export function findCreature(state: State, rules: Rules, reference: string): ListedCreature {
  const offered = bestiaryOf(state, rules)
  const other = match(offered, reference) ? undefined : match(allCreatures(state, rules), reference)
  if (other?.book && !isBookOn(rules, other.book))
    refuse(
      `${other.name} comes from ${titleOf(rules.inUse, other.book)}, which is off in this campaign. Turn it on first.`,
    )
  return other ?? pick(offered, reference, 'creature')
}

export function statsOf(creature: KeptCreature & Partial<ListedCreature>): CreatureStats {
  const { id: _id, archived: _archived, book: _book, ...stats } = creature
  return stats
}
