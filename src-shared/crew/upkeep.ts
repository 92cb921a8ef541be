import type { State } from '../campaign/state'
import { sum, type Copper } from '../money/money'
import { isOn, type Rules } from '../rulebooks/rules'
import type { Ship } from '../ships/schema'
import { peopleAboard } from './skills'

export interface Upkeep {
  wages: Copper
  food: Copper
}

/** What a day costs her. A named person costs their own wage and no food, and a ship with no owners pays nothing. */
export function dailyUpkeep(state: Pick<State, 'people'>, ship: Ship, rules: Rules): Upkeep {
  if (!isOn(rules, 'tairos') || ship.holdings.length === 0 || ship.destroyed || ship.fate === 'lost')
    return { wages: 0, food: 0 }
  const { wage, food } = rules.crew.upkeep
  return {
    wages: ship.crew.hands * wage + sum(peopleAboard(state, ship).map((person) => person.wage)),
    food: ship.crew.hands * food,
  }
}
