import { applyPatches, enablePatches, type Patch } from 'immer'
import { post } from './balances'
import type { Campaign } from './campaign'
import type { Entry } from './ledger'
import type { LogLine } from './log'
import type { State } from './state'

enablePatches()

/**
 * What is journalled and sent to the window. Changes are stored, not commands,
 * so a later fix to a rule never rewrites history and redo never rerolls.
 */
export interface Change {
  patches: Patch[]
  /** Rows to append. */
  ledger: Entry[]
  log: LogLine[]
  /** Rows to take off the end first, as undoing does. */
  drop?: { ledger: number; log: number }
}

export function undoing(change: Change, inversePatches: Patch[]): Change {
  return {
    patches: inversePatches,
    ledger: [],
    log: [],
    drop: { ledger: change.ledger.length, log: change.log.length },
  }
}

/** A caller that has just decided the change passes the state that it already has. */
export function applyChange(
  campaign: Campaign,
  change: Change,
  state: State = applyPatches(campaign.state, change.patches),
): void {
  const { ledger, log, balances } = campaign
  if (change.drop) {
    for (const entry of ledger.splice(ledger.length - change.drop.ledger)) post(balances, entry, -1)
    log.length -= change.drop.log
  }
  for (const entry of change.ledger) {
    ledger.push(entry)
    post(balances, entry)
  }
  for (const line of change.log) log.push(line)
  campaign.state = state
  campaign.revision++
}
