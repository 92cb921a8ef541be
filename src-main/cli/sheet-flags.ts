import * as z from 'zod'
import { checked } from '@shared/basics/checked'
import { oneOf } from '@shared/basics/fields'
import { pick } from '@shared/basics/lookup'
import { coinCalled } from '@shared/basics/money/read-money'
import { refuse } from '@shared/basics/refusal'
import { folded, quoted } from '@shared/basics/text/words'
import { DECIMAL_MARKS } from '@shared/papers/interchange/csv/amounts'
import { chosenAs, COLUMN_ROLES, WAYS, type ColumnRole, type SheetColumn } from '@shared/papers/interchange/csv/columns'
import type { DoubtKind } from '@shared/papers/interchange/csv/doubt'
import { ROW_KINDS, THE_REST } from '@shared/papers/interchange/csv/questions'
import type { SheetAnswers } from '@shared/papers/interchange/csv/read-rows'
import { CALENDARS, DATE_ORDERS } from '@shared/papers/interchange/csv/real-dates'

export const SheetFlags = z.object({
  sheet: z.string().optional(),
  account: z.string().optional(),
  column: z.array(z.string()).default([]),
  row: z.array(z.string()).default([]),
  way: z.array(z.string()).default([]),
  decimal: oneOf(DECIMAL_MARKS).optional(),
  dates: oneOf(DATE_ORDERS).optional(),
  calendar: oneOf(CALENDARS).optional(),
  unknown: oneOf(['owner', 'outside']).optional(),
  duplicates: z.boolean().optional(),
})
export type SheetFlags = z.output<typeof SheetFlags>

/** The flag that settles each kind of doubt. */
export const FLAG_FOR: Record<DoubtKind, string> = {
  sheet: '--sheet NAME',
  column: '--column "HEADING=ROLE"',
  decimal: '--decimal point or --decimal comma',
  order: '--dates day-first or --dates month-first',
  calendar: '--calendar campaign or --calendar real',
  date: '--column "HEADING=memo" to keep dates that are not the campaign\'s',
  account: '--account NAME',
  name: '--unknown owner or --unknown outside',
  row: '--row NUMBER=sum or --row NUMBER=entry; --row sum or --row entry answers for all',
  way: '--way "VALUE=in" or --way "VALUE=out"; --way in or --way out answers for the rest',
}

/** "Loot=in", or with a coin, "Shiny=in:sp". A heading may be given as its column's number. */
export function withChoices(columns: SheetColumn[], choices: string[]): SheetColumn[] {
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

/** Each is "QUESTION=ANSWER", or an answer alone for all the rest. */
function answersIn<Answer>(given: string[], answer: z.ZodType<Answer>, flag: string): Map<string, Answer> {
  return new Map(
    given.map((one) => {
      const at = one.lastIndexOf('=')
      return [at < 0 ? THE_REST : folded(one.slice(0, at)), checked(answer, one.slice(at + 1).trim(), flag)]
    }),
  )
}

export function answersOf({ decimal, dates, calendar, row, way }: SheetFlags): SheetAnswers {
  const rows = row.map((one) => one.replaceAll(',', ''))
  return {
    decimal,
    order: dates,
    calendar,
    rows: answersIn(rows, oneOf(ROW_KINDS), '--row'),
    ways: answersIn(way, oneOf(WAYS), '--way'),
  }
}
