import { formatMoney } from '../../basics/money/money'
import { counted } from '../../basics/text/words'
import { recurringWords, runningRecurring } from '../../company/ownership/dues'
import { loanWords, nextPayment, openLoans, owedOn, periodsInterest, repay } from '../../company/ownership/loans'
import { arePresent, shipIdOf } from '../../company/ownership/parties'
import { openPromises, promiseWords } from '../../company/ownership/promises'
import type { Loan, Parties, Recurring } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import { move } from '../../ships/ledger/accounts'
import { portOf } from '../../ships/ports/ports'
import type { Day, Tally } from '../day'
import { say } from '../../basics/text/say'

function shipOf({ state }: Day, parties: Parties): Ship | null {
  const id = shipIdOf(state, parties)
  return id === null ? null : state.ships[id]!
}

function endPeriod(loan: Loan, day: Day): void {
  const { state, table } = day
  const [interest, payment] = [periodsInterest(loan), nextPayment(loan)]
  loan.daysLeft = table.rules.ownership.interestDays
  loan.interest += interest
  repay(state, loan, payment, table)
  if (interest + payment === 0) return
  const [ship, name, owed] = [shipOf(day, loan), loanWords(state, loan), owedOn(loan)]
  const left = owed > 0 ? `${formatMoney(owed)} is still owed` : 'nothing is owed'
  day.aloud.note(`${name}: ${formatMoney(interest)} of interest, ${formatMoney(payment)} paid, and ${left}.`)
  const words: Tally = (paid) => say`${paid > 0 ? formatMoney(paid) : 'Nothing'} was paid on ${name}, and ${left}.`
  day.count(ship, Object.assign(words, { parties: loan }), payment, loan.id)
  if (owed === 0) day.report(ship, say`${name} is paid off.`, 'good')
}

function recur(recurring: Recurring, day: Day): void {
  const { state, table } = day
  const { from, to, amount, category, outsider } = recurring
  const memo = recurring.memo || (outsider && `${to === null ? 'To' : 'From'} ${outsider}`)
  const ship = shipOf(day, recurring)
  recurring.daysLeft = recurring.everyDays
  if (recurring.inPortOnly && ship && !portOf(state, ship)) return
  move(state, table, { from, to, amount, category, memo })
  const words: Tally = (total, times) =>
    say`${recurringWords(state, { ...recurring, amount: total })}${times > 1 ? `, in ${counted(times, 'payment')}` : ''}.`
  day.count(ship, Object.assign(words, { parties: recurring }), amount, recurring.id)
}

/** Loans, recurring payments and promises. Routine payments are summed, so that they do not bury the news. */
export function meetDues(day: Day): void {
  const { state } = day
  const isPresent = (parties: Parties): boolean => arePresent(state, parties)
  for (const loan of openLoans(state).filter(isPresent)) {
    if (--loan.daysLeft === 0) endPeriod(loan, day)
    if (loan.dueDay === state.day && owedOn(loan) > 0)
      day.report(shipOf(day, loan), say`${loanWords(state, loan)} is now due.`)
  }
  for (const recurring of runningRecurring(state).filter(isPresent))
    if (--recurring.daysLeft === 0) recur(recurring, day)
  for (const promise of openPromises(state))
    if (promise.dueDay === state.day && isPresent(promise))
      day.report(shipOf(day, promise), say`A promise is now due: ${promiseWords(state, promise)}.`)
}
