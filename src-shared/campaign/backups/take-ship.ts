import { produceWithPatches } from 'immer'
import type { Campaign, SavedCampaign } from '../../records/campaign'
import { undoing } from '../../records/change'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { voyageOf } from '../../sea/voyages/voyages'
import { findShip } from '../../ships/ship/ships'
import type { Decided } from '../decide'
import { counterparts, comparedKindOf, thingsOf } from './kinship'
import { putBack } from './place'

/** A copy of some data, with every text and key passed through `swap`. */
function swapped<T>(value: T, swap: (text: string) => string): T {
  if (typeof value === 'string') return swap(value) as T
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map((part) => swapped(part, swap)) as T
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [swap(key), swapped(part, swap)])) as T
}

/** Gives the present id for one in the backup, and brings back whatever it names if that has gone since. */
function bringer(
  state: State,
  now: Campaign,
  then: SavedCampaign,
  notes: string[],
  shipId: string,
): (text: string) => string {
  const counterpart = counterparts(now, then)
  const ids = new Map<string, string>()
  return function bring(text: string): string {
    const kind = comparedKindOf(then.state, text)
    if (!kind || ids.has(text)) return ids.get(text) ?? text
    const thing = thingsOf(then.state, kind)[text]!
    const present = counterpart(kind, thing)
    const id = present?.id ?? newId(state, text.replace(/-\d+$/, ''))
    ids.set(text, id)
    if (text === shipId || (present && (!present.archived || thing.archived))) return id
    const back = present
      ? swapped({ ...present, archived: false }, String)
      : swapped({ ...thing, ...(kind === 'ships' && { chestId: null }) }, bring)
    putBack(state, kind, back, notes)
    if (thing.name && !thing.archived) notes.push(`${thing.name} was restored too.`)
    return id
  }
}

/** The ledger is not restored. The shares and the chest depend on it, so they are not restored either. */
function booksOf({ holdings, title, chestId, landfalls }: Ship): Partial<Ship> {
  return { holdings, title, chestId, landfalls }
}

/** Restores one ship from a backup. It adds no ledger entry, so no balance changes. */
export function takingShip(now: Campaign, then: SavedCampaign, reference: string, backupName: string): Decided {
  const wanted = findShip(then.state, reference)
  const details: string[] = []
  let id = ''
  const [state, patches, inverse] = produceWithPatches(now.state, (draft) => {
    draft.nextId = Math.max(draft.nextId, then.state.nextId)
    const bring = bringer(draft, now, then, details, wanted.id)
    id = bring(wanted.id)
    const present = now.state.ships[id]
    const unbooked = present ? { holdings: [], title: [], chestId: null } : { chestId: null }
    // Voyages are not restored, so a ship that is or was on one must stay where she is.
    const voyage = present && (voyageOf(now.state, present) ?? voyageOf(then.state, wanted))
    const taken = swapped({ ...wanted, ...unbooked, ...(voyage && { portId: null }) }, bring)
    const ship = { ...taken, ...(present && booksOf(present)), ...(voyage && { portId: present.portId }) }
    if (voyage) details.push(`She stays where she is, because the voyage ${voyage.name} is not restored.`)
    putBack(draft, 'ships', ship, details)
    details.push(
      present
        ? 'Her chest and her owners stay as they were.'
        : 'Her chest is empty, because this ledger has no entries for her.',
    )
  })
  const summary = `Restored ${state.ships[id]!.name} from ${backupName}.`
  const line = { id: now.log.length + 1, day: state.day, type: 'backup.ship', summary, details, ships: [id] }
  const change = { patches, ledger: [], log: [line] }
  return { kind: 'change', change, undo: undoing(change, inverse), state }
}
