import type { CompassPoint } from '../../basics/compass'
import type { Table } from '../../engine/table'
import type { Weather } from '../../records/weather'
import type { Rules } from '../../rulebooks/rules'

/** The book's d8 goes round anticlockwise. */
const BY_D8: readonly CompassPoint[] = ['N', 'NW', 'W', 'SW', 'S', 'SE', 'E', 'NE']

export function isStorm({ wind, rain }: Pick<Weather, 'wind' | 'rain'>): boolean {
  return wind === 'strong' && rain === 'heavy'
}

/** These are the GM's dice, so the window does not stop for them; a script can still type them. */
export function rollWeather(table: Pick<Table, 'rules' | 'roll'>): Weather {
  const rules = table.rules.weather
  const roll = (name: string, dice: string): number => table.roll({ name, dice, purpose: 'The weather', isQuiet: true })

  const { colderFrom, warmerFrom, degrees: howMuch, degreesEach } = rules.temperature
  const warmth = roll('temperature', '1d20')
  const way = warmth >= warmerFrom ? 1 : warmth >= colderFrom ? -1 : 0
  const degrees = way && (way * roll('degrees', howMuch) * degreesEach || 0)

  const blow = roll('wind', '1d20')
  let wind: Weather['wind'] = blow >= rules.wind.strongFrom ? 'strong' : blow >= rules.wind.lowFrom ? 'low' : 'light'
  if (wind === 'low' && roll('calm', '1d100') <= rules.wind.calmPercent) wind = 'calm'
  const toward = BY_D8[roll('direction', '1d8') - 1]!

  const wet = roll('rain', '1d20')
  const rain = wet >= rules.rain.heavyFrom ? 'heavy' : wet >= rules.rain.lightFrom ? 'light' : 'none'
  const isTropical = isStorm({ wind, rain }) && roll('tropical', '1d100') <= rules.tropicalPercent

  const { fogPercent, overcastPercent } = rules.sky
  let sky: Weather['sky'] = rain === 'none' ? 'clear' : 'overcast'
  if (sky === 'clear' && fogPercent + overcastPercent > 0) {
    const murk = roll('sky', '1d100')
    // A strong wind blows fog away.
    if (murk <= fogPercent + overcastPercent) sky = murk <= fogPercent && wind !== 'strong' ? 'fog' : 'overcast'
  }
  return { degrees, wind, toward, rain, sky, isTropical }
}

export const FEET_PER_MILE = 5280

export interface Visibility {
  /** How far off a ship is seen, at best. */
  feet: number
  /** Poor enough for a ship to hide in. */
  isPoor: boolean
}

/** A strong wind raises a high sea, which shortens sight but is no cover. */
export function visibilityIn({ sky, rain, wind }: Weather, rules: Rules): Visibility {
  const { clearMiles, overcastMiles, highSeaMiles, rainMiles, fogFeetTo } = rules.weather.sight
  if (sky === 'fog') return { feet: fogFeetTo, isPoor: true }
  const bySky = rain !== 'none' ? rainMiles : sky === 'clear' ? clearMiles : overcastMiles
  const miles = wind === 'strong' ? Math.min(bySky, highSeaMiles) : bySky
  return { feet: miles * FEET_PER_MILE, isPoor: rain !== 'none' }
}
