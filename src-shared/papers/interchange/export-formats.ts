import type { Campaign } from '../../records/campaign'
import type { Ship } from '../../records/ships'
import { SHIP_FORMATS, type ExportRequest } from './export-request'

export interface Exported {
  text: string
  /** Where a file needs more than standard output does, such as a byte-order mark. */
  inFile?: string
  /** "12 ledger entries" */
  what: string
}

/** With no ship, fleet or designs, the whole campaign. `now` is in milliseconds since 1970. */
type Exporter = (
  campaign: Campaign,
  ship: Ship | null,
  more: Pick<ExportRequest, 'fleet' | 'designs'> & { now: number },
) => Exported

async function shipsAs(format: ExportRequest['format']): Promise<Exporter> {
  const { writeExport } = await import('./write-export')
  return ({ state }, ship, { now, ...more }) => writeExport(state, { format, ship: ship?.id, ...more }, now)
}

/** Each is loaded only when it is asked for. */
export const EXPORT_FORMATS = new Map<string, () => Promise<Exporter>>([
  ...[...SHIP_FORMATS, 'house-rules' as const, 'pack' as const].map(
    (format) => [format, () => shipsAs(format)] as const,
  ),
  ['ledger-csv', async () => (await import('./csv/write-ledger')).exportLedger],
])
