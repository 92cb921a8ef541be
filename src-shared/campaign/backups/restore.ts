import type { Patch } from 'immer'
import { isSame } from '../../basics/same'
import type { Campaign, SavedCampaign } from '../../records/campaign'
import type { Change } from '../../records/change'
import type { State } from '../../records/state'
import type { Decided } from '../decide'
import { sharedRows } from './kinship'

type Contents = Pick<SavedCampaign, 'state' | 'ledger' | 'log'>

function statePatches(from: State, to: State): Patch[] {
  return (Object.keys({ ...from, ...to }) as (keyof State)[])
    .filter((key) => from[key] !== to[key])
    .map((key) => (to[key] === undefined ? { op: 'remove', path: [key] } : { op: 'add', path: [key], value: to[key] }))
}

/**
 * The whole campaign as a backup has it, as one change that can be undone. Only the rows past the point where the
 * two histories part are exchanged.
 */
export function restoring(now: Campaign, then: SavedCampaign, backupName: string): Decided {
  const parts = Object.entries(then.state).map(([key, value]) => {
    const present = now.state[key as keyof State]
    return [key, isSame(present, value) ? present : value]
  })
  // No id is given out twice, so a ship can still be taken back from the history that this leaves.
  const state: State = { ...Object.fromEntries(parts), nextId: Math.max(now.state.nextId, then.state.nextId) }
  const summary = `Restored the campaign from ${backupName}.`
  const line = { id: then.log.length + 1, day: state.day, type: 'backup.restore', summary, details: [], ships: [] }
  const restored = { state, ledger: then.ledger, log: [...then.log, line] }
  const shared = { ledger: sharedRows(now.ledger, then.ledger), log: sharedRows(now.log, then.log) }
  const between = (from: Contents, to: Contents): Change => ({
    patches: statePatches(from.state, to.state),
    drop: { ledger: from.ledger.length - shared.ledger, log: from.log.length - shared.log },
    ledger: to.ledger.slice(shared.ledger),
    log: to.log.slice(shared.log),
  })
  return { kind: 'change', change: between(now, restored), undo: between(restored, now), state }
}
