import { formatMoney } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import type { Trace } from '../../records/corrections'
import type { Entry } from '../../records/ledger'
import type { State } from '../../records/state'
import { merge } from './merge'

type Payment = Pick<Entry, 'debtId' | 'amount' | 'category'>

/** What one entry did to the debt that it paid, as if it had been a change of its own. */
export function debtTrace({ loans, promises }: State, { debtId = '', amount, category }: Payment): Trace {
  const isLoan = Object.hasOwn(loans, debtId)
  if (!isLoan && !Object.hasOwn(promises, debtId)) return {}
  const at = isLoan
    ? ['loans', debtId, category === 'interest' ? 'interest' : 'principal']
    : ['promises', debtId, 'owed']
  return { edits: [{ at, was: amount, became: 0 }], isRelative: true }
}

/** An amended instalment pays the same debt. */
export function payDebt(state: State, payment: Payment): void {
  const [snag] = merge(state, debtTrace(state, payment).edits ?? [])
  if (snag) refuse(`That is ${formatMoney(snag.amount!)} more than was owed. Give a smaller amount.`)
}
