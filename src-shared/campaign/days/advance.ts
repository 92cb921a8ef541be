import * as z from 'zod'
import { formatDay } from '../../basics/calendar/calendar'
import { readDate, typedDate } from '../../basics/calendar/read-date'
import { LIMITS } from '../../basics/limits'
import { refuse } from '../../basics/refusal'
import { counted } from '../../basics/text/words'
import { rule, type Fields } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { State } from '../../records/state'
import { requireDaysCanPass } from '../../sea/doing/busy'
import type { Chronicle } from '../../time/chronicle'
import { dayByDay, type DaySpan } from '../../time/pass-days'
import { recordDays } from '../../time/record-days'
import { finished, type Stepwise } from '../../time/stepwise'
import { dailySteps } from './daily-steps'
import { comingDue } from './due'

const advanceFields = {
  days: z
    .int()
    .min(1)
    .max(LIMITS.daysInAdvance)
    .optional()
    .describe('How many days pass. Give one of `days`, `to` and `until`.'),
  to: typedDate.optional().describe('The date to advance to.'),
  until: z.literal('next').optional().describe('Advances to the next news, or the next thing that is due.'),
  realDice: z.boolean().optional().describe('In the window, asks for real dice at every roll.'),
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
  requireDaysCanPass(state)
  const due = until && comingDue(state)[0]
  const span: DaySpan = until
    ? { days: due ? Math.min(due.day - state.day, LIMITS.daysInAdvance) : HORIZON, untilNews: true }
    : { days: days ?? daysTo(state, to!) }
  const chronicle = yield* dayByDay(state, { ...span, realDice }, table, dailySteps())
  if (until && !due && chronicle.events.length === 0)
    refuse('Nothing is due in the coming year. Advance by a number of days instead.')
  return chronicle
}

export const advance = rule(advanceFields, (state, command, table) =>
  recordDays(state, table, (copy, summing) => finished(runAdvance(copy, command, summing))),
)
