import { reference } from '../campaign/fields'
import { assignGiven, rule } from '../campaign/rule'
import { formatMoney } from '../money/money'
import { price } from '../money/read-money'
import type { Rules } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import { findShip } from '../ships/ships'
import { figure, listed } from '../text/words'
import { percent } from './schema'

/** In percent of prize money. */
export function crewCutOf(ship: Ship, rules: Rules): number {
  return ship.crewCut ?? rules.ownership.crewCut
}

/** Null hands either figure back to the rules. */
export const setTerms = rule(
  { ship: reference, value: price.nullish(), crewCut: percent.nullish() },
  (state, { value, crewCut, ...command }, table) => {
    const ship = findShip(state, command.ship)
    assignGiven(ship, { value, crewCut })
    const terms = [
      ship.value === null ? 'is worth what her books say' : `is worth ${formatMoney(ship.value)}`,
      `gives her crew ${figure(crewCutOf(ship, table.rules))}% of prize money`,
    ]
    table.log(`${ship.name} ${listed(terms)}.`)
  },
)
