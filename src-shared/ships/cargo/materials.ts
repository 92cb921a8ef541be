import type { Copper } from '../../basics/money/money'
import type { Port } from '../../records/ports'
import type { Ship } from '../../records/ships'
import { REPAIR_MATERIAL } from '../../rulebooks/items'
import type { Rules } from '../../rulebooks/rules'
import { marketPrice } from './catalogue'
import { stockOf, unstow } from './hold'

export function materialAboard(ship: Ship): number {
  return stockOf(ship, REPAIR_MATERIAL)
}

export function materialPrice(port: Port | null, rules: Rules, units: number): Copper {
  return marketPrice(port, { id: REPAIR_MATERIAL, price: rules.items[REPAIR_MATERIAL]!.price }, units)
}

/** Returns what that material had cost her. */
export function useMaterial(ship: Ship, rules: Rules, units: number, purpose = 'the work needs'): Copper {
  const item = { id: REPAIR_MATERIAL, name: rules.items[REPAIR_MATERIAL]!.name }
  return units > 0 ? unstow(ship, item, units, purpose).cost : 0
}

/** Uses what there is, up to what is wanted, and returns how much that was. */
export function useWhatMaterialThereIs(ship: Ship, rules: Rules, wanted: number): number {
  const units = Math.min(wanted, materialAboard(ship))
  useMaterial(ship, rules, units)
  return units
}
