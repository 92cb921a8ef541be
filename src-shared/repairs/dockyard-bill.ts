import type { State } from '../campaign/state'
import { scaled, type Copper } from '../money/money'
import { portOf } from '../ports/ports'
import { isOn, type Rules } from '../rulebooks/rules'
import { hpLost } from '../ships/damage'
import type { Ship } from '../ships/schema'

/** What a dockyard would ask for one HP, at the prices of the port that she is in. Nothing while its book is off. */
export function dockyardRate(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return isOn(rules, 'tairos') ? scaled(rules.repairs.dockyard.pricePerHp, portOf(state, ship)?.priceFactor ?? 1) : 0
}

/** And to make her whole. */
export function dockyardBill(state: Pick<State, 'ports'>, ship: Ship, rules: Rules): Copper {
  return hpLost(ship) * dockyardRate(state, ship, rules)
}
