import * as z from 'zod'
import { LedgerView } from '@shared/ships/ledger/view'
import { safeName } from '../files/names'
import { writeOutput } from '../files/write-output'
import type { CallContext } from './call-context'
import { chooseSavePath } from './choose-file'

const Filter = z.strictObject({
  shipId: z.string().nullish(),
  ownerId: z.string().nullish(),
  category: z.string().nullish(),
  since: z.int().nullish(),
  until: z.int().nullish(),
  text: z.string().optional(),
})

export function ledgerCalls(context: CallContext): void {
  context.handle('saveLedger', Filter, async (filter) => {
    const { forSpreadsheets, ledgerCsv } = await import('@shared/papers/interchange/csv/write-ledger')
    const { correctedEntries } = await import('@shared/ships/ledger/corrected')
    const campaign = context.campaign()
    const { state } = campaign
    const csv = ledgerCsv(state, correctedEntries(new LedgerView(campaign, filter).entries))
    const { name } = state.ships[filter.shipId ?? ''] ?? state.owners[filter.ownerId ?? ''] ?? state
    const kind = { name: 'CSV', extensions: ['csv'] }
    const path = await chooseSavePath(context.window, 'Export the ledger', kind, `${safeName(name)} ledger.csv`)
    if (path === undefined) return null
    await writeOutput(path, forSpreadsheets(csv))
    return path
  })
}
