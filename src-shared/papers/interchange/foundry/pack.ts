import { fieldsOf } from '../loose'

/** A pack only ever grows: a later line replaces the document of its id, or deletes it. */
export function latest(entries: readonly unknown[]): unknown[] {
  const byId = new Map<unknown, unknown>()
  for (const [place, entry] of entries.entries()) {
    const { _id: id, $$deleted: isDeleted, $$indexCreated: isIndex } = fieldsOf(entry)
    if (isDeleted) byId.delete(id)
    else if (!isIndex) byId.set(typeof id === 'string' && id ? id : place, entry)
  }
  return [...byId.values()]
}
