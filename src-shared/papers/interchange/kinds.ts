import type { Component } from '../../records/designs'
import type { Notes } from './notes'
import { isAttack, readAttack } from './prose/attack'
import { singular } from './prose/names'

/** Unlike "Jaws" or "Tentacles", these are never one weapon. */
const SIEGE_WEAPONS = /(?:ballista|mangonel|catapult|trebuchet|cannon|gun|pounder)[es]$/i
const STEERING = /helm|wheel|rudder|tiller|steer|control|reins|bridge|cockpit|pilot/i

/** Where a file keeps a component. */
export type KindListing = 'control' | 'weapon' | 'station' | 'actionStation' | 'action'

export function kindOf(listing: KindListing, name: string, text: string): Component['kind'] {
  if (listing === 'control')
    return STEERING.test(name) || text === '' || /\bturn|steer|move up to/i.test(text) ? 'control' : 'other'
  // A ram with an attack of its own follows that, not the rule for crashing.
  if (/\bram\b/i.test(name) && !isAttack(text)) return 'ram'
  if (listing === 'weapon' || isAttack(text)) return 'weapon'
  return STEERING.test(name) ? 'control' : /saving throw/i.test(text) && readAttack(text).damage ? 'weapon' : 'other'
}

/** The name of one of them. `count` is null where the file gives none. */
export function nameOfOne(given: string, count: number | null, notes: Notes): string {
  const name = (((count ?? 1) > 1 || SIEGE_WEAPONS.test(given)) && singular(given).trim()) || given
  if (name !== given && count === null)
    notes.add('odd', `${name} count`, 'The name is plural but has no count, so 1 was used', given)
  return name
}
