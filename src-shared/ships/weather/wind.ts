import { angleBetween, degreesOf } from '../../basics/compass'
import type { Weather } from '../../records/weather'
import type { Rules } from '../../rulebooks/rules'
import type { PartFigures } from '../ship/figures'

export type Wind = Pick<Weather, 'wind' | 'toward'>

/** A heading worked out from two points on a chart may miss the limit by a rounding. */
const HAIR = 1e-6

/** Headings are degrees clockwise from north. */
function pointOfSail({ toward }: Wind, heading: number, rules: Rules): 'with' | 'into' | 'across' {
  const off = angleBetween(heading, degreesOf(toward))
  const within = rules.weather.strongWind.degrees + HAIR
  return off <= within ? 'with' : off >= 180 - within ? 'into' : 'across'
}

/** What the wind makes of a speed or a pace under sail. */
export function windFactor(weather: Wind, heading: number, rules: Rules): number {
  if (weather.wind !== 'strong') return weather.wind === 'calm' ? 0 : 1
  const { withPercent, intoPercent } = rules.weather.strongWind
  const point = pointOfSail(weather, heading, rules)
  return point === 'across' ? 1 : (point === 'with' ? withPercent : intoPercent) / 100
}

/** For a ship that only a strong wind from ahead slows. */
export function headwindFactor(percent: number, weather: Wind, heading: number, rules: Rules): number {
  return weather.wind === 'strong' && pointOfSail(weather, heading, rules) === 'into' ? percent / 100 : 1
}

/** Feet a round in a fight, where a design that lists its own wind speeds uses them in any wind but a calm. */
export function speedInWind(
  { movement, speed }: Pick<PartFigures, 'movement' | 'speed'>,
  weather: Wind,
  heading: number,
  rules: Rules,
): number {
  if (!speed) return 0
  if (movement?.ignoresWind) return speed.now
  if (movement?.headwindPercent !== undefined && weather.wind !== 'calm')
    return Math.floor(speed.now * headwindFactor(movement.headwindPercent, weather, heading, rules))
  const point = pointOfSail(weather, heading, rules)
  const listed = point === 'across' ? null : point === 'with' ? speed.withWind : speed.intoWind
  if (listed !== null && weather.wind !== 'calm') return listed
  return movement?.means === 'sails' ? Math.floor(speed.now * windFactor(weather, heading, rules)) : speed.now
}
