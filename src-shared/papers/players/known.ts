import { cached } from '../../basics/cache'
import type { State } from '../../records/state'
import { isKnown } from '../../ships/ship/reveal'
import { Ship } from '../../records/ships'

/** The ids of the ships, owners, people and ports that the players know. Any other id counts as secret. */
export type Known = Pick<ReadonlySet<string>, 'has'>

/** These stand in the view where a known ship has a secret owner or creditor, or lies in a secret port. */
export const UNKNOWN_OWNER = { id: 'unknown-owner', name: 'Someone unknown' }
export const UNKNOWN_PORT = { id: 'unknown-port', name: 'an unknown port' }

export const knownIn = cached(
  (state: State): Known => {
    const ships = Object.values(state.ships).filter((ship) => isKnown(state, ship))
    const others = [state.owners, state.people, state.ports].flatMap((things) =>
      Object.values(things).filter(({ revealed }) => revealed),
    )
    return new Set([...ships, ...others].map(({ id }) => id))
  },
  { isFixed: Object.isFrozen },
)

interface History {
  mentions?: readonly string[] | undefined
  isForGm?: true | undefined
}

/** A text reaches the players only if it is not for the GM, and they know all that it names. */
export function canTell(known: Known, { mentions = [], isForGm }: History): boolean {
  return !isForGm && mentions.every((id) => known.has(id))
}

export function ifKnown(known: Known, id: string | null): string | null {
  return id !== null && known.has(id) ? id : null
}

const withSecretPasts = cached(
  (state: State) =>
    Object.values(state.ships).filter(({ id, secretUntil }) => secretUntil > 0 && knownIn(state).has(id)),
  { isFixed: Object.isFrozen },
)

/** The known ships that were still their secret owners' at this line of the log. */
function secretAt(state: State, lineId: number): Ship[] {
  return withSecretPasts(state).filter(({ secretUntil }) => lineId <= secretUntil)
}

/** What the players may know of one line of the log. Capturing a ship does not tell them her past. */
export function knownAt(state: State, lineId: number): Known {
  const [known, hidden] = [knownIn(state), secretAt(state, lineId)]
  return hidden.length === 0 ? known : { has: (id) => known.has(id) && hidden.every((ship) => ship.id !== id) }
}
