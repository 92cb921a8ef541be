import type { State } from '../campaign/state'
import type { Copper } from '../money/money'
import { portOf, priceAt } from '../ports/ports'
import { isOn, type Rules } from '../rulebooks/rules'
import { hpLost } from '../ships/damage'
import type { Ship } from '../ships/schema'

/** What a dockyard would ask for one HP, at the prices of the port that she is in. Nothing while its book is off. */
export function dockyardRate(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return isOn(rules, 'tairos') ? priceAt(portOf(state, ship), rules.repairs.dockyard.pricePerHp).price : 0
}

/** And to make her whole. */
export function dockyardBill(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return hpLost(ship) * dockyardRate(state, ship, rules)
}
