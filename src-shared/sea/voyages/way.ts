import type { Ship } from '../../records/ships'
import type { Weather } from '../../records/weather'
import type { Rules } from '../../rulebooks/rules'
import { damageOn } from '../../ships/ship/damage'
import { manningOf } from '../../ships/ship/manning'
import { paceOf } from '../../ships/ship/pace'
import { partsOf } from '../../ships/ship/parts'
import { afterDamage, rowedSpeed } from '../../ships/ship/speed'
import { windFactor } from '../../ships/weather/wind'

/** Miles an hour in ordinary wind, as damage and crew leave her: under sail, and by oars or engine. */
export interface Way {
  sailing: number
  rowing: number
  hours: number
}

/** Her pace is that of her fastest movement, and each other gives its share of it. */
export function wayOf(ship: Ship, rules: Rules): Way {
  const manning = manningOf(ship, rules)
  const mph = ship.crew.isMutinous ? 0 : (paceOf(ship, manning, rules)?.mph ?? 0)
  let [sails, others] = [0, 0]
  for (const part of partsOf(ship)) {
    const { movement } = part
    if (!movement) continue
    // A component that lists no speed still moves her if no other does.
    const best = movement.speed === null ? Number.EPSILON : rowedSpeed(movement, manning.rowers)
    const feet = afterDamage(best, movement, damageOn(ship, part), part.hp)
    if (movement.means === 'sails') sails = Math.max(sails, feet)
    else others = Math.max(others, feet)
  }
  const fastest = Math.max(sails, others)
  const hours = ship.design.hoursPerDay
  return fastest === 0
    ? { sailing: 0, rowing: mph, hours }
    : { sailing: (mph * sails) / fastest, rowing: (mph * others) / fastest, hours }
}

/** Why she cannot move in any wind, as a sentence; null if she can. */
export function standstillWords(ship: Ship, rules: Rules, subject = ship.name): string | null {
  const { sailing, rowing } = wayOf(ship, rules)
  if (sailing + rowing > 0) return null
  if (ship.crew.isMutinous) return `${subject} can make no way, as her crew is in mutiny.`
  const last = paceOf(ship, manningOf(ship, rules), rules)?.steps.at(-1)
  if (last === undefined)
    return `${subject} can make no way, as her design gives no pace. Edit her figures to give it one.`
  return `${subject} can make no way${last.startsWith('none') ? last.replace('none', '') : ', as her pace is down to 0'}.`
}

export interface Conditions {
  ways: readonly Way[]
  weather: Weather | null
  /** The fastest that they choose to go. */
  mph: number | null
  percentSaved: number | null
}

/** The slowest ship sets the pace, and each rows when that is faster than the wind lets her sail. */
export function milesPerDay({ ways, weather, mph, percentSaved }: Conditions, heading: number, rules: Rules): number {
  const wind = weather ? windFactor(weather, heading, rules) : 1
  let slowest = Infinity
  for (const { sailing, rowing, hours } of ways)
    slowest = Math.min(slowest, Math.min(Math.max(sailing * wind, rowing), mph ?? Infinity) * hours)
  return ways.length === 0 ? 0 : (slowest * 100) / (100 - (percentSaved ?? 0))
}
