import * as z from 'zod'
import { positiveCount, reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { amount, price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { assignGiven, described, rule } from '../../engine/rule'
import { percent, type Loan } from '../../records/ownership'
import { newId, type State } from '../../records/state'
import { move } from '../../ships/ledger/accounts'
import { date, dayGiven } from '../../ships/ledger/add-entry'
import { findDue, memo } from './find-due'
import { loanWords, openLoans, owedOn, repay } from './loans'
import { partiesCalled, partyName } from './parties'
import { withCapital, say } from '../../basics/text/say'

const findLoan = (state: State, given: string): Loan => findDue(state.loans, openLoans(state), given, 'open loan')

const whichLoan = reference.describe("The loan's memo, or its id from `show --json`.")

const loanTerms = {
  rate: percent.optional().describe('The interest for each period, in percent. A period is 28 days by default.'),
  instalment: price.optional().describe('What is paid at the end of each period.'),
  paysInterest: z.boolean().optional().describe('Whether at least the interest is paid at the end of each period.'),
  interest: price.optional().describe('Interest that is already owed.'),
  days: positiveCount.optional().describe('The days until this period ends.'),
  due: date.nullish().describe('The date by which all of it must be paid.'),
  memo: memo.optional().describe('What the loan is for.'),
}

function loanFigures(
  state: State,
  { rate, instalment, paysInterest, interest, days, due, memo }: z.output<z.ZodObject<typeof loanTerms>>,
): object {
  const dueDay = due === undefined || due === null ? due : dayGiven(state, due, 'future')
  return { rate, instalment, paysInterest, interest, daysLeft: days, dueDay, memo }
}

const addLoan = rule(
  {
    borrower: reference.describe('Who borrows: a ship, an owner or any other name.'),
    lender: reference.describe('Who lends. The borrower or the lender must be a ship or an owner.'),
    amount: amount.describe('The amount borrowed.'),
    outstanding: z.boolean().default(false).describe('Whether the loan was made earlier, so that no money moves now.'),
    ...loanTerms,
  },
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

const editLoan = rule(
  {
    loan: whichLoan,
    amount: price.optional().describe('The borrowed amount that is still owed, without interest.'),
    ...loanTerms,
  },
  (state, command, table) => {
    const loan = findLoan(state, command.loan)
    assignGiven(loan, { ...loanFigures(state, command), principal: command.amount })
    table.log(
      say`Changed the terms of ${loanWords(state, loan)}: ${formatMoney(owedOn(loan))} is owed, at ${figure(loan.rate)}%.`,
    )
  },
)

const repayLoan = rule(
  { loan: whichLoan, amount: amount.optional().describe('What is paid. By default it is all that is owed.') },
  (state, command, table) => {
    const loan = findLoan(state, command.loan)
    const paid = command.amount ?? owedOn(loan)
    if (paid > owedOn(loan)) refuse(`Only ${formatMoney(owedOn(loan))} is owed on ${loanWords(state, loan)}.`)
    repay(state, loan, paid, table)
    const left = owedOn(loan) > 0 ? `${formatMoney(owedOn(loan))} is still owed` : 'it is paid off'
    table.log(say`${formatMoney(paid)} was paid on ${loanWords(state, loan)}: ${left}.`)
  },
)

const forgiveLoan = rule({ loan: whichLoan }, (state, command, table) => {
  const loan = findLoan(state, command.loan)
  table.log(say`Cancelled ${loanWords(state, loan)}, with ${formatMoney(owedOn(loan))} unpaid.`)
  loan.principal = loan.interest = 0
})

export const loanCommands = {
  'loan.add': described('Adds a loan with simple interest.', addLoan),
  'loan.edit': described("Changes a loan's terms. No money moves.", editLoan),
  'loan.repay': described('Pays all or part of a loan. Interest is paid first.', repayLoan),
  'loan.forgive': described('Cancels a loan without payment.', forgiveLoan),
}
