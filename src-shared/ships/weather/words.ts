import { COMPASS_WORDS } from '../../basics/compass'
import { feet } from '../../basics/text/measures'
import { capitalised, counted, figure } from '../../basics/text/words'
import type { Weather } from '../../records/weather'
import type { Rules } from '../../rulebooks/rules'
import { FEET_PER_MILE, isStorm, visibilityIn } from './weather'

/** The rulebook's "low" wind is weaker than its "light" wind, so it has a name that shows this. */
export const WIND_WORDS: Record<Weather['wind'], string> = {
  calm: 'no wind',
  low: 'very light',
  light: 'light',
  strong: 'strong',
}

export function stormName({ isTropical }: Weather): string {
  return isTropical ? 'tropical storm' : 'storm'
}

/** "Strong wind to the north-east, light rain, 6°F colder" */
export function weatherWords(weather: Weather): string {
  const { wind, toward, rain, sky, degrees } = weather
  const blowing = `${isStorm(weather) ? `${stormName(weather)} blowing` : `${WIND_WORDS[wind]} wind`} to the ${COMPASS_WORDS[toward]}`
  const words = [wind === 'calm' ? WIND_WORDS.calm : blowing]
  if (rain !== 'none' && !isStorm(weather)) words.push(`${rain} rain`)
  if (rain === 'none' || sky === 'fog') words.push(sky)
  if (degrees !== 0) words.push(`${figure(Math.abs(degrees))}°F ${degrees < 0 ? 'colder' : 'warmer'}`)
  return capitalised(words.join(', '))
}

/** "10 miles", "100 to 300 ft." */
export function visibilityWords(weather: Weather, rules: Rules): string {
  const furthest = visibilityIn(weather, rules).feet
  return weather.sky === 'fog'
    ? `${figure(rules.weather.sight.fogFeetFrom)} to ${feet(furthest)}`
    : counted(furthest / FEET_PER_MILE, 'mile')
}
