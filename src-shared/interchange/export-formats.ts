import type { Campaign } from '../campaign/campaign'
import type { Ship } from '../ships/schema'

export interface Exported {
  text: string
  /** Where a file needs more than standard output does, such as a byte-order mark. */
  inFile?: string
  /** "12 ledger entries" */
  what: string
}

/** With no ship, the whole campaign. */
type Exporter = (campaign: Campaign, ship: Ship | null) => Exported

/** Each is loaded only when it is asked for. */
export const EXPORT_FORMATS = new Map<string, () => Promise<Exporter>>([
  ['ledger-csv', async () => (await import('./csv/write-ledger')).exportLedger],
])
