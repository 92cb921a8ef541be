import { sum } from '../../basics/money/money'
import type { Design } from '../../records/designs'
import type { Ship } from '../../records/ships'
import { BOOK_RULES } from '../../rulebooks/rules'
import { asModified } from './as-modified'

/** A design with her modifications worked into its stats and its price. Her name and notes stay hers. */
export function designFromShip(ship: Ship): Design {
  const { name, price } = ship.design
  if (ship.fittings.length === 0) return ship.design
  const added = sum(ship.fittings.map(({ value }) => value))
  return { ...asModified({ ...ship, notes: '' }, BOOK_RULES), name, price: price === null ? null : price + added }
}
