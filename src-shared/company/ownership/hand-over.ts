import { formatMoney, type Copper } from '../../basics/money/money'
import type { Table } from '../../engine/table'
import type { Parties } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { earn, move, pay } from '../../ships/ledger/accounts'
import { divide } from './divide'
import { recurringWords, runningRecurring } from './dues'
import { loanWords, openLoans, owedOn, repay } from './loans'
import { concerns } from './parties'
import { makePromise, openPromises, payPromise, promiseWords } from './promises'
import { holdingsToSplit } from './shares'
import { say, type Words } from '../../basics/text/say'

/** What she owes or is owed passes to her owners by their shares, and is cancelled if she has none. */
function passToOwners(state: State, ship: Ship, debt: Parties, owed: Copper, words: Words, table: Table): void {
  const passes = owed > 0 && ship.holdings.length > 0
  table.note(`${words}: it ${passes ? 'passes to her owners' : 'is cancelled'}.`)
  if (!passes) return
  for (const { ownerId, amount } of divide(state, ship, ship.holdings, owed, table)) {
    const [from, to] = debt.from === ship.id ? [ownerId, debt.to] : [debt.from, ownerId]
    if (from !== to && amount > 0)
      makePromise(state, { from, to, outsider: debt.outsider, owed: amount, memo: say`Left over from ${ship}` })
  }
}

/** Ends her loans, promises and recurring payments. Her debts are paid from her chest, or else pass to her owners. */
export function closeHerAffairs(state: State, ship: Ship, paysDebts: boolean, table: Table): void {
  const isPaid = (debt: Parties): boolean => paysDebts && debt.from === ship.id
  for (const { id } of openLoans(state).filter((loan) => concerns(loan, ship.id))) {
    const loan = state.loans[id]!
    if (isPaid(loan)) {
      table.note(`${loanWords(state, loan)} is paid off: ${formatMoney(owedOn(loan))}.`)
      repay(state, loan, owedOn(loan), table)
    } else passToOwners(state, ship, loan, owedOn(loan), loanWords(state, loan), table)
    loan.principal = loan.interest = 0
  }
  for (const { id } of openPromises(state).filter((promise) => concerns(promise, ship.id))) {
    const promise = state.promises[id]!
    if (isPaid(promise) && promise.owed > 0) {
      table.note(`${promiseWords(state, promise)}: it is paid.`)
      payPromise(state, promise, promise.owed, table)
    } else passToOwners(state, ship, promise, promise.owed, promiseWords(state, promise), table)
    promise.owed = promise.percent = 0
  }
  for (const cost of runningRecurring(state).filter((one) => concerns(one, ship.id))) {
    table.note(`${recurringWords(state, cost)}: it ends.`)
    state.recurring[cost.id]!.isEnded = true
  }
}

/** Empties a chest that is hers alone: the owners take what is in it, or pay its debt. Returns what it held. */
export function settleChest(state: State, ship: Ship, table: Table): Copper {
  const held = table.balance(ship.id)
  const memo = say`Closing ${ship}'s chest`
  if (held === 0) return held
  if (ship.holdings.length === 0) {
    ;(held > 0 ? pay : earn)(ship, table, Math.abs(held), 'closing balance', memo)
    return held
  }
  const liable = holdingsToSplit(ship.holdings, 'levy')
  const holdings = held < 0 && liable.length > 0 ? liable : ship.holdings
  table.note(`Her chest ${held > 0 ? 'holds' : 'has a debt of'} ${formatMoney(Math.abs(held))}.`)
  for (const { ownerId, amount, memo: part } of divide(state, ship, holdings, Math.abs(held), table)) {
    const ends = held > 0 ? { from: ship.id, to: ownerId } : { from: ownerId, to: ship.id }
    move(state, table, { ...ends, amount, category: held > 0 ? 'payout' : 'levy', memo: say`${memo}: ${part}` })
  }
  return held
}
