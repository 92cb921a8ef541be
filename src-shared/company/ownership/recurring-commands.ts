import * as z from 'zod'
import { formatDay } from '../../basics/calendar/calendar'
import { name, positiveCount, reference } from '../../basics/fields'
import { amount } from '../../basics/money/read-money'
import { counted } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
import { newId, type State } from '../../records/state'
import { recurringWords, runningRecurring } from './dues'
import { findDue, memo } from './find-due'
import { partiesCalled } from './parties'
import { Sentence, say, withCapital } from '../../basics/text/say'

function scheduleWords(state: State, id: string): Sentence {
  const cost = state.recurring[id]!
  const next = formatDay(state.calendar, state.day + cost.daysLeft)
  return say`${withCapital(recurringWords(state, cost))} every ${counted(cost.everyDays, 'day')}, next on ${next}.`
}

/** `days` is how long until it first falls due: one whole period, unless told. */
const addRecurring = rule(
  {
    from: reference.nullish(),
    to: reference.nullish(),
    amount,
    every: positiveCount,
    days: positiveCount.optional(),
    inPortOnly: z.boolean().default(false),
    category: name.optional(),
    memo: memo.default(''),
  },
  (state, { from, to, every, days = every, category, ...terms }, table) => {
    const parties = partiesCalled(state, from, to)
    const id = newId(state, 'recurring')
    const kind = category ?? (parties.from === null ? 'income' : 'fees')
    state.recurring[id] = { id, ...parties, ...terms, category: kind, everyDays: every, daysLeft: days, isEnded: false }
    table.log(scheduleWords(state, id))
  },
)

const editRecurring = rule(
  {
    recurring: reference,
    amount: amount.optional(),
    every: positiveCount.optional(),
    days: positiveCount.optional(),
    inPortOnly: z.boolean().optional(),
    category: name.optional(),
    memo: memo.optional(),
  },
  (state, { recurring, every, days, ...terms }, table) => {
    const cost = findDue(state.recurring, runningRecurring(state), recurring, 'recurring payment')
    assignGiven(cost, { ...terms, everyDays: every, daysLeft: days ?? Math.min(cost.daysLeft, every ?? Infinity) })
    table.log(scheduleWords(state, cost.id))
  },
)

const endRecurring = rule({ recurring: reference }, (state, command, table) => {
  const cost = findDue(state.recurring, runningRecurring(state), command.recurring, 'recurring payment')
  cost.isEnded = true
  table.log(say`Ended a recurring payment. ${withCapital(recurringWords(state, cost))} no longer.`)
})

export const recurringCommands = {
  'recurring.add': addRecurring,
  'recurring.edit': editRecurring,
  'recurring.end': endRecurring,
}
