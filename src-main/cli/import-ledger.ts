import { basename } from 'node:path'
import { checked } from '@shared/basics/checked'
import { refuse } from '@shared/basics/refusal'
import { counted } from '@shared/basics/text/words'
import { perform } from '@shared/campaign/script'
import { COLUMN_ROLES, hasEnds, isMoney, type SheetColumn } from '@shared/papers/interchange/csv/columns'
import { Doubt, faultyRow } from '@shared/papers/interchange/csv/doubt'
import { importCommand, planImport } from '@shared/papers/interchange/csv/plan'
import { readRows } from '@shared/papers/interchange/csv/read-rows'
import { rowsWords } from '@shared/papers/interchange/csv/remarks'
import { openSheetFile, type SheetFile } from '@shared/papers/interchange/csv/sheet-file'
import type { Campaign } from '@shared/records/campaign'
import { findHolder } from '@shared/ships/ledger/accounts'
import { readSheetFile } from '../files/importing/read-sheet-file'
import { updateCampaign } from './campaigns'
import { say } from './output'
import { answersOf, FLAG_FOR, SheetFlags, withChoices } from './sheet-flags'

function matchingWords(columns: SheetColumn[]): string {
  const matched = columns.flatMap((column, place) => {
    const { heading, role } = column
    const coin = isMoney(column) ? ` in ${column.coin}` : ''
    const readAs = role === 'amount' ? 'amount' : COLUMN_ROLES[role === 'balance' ? 'ignore' : role].toLowerCase()
    return heading || role !== 'ignore' ? [`${heading || `column ${place + 1}`}: ${readAs}${coin}`] : []
  })
  return `Columns. ${matched.join('; ')}.`
}

function addEntries(campaign: Campaign, file: SheetFile, flags: SheetFlags): string[] {
  const source = basename(file.name)
  const sheet = openSheetFile(campaign.state, file, flags.sheet)
  const columns = withChoices(sheet.columns, flags.column)
  const read = readRows(campaign.state, sheet, columns, answersOf(flags))
  const accountId = flags.account === undefined || hasEnds(columns) ? null : findHolder(campaign.state, flags.account)
  const plan = planImport(campaign, sheet.name, columns, read, { accountId, meaningOf: () => flags.unknown })
  const same = flags.duplicates ? [] : plan.entries.filter(({ duplicate }) => duplicate === 'same')
  const fresh = flags.duplicates ? plan.entries : plan.entries.filter(({ duplicate }) => duplicate !== 'same')
  const alike = fresh.filter(({ duplicate }) => duplicate)
  const line = fresh.length > 0 ? perform(campaign, importCommand(source, fresh, plan.newOwners)).log[0] : undefined
  const where = (entries: typeof same): string => rowsWords(entries.map(({ row }) => row))
  return [
    line?.summary ?? `${source} has no new entries.`,
    matchingWords(columns),
    ...(line?.details ?? []),
    ...plan.remarks,
    ...(same.length > 0
      ? [
          `Left out ${counted(same.length, 'duplicate')} of entries in the ledger (${where(same)}); --duplicates adds them.`,
        ]
      : []),
    ...(alike.length > 0
      ? [`Added ${counted(alike.length, 'likely duplicate')}, much like an earlier entry (${where(alike)}).`]
      : []),
  ]
}

export async function importLedger(path: string, input: string, bytes: Uint8Array, given: object): Promise<void> {
  const flags = checked(SheetFlags, given, 'import')
  const file = await readSheetFile(bytes, input)
  const report = await updateCampaign(path, (campaign) => {
    try {
      return addEntries(campaign, file, flags)
    } catch (error) {
      const row = faultyRow(error)
      const ways = [
        ...(error instanceof Doubt ? [FLAG_FOR[error.kind]] : []),
        ...(row ? [`--row ${row}=skip to leave the row out`] : []),
      ]
      if (ways.length > 0) refuse(`${(error as Error).message} (Use ${ways.join(', or ')}.)`)
      throw error
    }
  })
  say(report.join('\n'))
}
