import { plain } from '../../basics/lookup'
import { percentOf, type Copper } from '../../basics/money/money'
import type { Table } from '../../engine/table'
import type { Loan } from '../../records/ownership'
import type { State } from '../../records/state'
import { move } from '../../ships/ledger/accounts'
import { partyName } from './parties'
import { say, Sentence } from '../../basics/text/say'

export function owedOn({ principal, interest }: Loan): Copper {
  return principal + interest
}

export function isLoanDue({ day }: Pick<State, 'day'>, { dueDay }: Loan): boolean {
  return dueDay !== null && dueDay <= day
}

export function openLoans(state: Pick<State, 'loans'>): Loan[] {
  return Object.values(plain(state.loans)).filter((loan) => owedOn(loan) > 0)
}

/** Simple interest: on what is left of the principal, and never on unpaid interest. */
export function periodsInterest({ principal, rate }: Loan): Copper {
  return percentOf(principal, rate)
}

/** What the borrower pays at the end of this period. */
export function nextPayment(loan: Loan): Copper {
  const interest = loan.interest + periodsInterest(loan)
  return Math.min(loan.principal + interest, Math.max(loan.instalment, loan.paysInterest ? interest : 0))
}

/** "Gull's loan from the Tidewater Bank" */
export function loanWords(state: Pick<State, 'ships' | 'owners'>, loan: Loan): Sentence {
  return say`${partyName(state, loan, 'from')}'s loan from ${partyName(state, loan, 'to')}`
}

/** Interest is paid first. */
export function repay(state: State, loan: Loan, amount: Copper, table: Table): void {
  const { from, to, id: debtId } = loan
  const memo = loanWords(state, loan)
  const interest = Math.min(amount, loan.interest)
  move(state, table, { from, to, amount: interest, category: 'interest', memo, debtId })
  move(state, table, { from, to, amount: amount - interest, category: 'loan', memo, debtId })
  loan.interest -= interest
  loan.principal -= amount - interest
}
