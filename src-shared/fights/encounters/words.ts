import { COMPASS_WORDS, nearestPoint } from '../../basics/compass'
import { feet } from '../../basics/text/measures'
import { capitalised, counted, figure, listed } from '../../basics/text/words'
import { Combatant, Encounter, type Stage } from '../../records/encounters'
import { Ship } from '../../records/ships'
import type { Defences } from '../../ships/designs/defences'
import { weatherWords } from '../../ships/weather/words'
import { combatant, creatureOf, everyone, nameOf, shipOf, vesselOf, type Fight } from './fight'
import { shipSize } from './fitness'
import { bearingBetween, rangeBetween, whereWords } from './ranges'
import { flagshipOf, healthOf, isOurs, isVessel } from './standing'
import { isRough, turningDc, visibilityWordsOf } from './surroundings'

/** "Brig"; but a design that is named after her says nothing of her kind. */
export function shipKind(ship: Ship): string {
  return ship.name === ship.design.name ? `${shipSize(ship)} ship` : ship.design.name
}

/** "Brig", "Large monster", "Aboard Gull" */
export function kindWords(fight: Fight, one: Combatant): string {
  const { body } = one
  if (body.kind === 'barrel') return `Explodes in ${counted(body.fuse, 'round')}`
  const creature = creatureOf(one)
  if (!creature) return shipKind(shipOf(fight, one)!)
  if (creature.kind === 'monster') return `${creature.size} monster`
  return creature.aboardId === null ? 'In the water' : `Aboard ${nameOf(fight, combatant(fight, creature.aboardId))}`
}

export const compassWords = (degrees: number): string => COMPASS_WORDS[nearestPoint(degrees)]

/** "600 ft. west", from the party's first ship; empty for her and those aboard her. */
export function stationWords(fight: Fight, one: Combatant): string {
  const flagship = flagshipOf(fight)
  if (!flagship || vesselOf(fight, one).id === flagship.id) return ''
  return `${feet(rangeBetween(fight, flagship, one))} ${compassWords(bearingBetween(fight, flagship, one))}`
}

/** "rough, DC 15 to turn" */
export function seasWords(fight: Fight): string {
  const dc = turningDc(fight)
  return isRough(fight) ? `rough${dc === null ? '' : `, DC ${dc} to turn`}` : 'not rough'
}

export function seaFacts(fight: Fight): { label: string; value: string }[] {
  const { depth, bottom, weather } = fight.encounter
  return [
    { label: 'Weather', value: weatherWords(weather) },
    { label: 'Visibility', value: visibilityWordsOf(fight) },
    { label: 'Seas', value: capitalised(seasWords(fight)) },
    { label: 'Depth', value: depth === null ? 'Deep' : `${feet(depth)}, ${bottom}` },
  ]
}

export function stageWords({ stage, round }: Pick<Encounter, 'stage' | 'round'>): string {
  const words: Record<Stage, string> = {
    prepared: 'Prepared',
    sighting: 'In sight',
    fight: `Round ${figure(round)}`,
    aftermath: 'Aftermath',
    closed: 'Closed',
  }
  return words[stage]
}

/** "Light wind to the north, clear · visibility 10 miles · rough seas" */
export function seaWords(fight: Fight): string {
  const { weather, depth } = fight.encounter
  const words = [
    weatherWords(weather),
    `visibility ${visibilityWordsOf(fight)}`,
    isRough(fight) && 'rough seas',
    depth !== null && `${feet(depth)} deep`,
  ]
  return words.filter(Boolean).join(' · ')
}

/** "Gull", "against Crow and 2 more" */
export function sidesWords(fight: Fight): string[] {
  const vessels = everyone(fight).filter(isVessel)
  const sides = [vessels.filter(isOurs), vessels.filter((one) => !isOurs(one))].filter((side) => side.length > 0)
  const lines = sides.map(
    ([first, ...rest], place) =>
      `${place > 0 ? 'against ' : ''}${nameOf(fight, first!)}${rest.length > 0 ? ` and ${rest.length} more` : ''}`,
  )
  return lines.length > 0 ? lines : ['Nobody is in it yet']
}

/** "Brig · 340/400 HP · 30 ft. W" */
export function figureWords(fight: Fight, one: Combatant): string {
  const health = healthOf(fight, one)
  const way = one.velocity > 0 ? `${feet(one.velocity)} ${nearestPoint(one.heading)}` : shipOf(fight, one) && 'stopped'
  return [kindWords(fight, one), health && `${figure(health.hp)}/${figure(health.max)} HP`, way]
    .filter(Boolean)
    .join(' · ')
}

/** "600 ft. ahead"; without a map, only how far. */
export function rangeWords(fight: Fight, one: Combatant, target: Combatant): string {
  const far = feet(rangeBetween(fight, one, target))
  return fight.encounter.hasMap && shipOf(fight, one)
    ? `${far} ${whereWords(bearingBetween(fight, one, target) - one.heading)}`
    : far
}

/** "at 25% HP or when boarded"; empty for one who fights to the end. */
export function yieldWords({ yieldsAt, yieldsWhenBoarded }: Combatant): string {
  const when = [...(yieldsAt > 0 ? [`at ${yieldsAt}% HP`] : []), ...(yieldsWhenBoarded ? ['when boarded'] : [])]
  return listed(when, 'or')
}

/** "Immune to lightning; resists cold and fire."; empty with no defence. */
export function defenceWords({ immunities, resistances, vulnerabilities }: Defences): string {
  const kinds = { 'immune to': immunities, resists: resistances, 'vulnerable to': vulnerabilities }
  const clauses = Object.entries(kinds).flatMap(([verb, types]) => (types.length > 0 ? `${verb} ${listed(types)}` : []))
  return clauses.length > 0 ? `${capitalised(clauses.join('; '))}.` : ''
}
