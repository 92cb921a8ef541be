import * as z from 'zod'
import { formatDay } from '../calendar/calendar'
import { readDate, typedDate } from '../calendar/read-date'
import { LIMITS } from '../campaign/limits'
import { refuse } from '../campaign/refusal'
import { rule, type Fields } from '../campaign/rule'
import type { State } from '../campaign/state'
import type { Table } from '../campaign/table'
import { counted } from '../text/words'
import type { Chronicle } from './chronicle'
import { digestLines } from './digest'
import { comingDue } from './due'
import { dayByDay, type Span } from './pass-days'
import { finished, type Stepwise } from './stepwise'
import { summingTable } from './summing-table'
import { onWorkingCopy } from './working-copy'

const advanceFields = {
  days: z.int().min(1).max(LIMITS.daysInAdvance).optional(),
  to: typedDate.optional(),
  until: z.literal('next').optional(),
  realDice: z.boolean().optional(),
}
type Advance = z.output<Fields<typeof advanceFields>>

/** With no date to aim for, "the next thing" is looked for this far ahead. */
const HORIZON = 366

function daysTo(state: State, typed: string): number {
  const day = readDate(state.calendar, state.day, typed, { lean: 'future' })
  const date = formatDay(state.calendar, day)
  if (day <= state.day) refuse(`${date} is not after today. To go back, set the date instead.`)
  if (day - state.day > LIMITS.daysInAdvance)
    refuse(`${date} is past the limit of ${counted(LIMITS.daysInAdvance, 'day')} in one advance.`)
  return day - state.day
}

/** The advance itself, on a plain state: the command and its quote share it. */
export function* runAdvance(
  state: State,
  { days, to, until, realDice = false }: Advance,
  table: Table,
): Stepwise<Chronicle> {
  if ([days, to, until].filter((given) => given !== undefined).length !== 1)
    refuse('Say how far to advance, in one way: "days", a date "to", or "until": "next".')
  const due = until && comingDue(state)[0]
  const span: Span = until
    ? { days: due ? Math.min(due.day - state.day, LIMITS.daysInAdvance) : HORIZON, untilNews: true }
    : { days: days ?? daysTo(state, to!) }
  const chronicle = yield* dayByDay(state, { ...span, realDice }, table)
  if (until && !due && chronicle.events.length === 0)
    refuse('Nothing falls due in the coming year. Advance by a number of days instead.')
  return chronicle
}

/** Runs days on a working copy, and then books their sums and files their digest. */
export function recordDays(state: State, table: Table, run: (copy: State, table: Table) => Chronicle): void {
  const summing = summingTable(table)
  const chronicle = onWorkingCopy(state, (copy) => run(copy, summing))
  const digest = chronicle.digest()
  const days = counted(digest.to - digest.from, 'day')
  const date = formatDay(state.calendar, digest.to)
  summing.settle(`${days} to ${date}`)
  for (const line of digestLines(state.calendar, digest)) table.note(line)
  table.file({ digest, ...(chronicle.upkeep.size > 0 && { upkeep: [...chronicle.upkeep.values()] }) })
  table.log(`${days} passed, to ${date}.`)
}

export const advance = rule(advanceFields, (state, command, table) =>
  recordDays(state, table, (copy, summing) => finished(runAdvance(copy, command, summing))),
)
