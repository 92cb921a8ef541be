import * as z from 'zod'
import { name, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { amount } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { folded } from '../../basics/text/words'
import { assignGiven, described, rule } from '../../engine/rule'
import { percent, type Parties, type Promised } from '../../records/ownership'
import type { State } from '../../records/state'
import { date, dayGiven } from '../../ships/ledger/add-entry'
import { findShip } from '../../ships/ship/ships'
import { findDue, memo } from './find-due'
import { partiesCalled, partyName, shipIdOf } from './parties'
import { atNextPort, dueWords, makePromise, openPromises, payPromise, promiseWords } from './promises'
import { naming, Sentence, say, withCapital } from '../../basics/text/say'

const findPromise = (state: State, given: string): Promised =>
  findDue(state.promises, openPromises(state), given, 'open promise')

function dueGiven(
  state: State,
  parties: Parties,
  due: z.output<typeof date> | null,
  ship?: string,
): Pick<Promised, 'dueDay' | 'nextPort'> {
  if (due === null) return { dueDay: null, nextPort: null }
  if (!/^next[ -]port$/.test(folded(String(due)))) return { dueDay: dayGiven(state, due, 'future'), nextPort: null }
  const shipId = ship ? findShip(state, ship).id : shipIdOf(state, parties)
  if (shipId === null) refuse('This is due at the next port, so say which "ship" must arrive there.')
  return { dueDay: null, nextPort: atNextPort(state.ships[shipId]!) }
}

function termsWords(state: State, promise: Promised): Sentence {
  const due = naming(dueWords(state, promise), [state.ships[promise.nextPort?.shipId ?? '']])
  return say`${promiseWords(state, promise)}${due.text && ', '}${due}`
}

const whichPromise = reference.describe("The promise's memo, or its id from `show --json`.")

const promiseFields = {
  due: date.nullish().describe('A date, or `next port`. `null` means no set time.'),
  ship: reference.optional().describe('The ship whose next port is meant, if neither side is a ship.'),
  amount: amount.optional().describe('The amount promised. Give this or `percent`.'),
  percent: percent.positive().optional().describe('The percentage of prize money promised.'),
}

const addPromise = rule(
  {
    from: reference.nullish().describe('Who owes: a ship, an owner or any other name.'),
    to: reference.nullish().describe('Who is owed, such as `the crew`. One side must be a ship or an owner.'),
    ...promiseFields,
    standing: z.boolean().default(false).describe('Whether the percentage is of every prize, and not only the next.'),
    memo: memo.default('').describe('What the promise is for.'),
    category: name.default('promise').describe('The ledger category of the payment.'),
  },
  (state, { amount: owed = 0, percent = 0, memo, category, ...command }, table) => {
    if (owed > 0 === percent > 0)
      refuse('A promise needs either an "amount" or a "percent" of prize money. Give one of them.')
    const parties = partiesCalled(state, command.from, command.to)
    const due = dueGiven(state, parties, command.due ?? null, command.ship)
    const promise = makePromise(state, {
      ...parties,
      ...due,
      owed,
      percent,
      isStanding: command.standing,
      memo,
      category,
    })
    table.log(say`${termsWords(state, promise)}${memo ? `: ${memo}` : '.'}`)
  },
)

const editPromise = rule(
  {
    promise: whichPromise,
    ...promiseFields,
    standing: z.boolean().optional().describe('Whether the percentage is of every prize, and not only the next.'),
    memo: memo.optional().describe('What the promise is for.'),
  },
  (state, command, table) => {
    const promise = findPromise(state, command.promise)
    if (command.amount && command.percent) refuse('A promise has either an "amount" or a "percent", not both.')
    if (command.amount || command.percent)
      Object.assign(promise, { owed: command.amount ?? 0, percent: command.percent ?? 0 })
    assignGiven(promise, { memo: command.memo, isStanding: command.standing })
    if (command.due !== undefined)
      Object.assign(promise, dueGiven(state, promise, command.due, command.ship ?? promise.nextPort?.shipId))
    table.log(say`Changed a promise: ${termsWords(state, promise)}.`)
  },
)

const settlePromise = rule(
  {
    promise: whichPromise,
    amount: amount
      .optional()
      .describe('What is paid. By default it is all that is owed. For a percentage, it must be given.'),
  },
  (state, command, table) => {
    const promise = findPromise(state, command.promise)
    const paid = command.amount ?? promise.owed
    if (paid === 0) refuse(`${promiseWords(state, promise)}. Split the prize, or give the amount to pay.`)
    if (promise.percent === 0 && paid > promise.owed)
      refuse(`${promiseWords(state, promise)}, not ${formatMoney(paid)}.`)
    payPromise(state, promise, paid, table)
    if (!promise.isStanding) promise.percent = 0
    const left = promise.owed > 0 ? `, and still owes ${formatMoney(promise.owed)}` : ', as promised'
    table.log(
      say`${withCapital(partyName(state, promise, 'from'))} paid ${partyName(state, promise, 'to')} ${formatMoney(paid)}${left}.`,
    )
  },
)

const releasePromise = rule({ promise: whichPromise }, (state, command, table) => {
  const promise = findPromise(state, command.promise)
  table.log(say`Cancelled a promise: ${promiseWords(state, promise)}.`)
  promise.owed = promise.percent = 0
})

export const promiseCommands = {
  'promise.add': described(
    'Adds a promise to pay an amount, or a percentage of prize money. No money moves yet.',
    addPromise,
  ),
  'promise.edit': described('Changes a promise.', editPromise),
  'promise.settle': described('Pays all or part of a promise.', settlePromise),
  'promise.release': described('Cancels a promise without payment.', releasePromise),
}
