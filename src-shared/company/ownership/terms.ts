import { reference } from '../../basics/fields'
import { formatMoney } from '../../basics/money/money'
import { price } from '../../basics/money/read-money'
import { figure, listed } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
import { percent } from '../../records/ownership'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { findShip } from '../../ships/ship/ships'
import { say } from '../../basics/text/say'

/** In percent of prize money. */
export function crewCutOf(ship: Ship, rules: Rules): number {
  return ship.crewCut ?? rules.ownership.crewCut
}

export const setTerms = rule(
  {
    ship: reference,
    value: price.nullish().describe('What she is worth. `null` uses the calculated value.'),
    crewCut: percent.nullish().describe("The crew's cut of prize money, in percent. `null` uses the house rule."),
  },
  (state, { value, crewCut, ...command }, table) => {
    const ship = findShip(state, command.ship)
    assignGiven(ship, { value, crewCut })
    const terms = [
      ship.value === null ? 'has her calculated value' : `is worth ${formatMoney(ship.value)}`,
      `gives her crew ${figure(crewCutOf(ship, table.rules))}% of prize money`,
    ]
    table.log(say`${ship} ${listed(terms)}.`)
  },
)
