import type { Copper } from '../../basics/money/money'
import type { Port } from '../../records/ports'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isOn, type Rules } from '../../rulebooks/rules'
import { portOf, priceAt } from '../../ships/ports/ports'
import { hpLost } from '../../ships/ship/damage'

/** A dockyard's price for so many HP. The port's factor is rounded on each one. No port, list price. */
export function dockyardPrice(hp: number, port: Port | null, rules: Rules): Copper {
  return hp * priceAt(port, rules.repairs.dockyard.pricePerHp).price
}

/** Before the port's own price factor. */
export function berthRates(port: Port | null, { berth }: Rules): Rules['berth']['usual'] {
  return port?.size === 'city' || port?.size === 'great-port' ? berth.city : berth.usual
}

/** The method that bills are estimated by: the dockyard, or a berth where only that is on. */
export function portMethod(rules: Rules): 'dockyard' | 'berth' {
  return isOn(rules, 'berth-repairs') && !isOn(rules, 'dockyards') ? 'berth' : 'dockyard'
}

/** What that method would ask for one HP, at the prices of the port that she is in. Nothing while it is off. */
export function dockyardRate(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  const port = portOf(state, ship)
  if (portMethod(rules) === 'berth') return priceAt(port, berthRates(port, rules).pricePerHp).price
  return isOn(rules, 'dockyards') ? dockyardPrice(1, port, rules) : 0
}

/** The dockyard's bill for repairing all of her. */
export function dockyardBill(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return hpLost(ship) * dockyardRate(state, ship, rules)
}
