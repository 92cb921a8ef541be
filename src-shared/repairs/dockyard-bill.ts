import type { State } from '../campaign/state'
import type { Copper } from '../money/money'
import { portOf, priceAt } from '../ports/ports'
import type { Port } from '../ports/schema'
import { isOn, type Rules } from '../rulebooks/rules'
import { hpLost } from '../ships/damage'
import type { Ship } from '../ships/schema'

/** A dockyard's price for so many HP. The port's factor is rounded on each one. No port, list price. */
export function dockyardPrice(hp: number, port: Port | null, rules: Rules): Copper {
  return hp * priceAt(port, rules.repairs.dockyard.pricePerHp).price
}

/** What a dockyard would ask for one HP, at the prices of the port that she is in. Nothing while its book is off. */
export function dockyardRate(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return isOn(rules, 'tairos') ? dockyardPrice(1, portOf(state, ship), rules) : 0
}

/** And to make her whole. */
export function dockyardBill(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return hpLost(ship) * dockyardRate(state, ship, rules)
}
