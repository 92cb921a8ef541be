import { isSame } from '../../basics/same'
import type { Edit } from '../../records/corrections'
import { isFields } from './shapes'
import { isDeed } from './title'

const isAdded = (edit: Edit): boolean => edit.was === undefined && isFields(edit.became) && !isDeed(edit)

/** What an item is, apart from its id and its amounts. */
function kindOf({ at, became }: Edit): unknown {
  const id = at.at(-1)
  const text = JSON.stringify(became, (_key, value) => (typeof value === 'number' || value === id ? undefined : value))
  return [at.slice(0, -1), JSON.parse(text)]
}

/** A weapon or a debt that an amendment makes again keeps its id, so all that has happened to it since stays. */
export function withSameIds(right: Edit[], wrong: readonly Edit[]): Edit[] {
  const unmatched = wrong.filter(isAdded)
  const ids = new Map<unknown, string>()
  // Only an item with an id of its own is new. Cargo and shares go by the id of something else.
  const hasOwnId = ({ at, became }: Edit): boolean =>
    JSON.stringify(became).includes(`"id":${JSON.stringify(at.at(-1))}`)
  for (const edit of right.filter(isAdded).filter(hasOwnId)) {
    const kind = kindOf(edit)
    const place = unmatched.findIndex((other) => isSame(kindOf(other), kind))
    if (place >= 0) ids.set(edit.at.at(-1), unmatched.splice(place, 1)[0]!.at.at(-1)!)
  }
  return ids.size === 0 ? right : JSON.parse(JSON.stringify(right), (_key, value) => ids.get(value) ?? value)
}
