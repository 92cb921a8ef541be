import { formatMoney, sum, type Copper } from '../../basics/money/money'
import { split } from '../../basics/money/split'
import { counted, figure, tallied } from '../../basics/text/words'
import type { Balances } from '../../records/balances'
import type { Parties } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf } from '../../rulebooks/rules'
import { chestBalance } from '../../ships/ledger/accounts'
import { hpLost, isGone } from '../../ships/ship/damage'
import { rowOf } from '../../ships/weapons/arms'
import { dockyardPrice } from '../../shipyard/repairs/dockyard-bill'
import { chestMates, partOfChest } from './chests'
import { openLoans, owedOn } from './loans'
import { partyName } from './parties'
import { openPromises } from './promises'
import { allShares } from './shares'

export interface Worth {
  /** Each is signed, and together they make her calculated value. */
  lines: { label: string; amount: Copper; why: string }[]
  /** The worked-out value, or the GM's own figure if there is one. */
  total: Copper
  isSet: boolean
}

/** Her design's list price, or for a design that has none, the price that she was last sold for. */
export function listPrice(ship: Ship): Copper {
  return ship.design.price ?? ship.title.findLast((deed) => deed.isWholeShip)?.price ?? 0
}

type Line = Worth['lines'][number]
type Item = [amount: Copper, words: string]

function itemised(label: string, items: Item[]): Line {
  const counting = items.filter(([amount]) => amount !== 0)
  const why = tallied(counting.map(([, words]) => words)).join(', ')
  return { label, amount: sum(counting.map(([amount]) => amount)), why }
}

function priceLine(ship: Ship): Line {
  const amount = listPrice(ship)
  const unlisted = amount > 0 ? 'The price that she was last sold for' : 'Her design has no list price'
  const why = ship.design.price === null ? unlisted : `The list price of her design, ${ship.design.name}`
  return { label: 'Price', amount, why }
}

function chestLine(state: State, balances: Balances, ship: Ship): Line {
  const whole = chestBalance(balances, ship)
  const amount = partOfChest(state, ship, whole)
  if (amount === whole) return { label: 'Chest', amount, why: '' }
  const why = `${formatMoney(whole)}, shared by ${counted(chestMates(state, ship).length, 'ship')}`
  return { label: 'Part of the shared chest', amount, why }
}

/** The repair bill is never more than her undamaged value. */
function repairLine(state: State, ship: Ship, whole: Copper): Line {
  const [rules, damage] = [rulesOf(state), hpLost(ship)]
  const bill = dockyardPrice(damage, null, rules)
  if (isGone(ship) || bill > whole)
    return {
      label: 'Repair bill',
      amount: 0 - whole,
      why: 'She is not worth repairing, so this cancels her price and modifications',
    }
  const rate = formatMoney(dockyardPrice(1, null, rules))
  const why = damage > 0 ? `${figure(damage)} HP of damage at the dockyard's ${rate} each` : ''
  return { label: 'Repair bill', amount: 0 - bill, why }
}

/** The total of her loans and promises, as a negative amount. */
export function debtsOf(state: State, ship: Ship): Line {
  const owing = (debt: Parties, owed: Copper): Item[] =>
    debt.from === ship.id ? [[-owed, `${formatMoney(owed)} to ${partyName(state, debt, 'to')}`]] : []
  return itemised('Debts', [
    ...openLoans(state).flatMap((loan) => owing(loan, owedOn(loan))),
    ...openPromises(state).flatMap((promise) => owing(promise, promise.owed)),
  ])
}

export function worthOf(state: State, balances: Balances, ship: Ship): Worth {
  const price = priceLine(ship)
  const refits = itemised('Modifications', [
    ...ship.fittings.map(({ name, value }): Item => [value, `${name} ${formatMoney(value)}`]),
    ...ship.design.components.flatMap((part): Item[] => {
      const value = part.paid === null ? 0 : (rowOf(part, rulesOf(state))?.price ?? part.paid)
      return [[value, `${part.name} ${formatMoney(value)}`]]
    }),
  ])
  const lines = [
    price,
    refits,
    chestLine(state, balances, ship),
    repairLine(state, ship, price.amount + refits.amount),
    debtsOf(state, ship),
  ]
  return { lines, total: ship.value ?? sum(lines.map(({ amount }) => amount)), isSet: ship.value !== null }
}

export interface Stake {
  ownerId: string
  shares: number
  /** The owner's fraction of her shares, from 0 to 1. */
  fraction: number
  worth: Copper
  why: string
}

/** What each owner's shares are worth. They sum to her worth, to the copper. */
export function stakesIn(state: State, balances: Balances, ship: Ship): Stake[] {
  const all = allShares(ship.holdings)
  if (all === 0) return []
  const { total } = worthOf(state, balances, ship)
  const parts = split(total, ship.holdings)
  return ship.holdings.map(({ ownerId, shares }, place) => ({
    ownerId,
    shares,
    fraction: shares / all,
    worth: parts[place]!.amount,
    why: `${figure(shares)} of ${counted(all, 'share')} in a ship worth ${formatMoney(total)}`,
  }))
}

export function worthOfShares(state: State, balances: Balances, ship: Ship, shares: number): Copper {
  const all = allShares(ship.holdings)
  const lots = [Math.min(shares, all), Math.max(0, all - shares)].map((lot) => ({ shares: lot, oddCoppers: 0 }))
  return all === 0 ? 0 : split(worthOf(state, balances, ship).total, lots)[0]!.amount
}
