import { formatMoney, sum, type Copper } from '../../basics/money/money'
import { counted } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { isFollowed, isOn, type Rules } from '../../rulebooks/rules'
import { isGone } from '../ship/damage'
import { managementOf } from './managed'
import { peopleAboard } from './skills'

export interface Upkeep {
  wages: Copper
  food: Copper
}

export function hasUpkeep(rules: Rules): boolean {
  return isOn(rules, 'upkeep') || isOn(rules, 'hireling-wages')
}

/** The 2024 rules give only a wage, so food is paid for only while the book that prices it is on. */
export function usualRates(rules: Rules): Rules['crew']['upkeep'] {
  if (!isFollowed(rules, 'hireling-wages')) return rules.crew.upkeep
  return { wage: rules.hirelings.wage, food: isOn(rules, 'upkeep') ? rules.crew.upkeep.food : 0 }
}

/** For each sailor each day: her own rates, or else the rules'. */
export function ratesOf({ crew }: Pick<Ship, 'crew'>, rules: Rules): Rules['crew']['upkeep'] {
  const usual = usualRates(rules)
  return { wage: crew.wage ?? usual.wage, food: crew.food ?? usual.food }
}

/** Why she pays no upkeep, to end a sentence with; null if she pays. */
export function upkeepExcuse(ship: Ship, rules: Rules): string | null {
  return hasUpkeep(rules) ? whyNoAccounts(ship, rules) : 'the rulebook for upkeep is turned off'
}

/** Why her daily costs and earnings are not recorded; null if they are. */
export function whyNoAccounts(ship: Ship, rules: Rules): string | null {
  if (isGone(ship)) return 'she is gone'
  if (ship.service !== 'in-service') return 'she is not in service'
  if (managementOf(ship, rules)) return 'a hired captain manages her'
  return ship.holdings.length === 0 ? 'she has no owners' : null
}

export function upkeepTotal({ wages, food }: Upkeep, days = 1): Copper {
  return (wages + food) * days
}

/** What a day costs her. A named person costs their own wage and no food. */
export function dailyUpkeep(state: Pick<State, 'people'>, ship: Ship, rules: Rules): Upkeep {
  if (upkeepExcuse(ship, rules)) return { wages: 0, food: 0 }
  const { wage, food } = ratesOf(ship, rules)
  return {
    wages: ship.crew.hands * wage + sum(peopleAboard(state, ship).map((person) => person.wage)),
    food: ship.crew.hands * food,
  }
}

/** "30 sailors at 1 gp, 2 gp for Doctor Ames" */
export function upkeepWhy(state: Pick<State, 'people'>, ship: Ship, rules: Rules): Record<keyof Upkeep, string> {
  const rates = ratesOf(ship, rules)
  const at = (rate: Copper): string => `${counted(ship.crew.hands, 'sailor')} at ${formatMoney(rate)}`
  const named = peopleAboard(state, ship).flatMap(({ name, wage }) =>
    wage > 0 ? [`${formatMoney(wage)} for ${name}`] : [],
  )
  return { wages: [at(rates.wage), ...named].join(', '), food: at(rates.food) }
}
