import { formatMoney, type Copper } from '../../basics/money/money'
import { split } from '../../basics/money/split'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Holding } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { accountName } from '../../ships/ledger/accounts'
import { allShares, holdingOf } from './shares'

export interface OwnersPart {
  ownerId: string
  amount: Copper
  /** "3 of 4 shares" */
  memo: string
}

export function requireOwners(ship: Ship, holdings: Holding[], to: string): Holding[] {
  return holdings.length > 0 ? holdings : refuse(`${ship.name} has no owners to ${to}. Add her owners first.`)
}

/** Splits a sum by shares, and counts the odd coppers so that the next ones go to someone else. */
export function divide(state: State, ship: Ship, holdings: Holding[], whole: Copper, table: Table): OwnersPart[] {
  const outOf = counted(allShares(holdings), 'share')
  return split(whole, holdings).map(({ amount, hasOddCopper }, place) => {
    const { ownerId, shares } = holdings[place]!
    const memo = `${figure(shares)} of ${outOf}`
    const holding = holdingOf(ship, ownerId)
    if (hasOddCopper && holding) holding.oddCoppers++
    const odd = hasOddCopper ? ', including 1 cp left over from rounding' : ''
    table.note(`${accountName(state, ownerId)}, with ${memo}: ${formatMoney(amount)}${odd}.`)
    return { ownerId, amount, memo }
  })
}
