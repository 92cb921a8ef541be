import type { LedgerFilter } from '@shared/ships/ledger/view'
import { bridge, unproxied } from '../stores/bridge'
import { orWarn, useToasts } from '../stores/toasts'

export async function exportLedger(filter: LedgerFilter): Promise<void> {
  const path = orWarn(await bridge.saveLedger(unproxied(filter)))
  if (path) useToasts().tell(`Saved ${path}`)
}
