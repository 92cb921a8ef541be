import { basename } from 'node:path'
import * as z from 'zod'
import { LIMITS } from '@shared/basics/limits'
import type { SheetFile } from '@shared/campaign/bridge/ledger'
import { LedgerView } from '@shared/ships/ledger/view'
import { safeName } from '../files/names'
import { readBytes, requireSize } from '../files/read-file'
import { writeOutput } from '../files/write-output'
import type { CallContext } from './call-context'
import { chooseFile, chooseSavePath } from './choose-file'

const Filter = z.strictObject({
  shipId: z.string().nullish(),
  ownerId: z.string().nullish(),
  category: z.string().nullish(),
  since: z.int().nullish(),
  until: z.int().nullish(),
  text: z.string().optional(),
})

async function sheetFile(name: string, bytes: Uint8Array): Promise<SheetFile> {
  const { sheetText } = await import('../files/sheet-text')
  return { name, text: sheetText(bytes) }
}

export function ledgerCalls(context: CallContext): void {
  context.handle('chooseSheet', z.undefined(), async () => {
    const path = await chooseFile(context.window, 'Import a ledger', {
      name: 'Sheets saved as CSV',
      extensions: ['csv', 'tsv', 'txt'],
    })
    return path === undefined ? null : sheetFile(basename(path), await readBytes(path, LIMITS.importBytes))
  })

  context.handle(
    'readDroppedSheet',
    z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
    ({ name, bytes }) => {
      requireSize(name, bytes.length, LIMITS.importBytes)
      return sheetFile(name, bytes)
    },
  )

  context.handle('saveLedger', Filter, async (filter) => {
    const { forSpreadsheets, ledgerCsv } = await import('@shared/papers/interchange/csv/write-ledger')
    const campaign = context.campaign()
    const { state } = campaign
    const csv = ledgerCsv(state, new LedgerView(campaign, filter).entries)
    const { name } = state.ships[filter.shipId ?? ''] ?? state.owners[filter.ownerId ?? ''] ?? state
    const kind = { name: 'CSV', extensions: ['csv'] }
    const path = await chooseSavePath(context.window, 'Export the ledger', kind, `${safeName(name)} ledger.csv`)
    if (path === undefined) return null
    await writeOutput(path, forSpreadsheets(csv))
    return path
  })
}
