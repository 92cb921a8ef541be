import { pick } from '../../basics/lookup'
import { formatMoney, scaled, type Copper } from '../../basics/money/money'
import { figure } from '../../basics/text/words'
import type { Port } from '../../records/ports'
import type { State } from '../../records/state'
import { catalogueOf, onOffer, pickOffered, type Listed } from '../../rulebooks/catalogue'
import { unitOf, type ItemRow } from '../../rulebooks/items'
import type { Rules } from '../../rulebooks/rules'

export type ListedItem = ItemRow & Listed

export function allItems(state: State, rules: Rules): ListedItem[] {
  return catalogueOf(rules.items, state.items)
}

export function itemsOnOffer(state: State, rules: Rules): ListedItem[] {
  return onOffer(allItems(state, rules), rules)
}

export function findItem(state: State, rules: Rules, reference: string): ListedItem {
  return pick(allItems(state, rules), reference, 'item')
}

export function findItemOnOffer(state: State, rules: Rules, reference: string): ListedItem {
  return pickOffered(allItems(state, rules), rules, reference, 'item')
}

/** The factor scales the whole lot, and never down to nothing. No port, no factor. */
export function marketPrice(port: Port | null, item: { id: string; price: Copper }, quantity: number): Copper {
  const own = port?.prices[item.id]
  if (own !== undefined) return own * quantity
  const listed = item.price * quantity
  return Math.max(Math.sign(listed), scaled(listed, port?.priceFactor ?? 1))
}

/** The price of one, as a market shows it. */
export function unitPriceWords(port: Port | null, item: { id: string; price: Copper }): string {
  const hundred = marketPrice(port, item, 100)
  return hundred % 100 === 0 || hundred > 1000
    ? formatMoney(marketPrice(port, item, 1))
    : `${formatMoney(hundred)} per 100`
}

/** Why a market does not ask the list price, where it does not. */
export function priceWhy(port: Port | null, item: { id: string; price: Copper }): string {
  if (!port) return ''
  const listed = `The list price is ${formatMoney(item.price)}`
  if (port.prices[item.id] !== undefined) return `${listed}. ${port.name} has its own price.`
  return port.priceFactor === 1 ? '' : `${listed}, × ${figure(port.priceFactor)} at ${port.name}.`
}

/** "40 lb. of Pepper", "3 Goat" */
export function lotWords({ itemId, name }: { itemId: string; name: string }, quantity: number): string {
  const unit = unitOf(itemId)
  return `${figure(quantity)} ${unit ? `${unit} of ` : ''}${name}`
}
