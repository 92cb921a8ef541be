import { formatDay } from '../../basics/calendar/calendar'
import { formatMoney, type Copper } from '../../basics/money/money'
import { capitalised, counted, figure } from '../../basics/text/words'
import type { Loan, Parties, Promised, Recurring } from '../../records/ownership'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { runningRecurring } from './dues'
import { isLoanDue, nextPayment, openLoans, owedOn } from './loans'
import { arePresent, concerns, partyName } from './parties'
import { dueWords, isDue, openPromises, promisedWords } from './promises'
import { withCapital } from '../../basics/text/say'

export interface DueRow {
  id: string
  kind: 'promise' | 'loan' | 'recurring'
  /** "Gull owes the crew" */
  who: string
  amount: string
  /** How that is made up, if of more than one thing. */
  why: string
  /** What would clear it now: nothing, for a percentage or a recurring payment. */
  owed: Copper
  /** When and why, in a line. */
  terms: string
  isDue: boolean
}

const joined = (...terms: (string | false)[]): string => capitalised(terms.filter(Boolean).join(' · '))

function owes(state: State, parties: Parties, verb = 'owes'): string {
  return `${withCapital(partyName(state, parties, 'from'))} ${verb} ${partyName(state, parties, 'to')}`
}

function promiseRow(state: State, promise: Promised): DueRow {
  return {
    id: promise.id,
    kind: 'promise',
    who: owes(state, promise),
    amount: promisedWords(promise),
    why: '',
    owed: promise.owed,
    terms: joined(promise.memo, dueWords(state, promise)),
    isDue: isDue(state, promise),
  }
}

function loanRow(state: State, loan: Loan): DueRow {
  const { id, memo, rate, interest, dueDay } = loan
  const payment = nextPayment(loan)
  const terms = joined(
    memo,
    rate > 0 ? `${figure(rate)}% every ${counted(rulesOf(state).ownership.interestDays, 'day')}` : 'no interest',
    interest > 0 && `includes ${formatMoney(interest)} of interest`,
    payment > 0 && `${formatMoney(payment)} to pay on ${formatDay(state.calendar, state.day + loan.daysLeft)}`,
    dueDay !== null && `all due ${formatDay(state.calendar, dueDay)}`,
  )
  return {
    id,
    kind: 'loan',
    who: owes(state, loan),
    amount: formatMoney(owedOn(loan)),
    why: interest > 0 ? `${formatMoney(loan.principal)} of principal and ${formatMoney(interest)} of interest` : '',
    owed: owedOn(loan),
    terms,
    isDue: isLoanDue(state, loan),
  }
}

function recurringRow(state: State, cost: Recurring): DueRow {
  const { id, from, to, outsider, memo, category, everyDays, daysLeft, inPortOnly } = cost
  const alone = from === null ? `${partyName(state, cost, 'to')} receives` : `${partyName(state, cost, 'from')} pays`
  const terms = joined(
    memo || category,
    `every ${everyDays === 1 ? 'day' : counted(everyDays, 'day')}${inPortOnly ? ' in port' : ''}`,
    `next on ${formatDay(state.calendar, state.day + daysLeft)}`,
  )
  const who = (from && to) || outsider ? owes(state, cost, 'pays') : alone
  return { id, kind: 'recurring', who, amount: formatMoney(cost.amount), why: '', owed: 0, terms, isDue: false }
}

/** The open promises, loans and recurring payments: all of them, or one ship's or owner's, or those of one kind. */
export function duesOf(state: State, holderId?: string, kind?: DueRow['kind']): DueRow[] {
  const wanted = <Due extends Parties>(its: DueRow['kind'], dues: Due[]): Due[] =>
    its === (kind ?? its) ? dues.filter((due) => arePresent(state, due) && (!holderId || concerns(due, holderId))) : []
  return [
    ...wanted('promise', openPromises(state)).map((promise) => promiseRow(state, promise)),
    ...wanted('loan', openLoans(state)).map((loan) => loanRow(state, loan)),
    ...wanted('recurring', runningRecurring(state)).map((cost) => recurringRow(state, cost)),
  ]
}
