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

/** What a dockyard would ask for one HP, at the prices of the port that she is in. Nothing while its book is off. */
export function dockyardRate(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return isOn(rules, 'dockyards') ? dockyardPrice(1, portOf(state, ship), rules) : 0
}

/** The dockyard's bill for repairing all of her. */
export function dockyardBill(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return hpLost(ship) * dockyardRate(state, ship, rules)
}
