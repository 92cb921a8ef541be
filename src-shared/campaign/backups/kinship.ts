import { isSame } from '../../basics/same'
import type { SavedCampaign } from '../../records/campaign'
import { KINDS, type State } from '../../records/state'

export type ComparedKind = (typeof KINDS)[number]

/** Anything that the state keeps by id. */
export interface Thing {
  id: string
  name?: string
  archived?: boolean
}

export const thingsOf = (state: State, kind: ComparedKind): Record<string, Thing> => state[kind]

export const comparedKindOf = (state: State, id: string): ComparedKind | undefined =>
  KINDS.find((kind) => Object.hasOwn(state[kind], id))

/** How many rows two ledgers or logs share before they part. */
export function sharedRows(a: readonly unknown[], b: readonly unknown[]): number {
  let shared = 0
  while (shared < a.length && shared < b.length && isSame(a[shared], b[shared])) shared++
  return shared
}

/**
 * Finds what a thing in a backup is now. If the campaign was undone or restored to before the backup, an id may since
 * have been given to something else, so it counts only for a ship that both histories know, or with the same name.
 */
export function counterparts(
  now: SavedCampaign,
  then: SavedCampaign,
): (kind: ComparedKind, thing: Thing) => Thing | undefined {
  const shared = sharedRows(now.log, then.log)
  const hasParted = shared < then.log.length
  const known = new Set(hasParted ? then.log.slice(0, shared).flatMap((line) => line.ships) : [])
  return (kind, { id, name }) => {
    const things = thingsOf(now.state, kind)
    const byId = Object.hasOwn(things, id) ? things[id] : undefined
    if (byId && (!hasParted || known.has(id) || byId.name === name)) return byId
    const isNew = (other: Thing): boolean => thingsOf(then.state, kind)[other.id]?.name !== other.name
    return Object.values(things).find((other) => name && other.name === name && !known.has(other.id) && isNew(other))
  }
}
