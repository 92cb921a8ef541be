import { isWrecked } from '../ships/damage'
import { figuresOf } from '../ships/figures'
import { feet } from '../text/measures'
import { capitalised, counted, figure } from '../text/words'
import { COMPASS_WORDS, nearestPoint } from '../weather/compass'
import { weatherWords } from '../weather/words'
import { shipKind } from './collisions/struck'
import { effectLabel, effectsOn } from './effects'
import { combatant, creatureOf, everyone, nameOf, shipOf, vesselOf, type Fight } from './fight'
import { bearingBetween, rangeBetween, whereWords } from './ranges'
import type { Combatant, Effect, Encounter, Stage } from './schema'
import { absence, flagshipOf, healthOf, isOurs, isRestrained, isVessel } from './standing'
import { isRough, roughDc, visibilityWordsOf } from './surroundings'

export interface Tag {
  label: string
  tone: 'plain' | 'good' | 'caution' | 'harm'
  /** Given if the GM can end it. */
  effect?: Effect['kind']
}

const BOONS: readonly Effect['kind'][] = [
  'full-speed',
  'fire-at-will',
  'ordered',
  'rallied',
  'evasive',
  'full-sail',
  'careful-aim',
]

/** All that is out of the ordinary about it now. */
export function tagsOf(fight: Fight, one: Combatant): Tag[] {
  const gone = absence(fight, one)
  if (gone) return [{ label: capitalised(one.sunk ? `${gone}, ${feet(one.sunk)} down` : gone), tone: 'plain' }]
  const ship = shipOf(fight, one)
  const figures = ship && figuresOf(ship, fight.rules)
  const wreck = one.sinksIn === null ? 'Wrecked' : `Sinks in ${counted(one.sinksIn, 'round')}`
  const states: [unknown, string, Tag['tone']][] = [
    [ship && isWrecked(ship), wreck, 'harm'],
    [!ship && healthOf(fight, one)?.hp === 0, 'Down', 'harm'],
    [one.exit === 'struck', 'Struck', 'caution'],
    [one.aground === 'stuck', 'Aground', 'harm'],
    [isRestrained(fight, one), 'Boarded', 'harm'],
    [one.hidden !== null, 'Hidden', 'good'],
    [one.captorId, 'Prize', 'good'],
    [figures?.isFalling, 'Falling', 'harm'],
    [figures && !figures.canTurn, 'Cannot turn', 'caution'],
    [figures?.manning.isShortHanded, 'Short-handed', 'caution'],
  ]
  return [
    ...states.flatMap(([holds, label, tone]) => (holds ? [{ label, tone }] : [])),
    ...effectsOn(fight, one).map((effect): Tag => ({
      label: effectLabel(effect),
      tone: BOONS.includes(effect.kind) ? 'good' : 'caution',
      effect: effect.kind,
    })),
  ]
}

/** "Brig", "Large monster", "Aboard Gull" */
export function kindWords(fight: Fight, one: Combatant): string {
  const { body } = one
  if (body.kind === 'barrel') return `Blows in ${counted(body.fuse, 'round')}`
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

export function seaFacts(fight: Fight): { label: string; value: string }[] {
  const { depth, bottom, weather } = fight.encounter
  return [
    { label: 'Weather', value: weatherWords(weather) },
    { label: 'Visibility', value: visibilityWordsOf(fight) },
    { label: 'Seas', value: isRough(fight) ? `Rough, DC ${roughDc(fight)}` : 'Easy' },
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

/** "Light wind to the north, clear · sight 10 miles · rough seas" */
export function seaWords(fight: Fight): string {
  const { weather, depth } = fight.encounter
  const words = [
    weatherWords(weather),
    `sight ${visibilityWordsOf(fight)}`,
    isRough(fight) && 'rough seas',
    depth !== null && `${feet(depth)} deep`,
  ]
  return words.filter(Boolean).join(' · ')
}

/** "Gull against 3 others" */
export function sidesWords(fight: Fight): string {
  const vessels = everyone(fight).filter(isVessel)
  const sides = [vessels.filter(isOurs), vessels.filter((one) => !isOurs(one))].filter((side) => side.length > 0)
  return (
    sides
      .map(([first, ...rest]) => `${nameOf(fight, first!)}${rest.length > 0 ? ` and ${rest.length} more` : ''}`)
      .join(' against ') || 'Nobody is in it yet'
  )
}

/** "Brig · 340/400 HP · 30 ft. W" */
export function figureWords(fight: Fight, one: Combatant): string {
  const health = healthOf(fight, one)
  const way = isVessel(one) && (one.velocity > 0 ? `${feet(one.velocity)} ${nearestPoint(one.heading)}` : 'no way on')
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
