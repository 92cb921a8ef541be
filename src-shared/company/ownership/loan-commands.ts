import * as z from 'zod'
import { positiveCount, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { amount, price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
import { percent, type Loan } from '../../records/ownership'
import { newId, type State } from '../../records/state'
import { move } from '../../ships/ledger/accounts'
import { date, dayGiven } from '../../ships/ledger/add-entry'
import { findDue, memo } from './find-due'
import { loanWords, openLoans, owedOn, repay } from './loans'
import { partiesCalled, partyName } from './parties'
import { withCapital, say } from '../../basics/text/say'

const findLoan = (state: State, given: string): Loan => findDue(state.loans, openLoans(state), given, 'open loan')

const loanTerms = {
  rate: percent.optional(),
  instalment: price.optional(),
  paysInterest: z.boolean().optional(),
  /** Fallen due already and not paid. */
  interest: price.optional(),
  /** Until the next period ends. */
  days: positiveCount.optional(),
  due: date.nullish(),
  memo: memo.optional(),
}

function loanFigures(
  state: State,
  { rate, instalment, paysInterest, interest, days, due, memo }: z.output<z.ZodObject<typeof loanTerms>>,
): object {
  const dueDay = due === undefined || due === null ? due : dayGiven(state, due, 'future')
  return { rate, instalment, paysInterest, interest, daysLeft: days, dueDay, memo }
}

/** With `outstanding`, it was taken out before the books began, so no money moves now. */
const addLoan = rule(
  { borrower: reference, lender: reference, amount, outstanding: z.boolean().default(false), ...loanTerms },
  (state, command, table) => {
    const { interestDays } = table.rules.ownership
    const parties = partiesCalled(state, command.borrower, command.lender)
    const id = newId(state, 'loan')
    const blank = { interest: 0, rate: 0, instalment: 0, paysInterest: false, dueDay: null, memo: '' }
    const loan = (state.loans[id] = { id, ...parties, ...blank, principal: command.amount, daysLeft: interestDays })
    assignGiven(loan, loanFigures(state, command))
    if (!command.outstanding)
      move(state, table, {
        from: loan.to,
        to: loan.from,
        amount: loan.principal,
        category: 'loan',
        memo: loanWords(state, loan),
      })
    const [borrower, lender] = [partyName(state, loan, 'from'), partyName(state, loan, 'to')]
    const money = formatMoney(owedOn(loan))
    const deal = command.outstanding ? say`owes ${lender} ${money} on a loan` : say`borrowed ${money} from ${lender}`
    table.log(say`${withCapital(borrower)} ${deal}, at ${figure(loan.rate)}% every ${counted(interestDays, 'day')}.`)
  },
)

const editLoan = rule({ loan: reference, amount: price.optional(), ...loanTerms }, (state, command, table) => {
  const loan = findLoan(state, command.loan)
  assignGiven(loan, { ...loanFigures(state, command), principal: command.amount })
  table.log(
    say`Changed the terms of ${loanWords(state, loan)}: ${formatMoney(owedOn(loan))} is owed, at ${figure(loan.rate)}%.`,
  )
})

const repayLoan = rule({ loan: reference, amount: amount.optional() }, (state, command, table) => {
  const loan = findLoan(state, command.loan)
  const paid = command.amount ?? owedOn(loan)
  if (paid > owedOn(loan)) refuse(`Only ${formatMoney(owedOn(loan))} is owed on ${loanWords(state, loan)}.`)
  repay(state, loan, paid, table)
  const left = owedOn(loan) > 0 ? `${formatMoney(owedOn(loan))} is still owed` : 'it is paid off'
  table.log(say`${formatMoney(paid)} was paid on ${loanWords(state, loan)}: ${left}.`)
})

const forgiveLoan = rule({ loan: reference }, (state, command, table) => {
  const loan = findLoan(state, command.loan)
  table.log(say`Struck off ${loanWords(state, loan)}, with ${formatMoney(owedOn(loan))} unpaid.`)
  loan.principal = loan.interest = 0
})

export const loanCommands = {
  'loan.add': addLoan,
  'loan.edit': editLoan,
  'loan.repay': repayLoan,
  'loan.forgive': forgiveLoan,
}
