import { folded } from '../../../basics/text/words'
import type { State } from '../../../records/state'

/** Finds a ship or an owner by name or id. A deleted one answers only to a name that nobody has taken since. */
export function holderFinder({ ships, owners }: Pick<State, 'ships' | 'owners'>): (name: string) => string | undefined {
  const holders = [...Object.values(ships), ...Object.values(owners)].sort(
    (a, b) => Number(b.archived) - Number(a.archived),
  )
  const ids = new Map([
    ...holders.map(({ id }) => [id, id] as const),
    ...holders.map(({ id, name }) => [folded(name), id] as const),
  ])
  return (name) => ids.get(folded(name))
}
