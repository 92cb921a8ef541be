import * as z from 'zod'
import { reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { formatMoney } from '../../basics/money/money'
import { profitWords } from '../../basics/money/profit'
import { price } from '../../basics/money/read-money'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Lot } from '../../records/cargo'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { earn, pay } from '../ledger/accounts'
import { portOf, requireAlongside, requirePort } from '../ports/ports'
import { findShip } from '../ship/ships'
import { allItems, findItemOnOffer, marketPrice } from './catalogue'
import { findLot, stow, unstow } from './hold'
import { loading } from './load'
import { say } from '../../basics/text/say'

const goods = { ship: reference, item: reference, quantity: z.int().min(1).max(LIMITS.units).describe('How many.') }

const lotWords = ({ quantity, name }: Lot): string => `${figure(quantity)} ${name}`

function takeOut(
  state: State,
  command: { ship: string; item: string; quantity: number },
  purpose: string,
): [Ship, Lot] {
  const ship = findShip(state, command.ship)
  const { itemId: id, name } = findLot(ship, command.item)
  return [ship, unstow(ship, { id, name }, command.quantity, purpose)]
}

export const buyCargo = rule(
  {
    ...goods,
    price: price.optional().describe("The price of one, in place of the port's price."),
    free: z.boolean().optional().describe('Adds it at no charge, even at sea.'),
  },
  (state, command, table) => {
    const { quantity } = command
    const ship = findShip(state, command.ship)
    const item = findItemOnOffer(state, table.rules, command.item)
    const port = command.free ? null : requirePort(state, ship, 'buying')
    const cost = !port ? 0 : command.price === undefined ? marketPrice(port, item, quantity) : command.price * quantity
    const lot = { itemId: item.id, name: item.name, lb: item.lb, quantity, cost }
    loading(ship, table, () => stow(ship, { ...lot }))
    if (!port) return table.log(say`${ship} took aboard ${lotWords(lot)}, at no charge.`)
    pay(ship, table, cost, item.kind === 'trade-good' ? 'trade' : 'stores', say`${lotWords(lot)} at ${port}`)
    table.log(say`${ship} bought ${lotWords(lot)} at ${port} for ${formatMoney(cost)}.`)
  },
)

export const sellCargo = rule(
  {
    ...goods,
    price: price
      .optional()
      .describe("The price of one, in place of the port's price. With a price, she can sell at sea."),
  },
  (state, command, table) => {
    const [ship, lot] = takeOut(state, command, 'you asked to sell')
    const port =
      command.price === undefined ? requirePort(state, ship, 'selling at the market price') : portOf(state, ship)
    const listed = (): ReturnType<typeof allItems>[number] =>
      allItems(state, table.rules).find(({ id }) => id === lot.itemId) ??
      refuse(`${lot.name} has no list price any more. Enter a price for it.`)
    const proceeds =
      command.price === undefined ? marketPrice(port, listed(), lot.quantity) : command.price * lot.quantity
    const sale = say`${lotWords(lot)} at ${port ?? 'sea'}`
    earn(ship, table, proceeds, 'trade', say`Sold ${sale}`)
    table.note(`They cost her ${formatMoney(lot.cost)}: ${profitWords(proceeds, lot.cost)}.`)
    table.log(say`${ship} sold ${sale} for ${formatMoney(proceeds)}: ${profitWords(proceeds, lot.cost)}.`)
  },
)

export const moveCargo = rule(
  { ...goods, to: reference.describe('The ship that gets it. Both must be in the same port, or both at sea.') },
  (state, command, table) => {
    const [ship, lot] = takeOut(state, command, 'you asked to move')
    const other = findShip(state, command.to)
    requireAlongside(state, ship, other)
    loading(other, table, () => stow(other, { ...lot }))
    table.log(say`Moved ${lotWords(lot)} from ${ship} to ${other}.`)
  },
)

export const removeCargo = rule(goods, (state, command, table) => {
  const [ship, lot] = takeOut(state, command, 'you asked to remove')
  table.log(say`${ship} used up or lost ${lotWords(lot)}.`)
})
