import { distance } from 'fastest-levenshtein'
import { current, isDraft, type Draft } from 'immer'
import { LIMITS } from './limits'
import { refuse } from './refusal'
import { folded, listed, quoted, withArticle } from './text/words'

export interface Named {
  id: string
  name: string
  archived?: boolean
}

/** A read-only view of a value that may be a draft. Reading through a draft makes a proxy of all that it touches. */
export function plain<T>(value: T): T {
  return isDraft(value) ? current(value as Draft<T>) : value
}

/** What has not been deleted, in the order in which it was made. */
export function active<T extends Named>(things: Record<string, T>): T[] {
  return Object.values(things).filter((thing) => !thing.archived)
}

/** For a name that must never be taken for an id, such as a person's when looking for their account. */
export function namesake<T extends Named>(things: readonly T[], name: string): T | undefined {
  const wanted = folded(name)
  return things.find((thing) => folded(thing.name) === wanted)
}

/** An id always wins, so that no name can take the commands that are meant for something else. */
export function match<T extends Named>(things: readonly T[], reference: string): T | undefined {
  const exact = things.find((thing) => thing.id === reference) ?? things.find((thing) => thing.name === reference)
  if (exact) return exact
  const wanted = folded(reference)
  return namesake(things, reference) ?? things.find((thing) => thing.id === wanted)
}

/** "Did you mean…", to end a refusal with. Empty when there is nothing to offer. */
export function suggestion(names: readonly string[], given: string): string {
  const wanted = folded(given).slice(0, LIMITS.nameLength)
  const nearest = names
    .map((name) => ({ name, far: folded(name).includes(wanted) ? 0 : distance(folded(name), wanted) }))
    .sort((a, b) => a.far - b.far)
    .slice(0, 3)
  return nearest.length === 0
    ? ''
    : ` Did you mean ${listed(
        nearest.map((near) => near.name),
        'or',
      )}?`
}

export function pick<T extends Named>(things: readonly T[], reference: string, noun: string): T {
  return (
    match(things, reference) ??
    refuse(
      `There is no ${noun} called ${quoted(reference)}.${suggestion(
        things.map((thing) => thing.name),
        reference,
      )}`,
    )
  )
}

/** Finds one of a campaign's things. Given a draft, it returns a draft that the rule can change. */
export function find<T extends Named>(things: Record<string, T>, reference: string, noun: string): T {
  requirePresent(things, reference)
  return things[pick(active(plain(things)), reference, noun).id]!
}

/** The id of a deleted thing is still its own, whatever else has that for a name. */
export function requirePresent(things: Record<string, Named>, reference: string): void {
  if (Object.hasOwn(things, reference) && things[reference]!.archived)
    refuse(`${things[reference]!.name} has been deleted. Restore it first, or choose another.`)
}

export function findDeleted<T extends Named>(things: Record<string, T>, reference: string, noun: string): T {
  const deleted = Object.values(plain(things)).filter((thing) => thing.archived)
  return things[pick(deleted.reverse(), reference, `deleted ${noun}`).id]!
}

/** Commands go by name, so two things of a kind cannot share one. */
export function claimName(others: readonly Named[], name: string, noun: string, selfId?: string): string {
  const holder = namesake(
    others.filter(({ id }) => id !== selfId),
    name,
  )
  if (holder) refuse(`There is already ${withArticle(noun)} called ${holder.name}. Choose another name.`)
  return name
}

/** Hands out names, each only once: the name itself if it is free, else "Name 2", "Name 3" and so on. */
export function namer(others: readonly Pick<Named, 'name'>[]): (name: string) => string {
  const taken = new Set(others.map((other) => folded(other.name)))
  return (name) => {
    let candidate = name
    for (let number = 2; taken.has(folded(candidate)); number++) {
      candidate = `${name.slice(0, LIMITS.nameLength - 8)} ${number}`
    }
    taken.add(folded(candidate))
    return candidate
  }
}

export function freeName(others: readonly Pick<Named, 'name'>[], name: string): string {
  return namer(others)(name)
}
