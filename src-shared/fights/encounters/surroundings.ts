import { feet } from '../../basics/text/measures'
import { counted } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import { FEET_PER_MILE, visibilityIn } from '../../ships/weather/weather'
import { effectOn } from './effects'
import { everyone, nameOf, vesselOf, type Fight } from './fight'
import { bandEdges, rangeBetween } from './ranges'
import { absence, isOurs } from './standing'

export function visibilityOf({ encounter, rules }: Fight): number {
  return encounter.visibility ?? visibilityIn(encounter.weather, rules).feet
}

/** Beyond this, nobody can see or fire on another. */
export function furthestAction(fight: Fight): number {
  return Math.min(visibilityOf(fight), bandEdges(fight.rules)[0]!)
}

function sightOf(fight: Fight, one: Combatant): number {
  return Math.min(visibilityOf(fight), effectOn(fight, vesselOf(fight, one), 'fogbound')?.feet ?? Infinity)
}

/** The party know their own side, and whoever is here, not hidden, and within sight of one of them. */
export function isSeenByParty(fight: Fight, one: Combatant): boolean {
  if (isOurs(one)) return one.side === 'party' || !one.isWaiting
  if (one.isWaiting || one.hidden !== null || one.exit === 'escaped') return false
  return everyone(fight).some(
    (ours) => isOurs(ours) && !absence(fight, ours) && rangeBetween(fight, ours, one) <= sightOf(fight, ours),
  )
}

export function sightObjection(fight: Fight, one: Combatant, target: Combatant, range: number): string | null {
  const sight = sightOf(fight, one)
  return range > sight
    ? `${nameOf(fight, target)} is ${feet(range)} away, and ${nameOf(fight, one)} can see only ${distanceWords(sight)}`
    : null
}

/** Strong wind makes the seas rough, unless the GM says otherwise. */
export function isRough({ encounter }: Fight): boolean {
  return encounter.roughSeas ?? encounter.weather.wind === 'strong'
}

export function roughDc({ encounter, rules }: Fight): number {
  return encounter.pilotDc ?? rules.encounters.velocity.roughDc
}

/** The DC of the pilot check that a turn needs; null if it needs none. */
export function turningDc(fight: Fight): number | null {
  return fight.encounter.style === 'velocity' && isRough(fight) ? roughDc(fight) : null
}

export function offersCover({ encounter, rules }: Fight): boolean {
  return encounter.hasCover || visibilityIn(encounter.weather, rules).isPoor
}

/** Whole miles as miles. It ends a sentence. */
function distanceWords(far: number): string {
  return far > 0 && far % FEET_PER_MILE === 0 ? `${counted(far / FEET_PER_MILE, 'mile')}.` : feet(far)
}

export function visibilityWordsOf(fight: Fight): string {
  return distanceWords(visibilityOf(fight)).replace(/(miles?)\.$/, '$1')
}
