import { LIMITS } from '../../basics/limits'
import { pick } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import type { Lot } from '../../records/cargo'
import type { Ship } from '../../records/ships'

export function lotWeight({ lb, quantity }: Lot): number {
  return lb * quantity
}

export function stockOf(ship: Ship, itemId: string): number {
  return ship.stores.find((lot) => lot.itemId === itemId)?.quantity ?? 0
}

export function findLot(ship: Ship, reference: string): Lot {
  const lots = ship.stores.map((lot) => ({ id: lot.itemId, name: lot.name, lot }))
  return pick(lots, reference, `item aboard ${ship.name}`).lot
}

export function stow(ship: Ship, lot: Lot): void {
  const aboard = ship.stores.find(({ itemId }) => itemId === lot.itemId)
  const quantity = lot.quantity + (aboard?.quantity ?? 0)
  if (quantity > LIMITS.units) refuse(`A ship can carry at most ${figure(LIMITS.units)} of one item.`)
  if (aboard) Object.assign(aboard, lot, { quantity, cost: aboard.cost + lot.cost })
  else ship.stores.push(lot)
}

/** Takes some out, with their part of what the lot cost. `purpose` ends the refusal: "Reinforced Hull needs". */
export function unstow(ship: Ship, item: { id: string; name: string }, quantity: number, purpose: string): Lot {
  const place = ship.stores.findIndex(({ itemId }) => itemId === item.id)
  const lot = ship.stores[place]
  if (!lot || lot.quantity < quantity) {
    const aboard = lot?.quantity ?? 0
    refuse(
      `${ship.name} has ${aboard > 0 ? figure(aboard) : 'no'} ${item.name} aboard; ${purpose} ${figure(quantity)}${aboard > 0 ? `, so she is ${figure(quantity - aboard)} short` : ''}.`,
    )
  }
  const taken = { ...lot, quantity, cost: Math.min(lot.cost, Math.round((lot.cost / lot.quantity) * quantity)) }
  if (lot.quantity === quantity) ship.stores.splice(place, 1)
  else Object.assign(lot, { quantity: lot.quantity - quantity, cost: lot.cost - taken.cost })
  return taken
}
