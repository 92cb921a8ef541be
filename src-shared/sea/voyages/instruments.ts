import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { Weather } from '../../records/weather'
import { stockOf } from '../../ships/cargo/hold'
import { rollerOf, type Roller } from '../../ships/crew/skills'

export const PLOTTING: Skill = { ability: 'wis', proficiency: "navigator's tools" }

function isTrained({ person, isProficient }: Roller): boolean {
  return person ? rollerOf(person, PLOTTING).isProficient : isProficient
}

/** A nautical chart aboard is taken to show the waters that she sails. */
export function canReadChart(ship: Ship, reader: Roller | null): boolean {
  return stockOf(ship, 'nautical-chart') > 0 && reader !== null && isTrained(reader)
}

/** What gives advantage on holding the course today, if anything does. Both need a sight of the sky. */
export function instrumentFor(ship: Ship, navigator: Roller, weather: Weather | null): string | null {
  if (weather && (weather.sky !== 'clear' || weather.rain !== 'none')) return null
  if (stockOf(ship, 'sextant') > 0) return 'sextant'
  return stockOf(ship, 'astrolabe') > 0 && isTrained(navigator) ? 'astrolabe' : null
}
