import type { Patch } from 'immer'
import type { Entry } from '../../records/ledger'
import type { Papers } from '../../records/log'
import type { State } from '../../records/state'

const NAMED_KINDS = ['ships', 'owners', 'people', 'ports', 'fleets', 'voyages', 'encounters'] as const

/** The ids of the named things that a change altered or moved money for, and of the ships in its fight. */
export function subjectsOf(before: State, after: State, patches: Patch[], entries: Entry[], papers?: Papers): string[] {
  const changed = patches.flatMap(({ path: [kind, id] }) =>
    NAMED_KINDS.some((one) => one === kind) && id ? [String(id)] : [],
  )
  const paying = entries.flatMap(({ from, to, shipId }) => [from ?? [], to ?? [], shipId ?? []].flat())
  const fighting = [before, after].flatMap(({ encounters }) =>
    Object.values(encounters[papers?.encounterId ?? '']?.combatants ?? {}).flatMap(({ body }) =>
      body.kind === 'ship' ? body.shipId : body.kind === 'character' ? (body.personId ?? []) : [],
    ),
  )
  return [...changed, ...paying, ...fighting]
}
