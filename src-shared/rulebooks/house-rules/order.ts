import { refuse } from '../../basics/refusal'
import type { State } from '../../records/state'
import { numbersOf } from '../in-use'
import { allSettings, formatValue, type PlacedSetting, type Value } from './settings'

/**
 * Settings of one table or row that must run from the least to the most. A `*` stands for every row.
 * The weather's d20 results are not here: the later one wins, which is how a GM asks for a storm every day.
 */
const IN_ORDER: Record<string, string[]> = {
  'modifications.*': ['price', 'highestPrice'],
  'weapons.*': ['minimumRange', 'range', 'longRange'],
  'encounters.shot.*': ['range', 'longRange'],
  'encounters.bands': ['3', '2', '1', '0'],
  'encounters.barrel': ['shortestFuse', 'longestFuse'],
  'encounters.velocity': ['freeTurn', 'halvingTurn'],
  'crew.quality': ['lowest', 'start', 'highest'],
  'crew.morale': ['lowest', 'start', 'highest'],
  'officers.diceLevels': ['0', '1', '2', '3'],
  'weather.sight': ['fogFeetFrom', 'fogFeetTo'],
  'hazards.limits': ['partial', 'unharmed', 'great'],
  'scenes.crewRolls': ['least', 'most'],
}

/** The settings that this one must stay in order with, itself among them, from the least to the most. */
export function orderOf(path: string): PlacedSetting[] {
  const [, row = '', key = ''] = /^(.*)\.([^.]*)$/.exec(path) ?? []
  const keys = IN_ORDER[row] ?? IN_ORDER[row.replace(/[^.]*$/, '*')] ?? []
  return keys.includes(key)
    ? keys.flatMap((one) => allSettings().find(({ path }) => path === `${row}.${one}`) ?? [])
    : []
}

/** Checks only this setting against its neighbours, so that a campaign with an older fault can still correct it. */
export function requireInOrder(state: Pick<State, 'booksOff' | 'ruleChoices' | 'houseRules'>, path: string): void {
  const numbers = numbersOf(state)
  const order = orderOf(path)
  const place = order.findIndex((setting) => setting.path === path)
  const valueOf = (setting: PlacedSetting): Value => numbers[setting.path] ?? setting.bookValue
  const shown = (setting: PlacedSetting): string => formatValue(setting, valueOf(setting))
  for (const step of [-1, 1]) {
    const [changed, other] = [order[place], order[place + step]]
    if (!changed || !other || step * (Number(valueOf(changed)) - Number(valueOf(other))) <= 0) continue
    refuse(
      `${changed.group}: "${changed.label}" cannot be ${shown(changed)}, which is ${step > 0 ? 'more' : 'less'} than "${other.label}" (${shown(other)}). Change "${other.label}" first.`,
    )
  }
}
