import { prose } from '../../basics/fields'
import { pick } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { folded } from '../../basics/text/words'

/** Short enough to go into an entry's memo with other words. */
export const memo = prose.max(1000)

/** Debts have no names, so they are found by id or by memo. */
export function findDue<Due extends { id: string; memo: string }>(
  all: Record<string, Due>,
  open: Due[],
  given: string,
  noun: string,
): Due {
  const twins = open.filter((due) => folded(due.memo) === folded(given))
  if (twins.length > 1) refuse(`More than one ${noun} has that memo. Give its id, such as ${twins[0]!.id}.`)
  const named = open.map(({ id, memo }) => ({ id, name: memo || id }))
  return all[pick(named, given, noun).id]!
}
