import { COINS, type Coin } from '../../../basics/money/money'
import { tidy } from '../../../basics/numbers'
import { fieldsOf, isBlank, isLoose, numeric, wordsOf, type Loose } from '../loose'
import { FEET_IN } from '../units'

/** The value at a path such as "attributes.hp.max", whatever lies on the way. */
export function fieldAt(value: unknown, path: string): unknown {
  return path.split('.').reduce((node, key) => fieldsOf(node)[key], value)
}

/** An actor's or item's own figures, which old files keep under `data`. */
export function systemOf(document: unknown): Loose {
  const { system, data } = fieldsOf(document)
  return fieldsOf(system ?? data)
}

/** The first that is filled in. Foundry writes 0 in many fields that are not. */
export function firstSet(...values: unknown[]): unknown {
  return values.map(numeric).find((value) => !isBlank(value) && value !== 0)
}

/** A number in our unit. In a unit that we don't know it becomes an object, which is then flagged as odd. */
export function converted(given: unknown, unit: unknown, rates: Record<string, number>): unknown {
  const value = numeric(given)
  if (typeof value !== 'number') return value
  const name = wordsOf(unit)
  return Object.hasOwn(rates, name) ? tidy(value * rates[name]!) : { value, units: unit }
}

/** `{value, units}`, or in older layouts a bare number in the `usual` unit. */
export function measured(given: unknown, usual: string, rates: Record<string, number>): unknown {
  return isLoose(given) ? converted(given.value, given.units || usual, rates) : converted(given, usual, rates)
}

/** Whole feet, as a metric distance comes to a little more or less. */
export function wholeFeet(given: unknown, unit: unknown): unknown {
  const distance = converted(given, unit || 'ft', FEET_IN)
  return typeof distance === 'number' && unit === 'm' ? Math.round(distance) : distance
}

/** In copper, from `{value, denomination}` or from bare gold. */
export function priceIn(given: unknown): unknown {
  const [value, coin] = isLoose(given) ? [given.value, given.denomination || 'gp'] : [given, 'gp' satisfies Coin]
  const price = converted(value, coin, COINS)
  return typeof price === 'number' ? Math.round(price) : price
}
