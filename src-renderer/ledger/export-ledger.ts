import type { LedgerFilter } from '@shared/ledger/view'
import { bridge, unproxied } from '../stores/bridge'
import { useToasts } from '../stores/toasts'

export async function exportLedger(filter: LedgerFilter): Promise<void> {
  const saved = await bridge.saveLedger(unproxied(filter))
  if (!saved.ok) useToasts().warn(saved.message)
  else if (saved.value) useToasts().tell(`Saved ${saved.value}`)
}
