import { basename } from 'node:path'
import * as z from 'zod'
import { checked } from '@shared/basics/checked'
import { oneOf } from '@shared/basics/fields'
import { pick } from '@shared/basics/lookup'
import { coinCalled } from '@shared/basics/money/read-money'
import { attempt, refuse } from '@shared/basics/refusal'
import { counted, figure, listed, quoted } from '@shared/basics/text/words'
import { perform } from '@shared/campaign/script'
import { DECIMAL_MARKS } from '@shared/papers/interchange/csv/amounts'
import {
  chosenAs,
  hasEnds,
  isMoney,
  COLUMN_ROLES,
  type SheetColumn,
  type ColumnRole,
} from '@shared/papers/interchange/csv/columns'
import { importCommand, planImport } from '@shared/papers/interchange/csv/plan'
import { readRows } from '@shared/papers/interchange/csv/read-rows'
import { DATE_ORDERS } from '@shared/papers/interchange/csv/real-dates'
import { openSheet } from '@shared/papers/interchange/csv/sheet'
import type { Campaign } from '@shared/records/campaign'
import { findHolder } from '@shared/ships/ledger/accounts'
import { updateCampaign } from './campaigns'
import { say } from './output'

const Flags = z.object({
  account: z.string().optional(),
  column: z.array(z.string()).default([]),
  decimal: oneOf(DECIMAL_MARKS).optional(),
  dates: oneOf(DATE_ORDERS).optional(),
  unknown: oneOf(['owner', 'outside']).optional(),
  duplicates: z.boolean().optional(),
})

/** A message that asks the GM to choose ends with the flag that does it. */
const FLAG_HINTS: [RegExp, string][] = [
  [/read each column as\.$/, '--column "HEADING=ROLE"'],
  [/point or a comma\.$/, '--decimal point or --decimal comma'],
  [/Write the month's name\.$/, '--dates day-first or --dates month-first'],
  [/is not a date|year in full/, '--column "HEADING=memo" to keep dates that are not the campaign\'s'],
  [/book it to\.$/, '--account NAME'],
  [/row [\d,]+: There is no ship or owner/, '--unknown owner or --unknown outside'],
]

/** "Loot=in", or with a coin, "Shiny=in:sp". A heading may be given as its column's number. */
function withChoices(columns: SheetColumn[], choices: string[]): SheetColumn[] {
  const chosen = [...columns]
  const named = columns.map(({ heading }, place) => ({ id: String(place + 1), name: heading }))
  for (const choice of choices) {
    const [, heading = '', role, coin] =
      /^(.*)=([^=:]*)(?::(.*))?$/s.exec(choice) ?? refuse(`--column takes "HEADING=ROLE", not ${quoted(choice)}.`)
    const place = Number(pick(named, heading, 'column').id) - 1
    const counts = coin === undefined ? undefined : (coinCalled(coin) ?? refuse(`${quoted(coin)} is not a coin.`))
    chosen[place] = chosenAs(
      columns[place]!,
      checked(oneOf(Object.keys(COLUMN_ROLES) as ColumnRole[]), role, '--column'),
      counts,
    )
  }
  return chosen
}

function matchingWords(columns: SheetColumn[]): string {
  const matched = columns
    .filter(({ heading, role }) => heading || role !== 'ignore')
    .map((column) => {
      const coin = isMoney(column) ? ` in ${column.coin}` : ''
      return `${column.heading}: ${column.role === 'balance' ? 'left out' : COLUMN_ROLES[column.role].toLowerCase()}${coin}`
    })
  return `Columns. ${matched.join('; ')}.`
}

function rowsWords(entries: { row: number }[]): string {
  const rows = [...new Set(entries.map(({ row }) => figure(row)))]
  return `${rows.length === 1 ? 'row' : 'rows'} ${listed(rows.length > 10 ? [...rows.slice(0, 10), 'more'] : rows)}`
}

function book(campaign: Campaign, text: string, input: string, flags: z.output<typeof Flags>): string[] {
  const sheet = openSheet(text, input)
  const columns = withChoices(sheet.columns, flags.column)
  const read = readRows(campaign.state, sheet, columns, { decimal: flags.decimal, order: flags.dates })
  const accountId = flags.account === undefined || hasEnds(columns) ? null : findHolder(campaign.state, flags.account)
  const plan = planImport(campaign, input, columns, read, { accountId, meaningOf: () => flags.unknown })
  const same = flags.duplicates ? [] : plan.entries.filter(({ duplicate }) => duplicate === 'same')
  const fresh = flags.duplicates ? plan.entries : plan.entries.filter(({ duplicate }) => duplicate !== 'same')
  const alike = fresh.filter(({ duplicate }) => duplicate)
  const line =
    fresh.length > 0 ? perform(campaign, importCommand(basename(input), fresh, plan.newOwners)).log[0] : undefined
  return [
    line?.summary ?? `${basename(input)} has nothing to book.`,
    matchingWords(columns),
    ...(line?.details ?? []),
    ...plan.remarks,
    ...(same.length > 0
      ? [
          `Left out ${counted(same.length, 'duplicate')} of what the ledger has (${rowsWords(same)}); --duplicates books them.`,
        ]
      : []),
    ...(alike.length > 0
      ? [`Booked ${counted(alike.length, 'likely duplicate')}, much like an earlier entry (${rowsWords(alike)}).`]
      : []),
  ]
}

export async function importLedger(path: string, input: string, text: string, given: object): Promise<void> {
  const flags = checked(Flags, given, 'import')
  const report = await updateCampaign(path, (campaign) => {
    const booked = attempt(() => book(campaign, text, input, flags))
    if (booked.ok) return booked.value
    if (/no row of headings/.test(booked.message)) refuse(`${booked.message} As ships, it is not valid JSON.`)
    const hint = FLAG_HINTS.find(([asks]) => asks.test(booked.message))?.[1]
    return refuse(hint ? `${booked.message} (Use ${hint}.)` : booked.message)
  })
  say(report.join('\n'))
}
