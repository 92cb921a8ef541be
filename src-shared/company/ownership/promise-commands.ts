import * as z from 'zod'
import { name, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { amount } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { folded } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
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
  if (shipId === null) refuse('Say which "ship" it is whose next port makes this due.')
  return { dueDay: null, nextPort: atNextPort(state.ships[shipId]!) }
}

function termsWords(state: State, promise: Promised): Sentence {
  const due = naming(dueWords(state, promise), [state.ships[promise.nextPort?.shipId ?? '']])
  return say`${promiseWords(state, promise)}${due.text && ', '}${due}`
}

const promiseFields = {
  due: date.nullish(),
  ship: reference.optional(),
  amount: amount.optional(),
  percent: percent.positive().optional(),
}

const addPromise = rule(
  {
    from: reference.nullish(),
    to: reference.nullish(),
    ...promiseFields,
    standing: z.boolean().default(false),
    memo: memo.default(''),
    category: name.default('promise'),
  },
  (state, { amount: owed = 0, percent = 0, memo, category, ...command }, table) => {
    if (owed > 0 === percent > 0)
      refuse('A promise is of an "amount" or of a "percent" of prize money. Give one of them.')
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
  { promise: reference, ...promiseFields, standing: z.boolean().optional(), memo: memo.optional() },
  (state, command, table) => {
    const promise = findPromise(state, command.promise)
    if (command.amount && command.percent) refuse('A promise is of an "amount" or of a "percent", not both.')
    if (command.amount || command.percent)
      Object.assign(promise, { owed: command.amount ?? 0, percent: command.percent ?? 0 })
    assignGiven(promise, { memo: command.memo, isStanding: command.standing })
    if (command.due !== undefined)
      Object.assign(promise, dueGiven(state, promise, command.due, command.ship ?? promise.nextPort?.shipId))
    table.log(say`Changed a promise: ${termsWords(state, promise)}.`)
  },
)

/** A percentage that no prize has settled is settled by naming the sum that it came to. */
const settlePromise = rule({ promise: reference, amount: amount.optional() }, (state, command, table) => {
  const promise = findPromise(state, command.promise)
  const paid = command.amount ?? promise.owed
  if (paid === 0) refuse(`${promiseWords(state, promise)}. Split the prize, or give the "amount" that it came to.`)
  if (promise.percent === 0 && paid > promise.owed) refuse(`${promiseWords(state, promise)}, not ${formatMoney(paid)}.`)
  payPromise(state, promise, paid, table)
  if (!promise.isStanding) promise.percent = 0
  const left = promise.owed > 0 ? `, and still owes ${formatMoney(promise.owed)}` : ', as promised'
  table.log(
    say`${withCapital(partyName(state, promise, 'from'))} paid ${partyName(state, promise, 'to')} ${formatMoney(paid)}${left}.`,
  )
})

const releasePromise = rule({ promise: reference }, (state, command, table) => {
  const promise = findPromise(state, command.promise)
  table.log(say`Struck off a promise: ${promiseWords(state, promise)}.`)
  promise.owed = promise.percent = 0
})

export const promiseCommands = {
  'promise.add': addPromise,
  'promise.edit': editPromise,
  'promise.settle': settlePromise,
  'promise.release': releasePromise,
}
