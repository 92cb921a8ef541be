import type { Ship } from '../../records/ships'
import type { Standstill } from '../../records/voyages'
import type { Weather } from '../../records/weather'
import type { Rules } from '../../rulebooks/rules'
import { damageOn, isWrecked } from '../../ships/ship/damage'
import { manningOf } from '../../ships/ship/manning'
import { paceOf } from '../../ships/ship/pace'
import { partsOf } from '../../ships/ship/parts'
import { afterDamage, rowedSpeed, type Manning } from '../../ships/ship/speed'
import { headwindFactor, windFactor } from '../../ships/weather/wind'
import { isTooHeavyToMove } from '../../ships/cargo/load'

/** Miles an hour in ordinary wind, as damage and crew leave her: under sail, and by oars or engine. */
export interface Way {
  sailing: number
  rowing: number
  hours: number
  /** Set where a strong wind from ahead slows her by any means, and no wind speeds her up. */
  headwindPercent?: number | undefined
}

/** Her best speed in feet under sails that need the wind, and by any other means. */
function speedsOf(ship: Ship, { rowers }: Manning): { sails: number; others: number } {
  let [sails, others] = [0, 0]
  for (const part of partsOf(ship)) {
    const { movement } = part
    if (!movement) continue
    // A component that lists no speed still moves her if no other does.
    const best = movement.speed === null ? Number.EPSILON : rowedSpeed(movement, rowers)
    const feet = afterDamage(best, movement, damageOn(ship, part), part.hp)
    if (movement.means === 'sails' && !movement.ignoresWind) sails = Math.max(sails, feet)
    else others = Math.max(others, feet)
  }
  return { sails, others }
}

/** Her fastest movement gives her full pace. A slower one gives a share of it. */
export function wayOf(ship: Ship, rules: Rules): Way {
  const manning = manningOf(ship, rules)
  const mph = ship.crew.isMutinous ? 0 : (paceOf(ship, manning, rules)?.mph ?? 0)
  const { sails, others } = speedsOf(ship, manning)
  const fastest = Math.max(sails, others)
  const hours = ship.design.hoursPerDay
  const headwindPercent = partsOf(ship).find(({ movement }) => movement?.headwindPercent !== undefined)?.movement!
    .headwindPercent
  return fastest === 0
    ? { sailing: 0, rowing: mph, hours }
    : { sailing: (mph * sails) / fastest, rowing: (mph * others) / fastest, hours, headwindPercent }
}

/** Why she cannot move in any wind; null if she can. */
export function standstillOf(ship: Ship, rules: Rules): Standstill | null {
  const { sailing, rowing } = wayOf(ship, rules)
  if (sailing + rowing > 0) return null
  if (ship.crew.isMutinous) return 'mutiny'
  if (ship.design.mph === null) return 'no-pace'
  if (isWrecked(ship)) return 'wrecked'
  const manning = manningOf(ship, rules)
  if (manning.speedFactor === 0) return manning.aboard > 0 ? 'few-crew' : 'no-crew'
  if (isTooHeavyToMove(ship, rules)) return 'overloaded'
  const { sails, others } = speedsOf(ship, manning)
  return sails + others === 0 && partsOf(ship).some(({ movement }) => movement) ? 'no-movement' : 'slowed'
}

const BECAUSE: Record<Standstill, string> = {
  mutiny: 'her crew is in mutiny.',
  'no-pace': 'her design has no pace. Edit her stats to give her one.',
  wrecked: 'she is wrecked.',
  'no-crew': 'she has no crew.',
  'few-crew': 'she has too few crew to take any action.',
  overloaded: 'she is overloaded. Unload some cargo.',
  'no-movement': 'she has no working sails, oars or engine.',
  slowed: 'her pace is down to 0.',
}

/** The cause as a sentence; null if she can move. */
export function standstillWords(ship: Ship, rules: Rules, subject = ship.name): string | null {
  const cause = standstillOf(ship, rules)
  return cause && `${subject} cannot move, because ${BECAUSE[cause]}`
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
  for (const { sailing, rowing, hours, headwindPercent } of ways) {
    const pace =
      headwindPercent === undefined || !weather
        ? Math.max(sailing * wind, rowing)
        : Math.max(weather.wind === 'calm' ? 0 : sailing, rowing) *
          headwindFactor(headwindPercent, weather, heading, rules)
    slowest = Math.min(slowest, Math.min(pace, mph ?? Infinity) * hours)
  }
  return ways.length === 0 ? 0 : (slowest * 100) / (100 - (percentSaved ?? 0))
}
