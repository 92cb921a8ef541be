import * as z from 'zod'
import { formatDay } from '../../basics/calendar/calendar'
import { name, positiveCount, reference } from '../../basics/fields'
import { amount } from '../../basics/money/read-money'
import { counted } from '../../basics/text/words'
import { assignGiven, described, rule } from '../../engine/rule'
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

const addRecurring = rule(
  {
    from: reference
      .nullish()
      .describe('Who pays: a ship, an owner or any other name. If it is left out, the outside world pays.'),
    to: reference.nullish().describe('Who is paid. One side must be a ship or an owner.'),
    amount: amount.describe('The amount of each payment.'),
    every: positiveCount.describe('The days between payments.'),
    days: positiveCount.optional().describe('The days until the first payment. By default it is the same as `every`.'),
    inPortOnly: z
      .boolean()
      .default(false)
      .describe('Whether the payment is skipped when the ship is at sea on that day.'),
    category: name
      .optional()
      .describe('The ledger category. By default it is `fees`, or `income` for money from outside.'),
    memo: memo.default('').describe('What the payment is for.'),
  },
  (state, { from, to, every, days = every, category, ...terms }, table) => {
    const parties = partiesCalled(state, from, to)
    const id = newId(state, 'recurring')
    const kind = category ?? (parties.from === null ? 'income' : 'fees')
    state.recurring[id] = { id, ...parties, ...terms, category: kind, everyDays: every, daysLeft: days, isEnded: false }
    table.log(scheduleWords(state, id))
  },
)

const whichPayment = reference.describe("The payment's memo, or its id from `show --json`.")

const editRecurring = rule(
  {
    recurring: whichPayment,
    amount: amount.optional().describe('The amount of each payment.'),
    every: positiveCount.optional().describe('The days between payments.'),
    days: positiveCount.optional().describe('The days until the next payment.'),
    inPortOnly: z.boolean().optional().describe('Whether the payment is skipped when the ship is at sea on that day.'),
    category: name.optional().describe('The ledger category.'),
    memo: memo.optional().describe('What the payment is for.'),
  },
  (state, { recurring, every, days, ...terms }, table) => {
    const cost = findDue(state.recurring, runningRecurring(state), recurring, 'recurring payment')
    assignGiven(cost, { ...terms, everyDays: every, daysLeft: days ?? Math.min(cost.daysLeft, every ?? Infinity) })
    table.log(scheduleWords(state, cost.id))
  },
)

const endRecurring = rule({ recurring: whichPayment }, (state, command, table) => {
  const cost = findDue(state.recurring, runningRecurring(state), command.recurring, 'recurring payment')
  cost.isEnded = true
  table.log(say`Ended a recurring payment (${recurringWords(state, cost)}).`)
})

export const recurringCommands = {
  'recurring.add': described('Adds a cost or an income that is paid regularly as days pass.', addRecurring),
  'recurring.edit': described('Changes a recurring payment.', editRecurring),
  'recurring.end': described('Ends a recurring payment.', endRecurring),
}
