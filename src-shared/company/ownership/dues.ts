import { formatDay } from '../../basics/calendar/calendar'
import { active, plain } from '../../basics/lookup'
import { formatMoney } from '../../basics/money/money'
import type { Balances } from '../../records/balances'
import type { Parties, Recurring } from '../../records/ownership'
import type { State } from '../../records/state'
import { chestOf } from '../../ships/ledger/accounts'
import { isLoanDue, loanWords, nextPayment, openLoans, owedOn, periodsInterest } from './loans'
import { arePresent, concerns, partyName, shipIdOf } from './parties'
import { isDue, openPromises, promiseWords } from './promises'
import { joinedBy, say, type Sentence, withCapital, type Words } from '../../basics/text/say'

const MOST_NAMED = 5

/** Something about money, as a sentence, with the ship that it concerns. */
export interface MoneyNews {
  shipId: string | null
  text: string
}

export function runningRecurring(state: Pick<State, 'recurring'>): Recurring[] {
  return Object.values(plain(state.recurring)).filter(({ isEnded }) => !isEnded)
}

/** "Berthing: Gull pays 5 gp" */
export function recurringWords(state: Pick<State, 'ships' | 'owners'>, recurring: Recurring): Sentence {
  const { from, to, outsider, amount, memo, category } = recurring
  const [payer, payee] = [partyName(state, recurring, 'from'), partyName(state, recurring, 'to')]
  const money = formatMoney(amount)
  const payment =
    from === null
      ? say`${payee} receives ${money}${outsider && ` from ${outsider}`}`
      : say`${payer} pays ${to === null && !outsider ? '' : say`${payee} `}${money}`
  return say`${memo || category}: ${payment}`
}

/** A ship's or an owner's loans, promises and recurring payments, as sentences. A long list is cut short. */
export function openDuesWords(state: State, holderId: string): Words {
  const isTheirs = (due: Parties): boolean => concerns(due, holderId) && arePresent(state, due)
  const all = [
    ...openLoans(state)
      .filter(isTheirs)
      .map((loan) => say`${loanWords(state, loan)} has ${formatMoney(owedOn(loan))} to pay.`),
    ...openPromises(state)
      .filter(isTheirs)
      .map((promise) => say`${promiseWords(state, promise)}.`),
    ...runningRecurring(state)
      .filter(isTheirs)
      .map((cost) => say`${withCapital(recurringWords(state, cost))}.`),
  ]
  const named: Words[] =
    all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), `And ${all.length - MOST_NAMED} more.`] : all
  return joinedBy(named, (texts) => texts.join(' '))
}

/** What next falls due on each loan, recurring cost and dated promise, soonest first. */
export function comingDues(state: State): (MoneyNews & { day: number })[] {
  const due = (about: Parties, day: number | null, text: Words): (MoneyNews & { day: number })[] =>
    day !== null && day > state.day && arePresent(state, about)
      ? [{ day, shipId: shipIdOf(state, about), text: String(text) }]
      : []
  return [
    ...openLoans(state).flatMap((loan) => {
      const [payment, interest] = [nextPayment(loan), periodsInterest(loan)]
      const what = payment > 0 ? `A payment of ${formatMoney(payment)}` : `Interest of ${formatMoney(interest)}`
      return [
        ...due(loan, payment + interest > 0 ? state.day + loan.daysLeft : null, `${what} on ${loanWords(state, loan)}`),
        ...due(loan, loan.dueDay, `${loanWords(state, loan)} is due`),
      ]
    }),
    ...runningRecurring(state).flatMap((cost) => due(cost, state.day + cost.daysLeft, recurringWords(state, cost))),
    ...openPromises(state).flatMap((promise) => due(promise, promise.dueDay, promiseWords(state, promise))),
  ].sort((a, b) => a.day - b.day)
}

export type MoneyWorry = MoneyNews & { kind: 'debt' | 'promise' | 'loan' }

/** Chests in debt, and the promises and loans that are due now. */
export function moneyWorries(state: State, balances: Balances): MoneyWorry[] {
  // A shared chest is named once, for one of the ships that draw on it.
  const chests = new Map(
    active(state.ships)
      .toReversed()
      .map((ship) => [chestOf(ship), ship.id]),
  )
  const worry = (kind: MoneyWorry['kind'], about: Parties, text: string): MoneyWorry[] =>
    arePresent(state, about) ? [{ kind, shipId: shipIdOf(state, about), text }] : []
  const since = (day: number | null): string =>
    day === null
      ? 'now that she has reached a port'
      : day === state.day
        ? 'today'
        : `since ${formatDay(state.calendar, day)}`
  return [
    ...[...chests].reverse().flatMap(([chest, shipId]): MoneyWorry[] => {
      const debt = -(balances.get(chest) ?? 0)
      const text = `${state.ships[shipId]!.name}'s chest is ${formatMoney(debt)} in debt.`
      return debt > 0 ? [{ kind: 'debt', shipId, text }] : []
    }),
    ...openPromises(state)
      .filter((promise) => isDue(state, promise))
      .flatMap((one) => worry('promise', one, `${promiseWords(state, one)}, due ${since(one.dueDay)}.`)),
    ...openLoans(state)
      .filter((loan) => isLoanDue(state, loan))
      .flatMap((one) =>
        worry(
          'loan',
          one,
          `${loanWords(state, one)} has ${formatMoney(owedOn(one))} to pay, due ${since(one.dueDay)}.`,
        ),
      ),
  ]
}
