import { reference } from '../campaign/fields'
import { assignGiven, rule } from '../campaign/rule'
import type { State } from '../campaign/state'
import { chestBalance } from '../ledger/accounts'
import type { Balances } from '../ledger/balances'
import { formatMoney, sum, type Copper } from '../money/money'
import { price } from '../money/read-money'
import { split } from '../money/split'
import { rulesOf } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import { findShip } from '../ships/ships'
import { figure, listed } from '../text/words'
import { partOfChest } from './chests'
import { openLoans, owedOn } from './loans'
import { openPromises } from './promises'
import { percent } from './schema'
import { allShares } from './shares'

export interface Worth {
  /** Each is signed, and together they make what the books say she is worth. */
  lines: { label: string; amount: Copper }[]
  /** That, or the GM's own figure. */
  total: Copper
  isSet: boolean
}

/** Her design's list price, or for a design that has none, what she last fetched. */
export function listPrice(ship: Ship): Copper {
  return ship.design.price ?? ship.title.findLast((deed) => deed.isWholeShip)?.price ?? 0
}

export function worthOf(state: State, balances: Balances, ship: Ship): Worth {
  const price = listPrice(ship)
  const refits = sum([
    ...ship.fittings.map(({ value }) => value),
    ...ship.design.components.map(({ paid }) => paid ?? 0),
  ])
  const isPastRepair = ship.destroyed || ship.fate === 'lost'
  const bill = sum(Object.values(ship.damage)) * rulesOf(state).repairs.dockyard.pricePerHp
  const debts = [
    ...openLoans(state).map((loan) => (loan.from === ship.id ? owedOn(loan) : 0)),
    ...openPromises(state).map((promise) => (promise.from === ship.id ? promise.owed : 0)),
  ]
  const inChest = chestBalance(balances, ship)
  const hers = partOfChest(state, ship, inChest)
  const lines = [
    { label: 'Price', amount: price },
    { label: 'Refits', amount: refits },
    { label: hers === inChest ? 'Chest' : 'Her part of the chest', amount: hers },
    // Nobody pays more to mend a ship than she is worth whole.
    { label: 'Repair bill', amount: 0 - Math.min(isPastRepair ? Infinity : bill, price + refits) },
    { label: 'Debts', amount: 0 - sum(debts) },
  ]
  return { lines, total: ship.value ?? sum(lines.map(({ amount }) => amount)), isSet: ship.value !== null }
}

export interface Stake {
  ownerId: string
  shares: number
  /** Of all her shares, from 0 to 1. */
  fraction: number
  worth: Copper
}

/** What each owner's shares are worth. They sum to her worth, to the copper. */
export function stakesIn(state: State, balances: Balances, ship: Ship): Stake[] {
  const all = allShares(ship.holdings)
  if (all === 0) return []
  const parts = split(worthOf(state, balances, ship).total, ship.holdings)
  return ship.holdings.map(({ ownerId, shares }, place) => ({
    ownerId,
    shares,
    fraction: shares / all,
    worth: parts[place]!.amount,
  }))
}

export function worthOfShares(state: State, balances: Balances, ship: Ship, shares: number): Copper {
  const all = allShares(ship.holdings)
  const lots = [Math.min(shares, all), Math.max(0, all - shares)].map((lot) => ({ shares: lot, oddCoppers: 0 }))
  return all === 0 ? 0 : split(worthOf(state, balances, ship).total, lots)[0]!.amount
}

/** Null hands either figure back to the rules. */
export const setTerms = rule(
  { ship: reference, value: price.nullish(), crewCut: percent.nullish() },
  (state, { value, crewCut, ...command }, table) => {
    const ship = findShip(state, command.ship)
    assignGiven(ship, { value, crewCut })
    const terms = [
      ship.value === null ? 'is worth what her books say' : `is worth ${formatMoney(ship.value)}`,
      `gives her crew ${figure(ship.crewCut ?? table.rules.ownership.crewCut)}% of prize money`,
    ]
    table.log(`${ship.name} ${listed(terms)}.`)
  },
)
