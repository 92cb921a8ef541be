import { feet as inFeet } from '../../basics/text/measures'
import { figure, signed } from '../../basics/text/words'
import { Combatant } from '../../records/encounters'
import { Ship } from '../../records/ships'
import { damageOn } from '../../ships/ship/damage'
import { manningOf } from '../../ships/ship/manning'
import { partsOf, type Part } from '../../ships/ship/parts'
import { rowedSpeed, speedOf } from '../../ships/ship/speed'
import { speedInWind } from '../../ships/weather/wind'
import { effectOn, effectsOn } from '../encounters/effects'
import { combatant, everyone, nameOf, shipOf, type Fight, type Play } from '../encounters/fight'
import { isTooHeavyToMove } from '../../ships/cargo/load'

export function drivesOf(ship: Ship): Part[] {
  return partsOf(ship).filter((part) => part.movement)
}

const HARM = 'for damage or too few crew'

const change = (from: number, to: number, cause: string): string[] =>
  from === to ? [] : [`${signed(to - from)} ${cause}`]

/** By her fastest means on that heading, unless one is given. Where the GM has set her speed, damage lowers it in proportion. */
function shipSpeed(
  { encounter, rules }: Fight,
  one: Combatant,
  ship: Ship,
  heading: number,
  by?: Part,
  steps?: string[],
): number {
  if (isTooHeavyToMove(ship, rules)) {
    steps?.push('she is overloaded')
    return 0
  }
  const manning = manningOf(ship, rules)
  let best: { part: Part; sound: number; now: number; inWind: number } | undefined
  let [mostNow, mostSound] = [0, 0]
  for (const part of by ? [by] : partsOf(ship)) {
    if (!part.movement) continue
    const speed = speedOf(part.movement, damageOn(ship, part), part.hp, manning)
    const [sound, now] = [rowedSpeed(part.movement, manning.rowers), speed?.now ?? 0]
    const inWind = speedInWind({ movement: part.movement, speed }, encounter.weather, heading, rules)
    if (!best || inWind > best.inWind) best = { part, sound, now, inWind }
    ;[mostNow, mostSound] = [Math.max(mostNow, now), Math.max(mostSound, sound)]
  }
  if (one.speed !== null) {
    const left = Math.floor(one.speed * (mostSound > 0 ? mostNow / mostSound : manning.speedFactor))
    steps?.push(`${figure(one.speed)} as set for this wind`, ...change(one.speed, left, HARM))
    return left
  }
  if (!best) return 0
  steps?.push(
    `${figure(best.sound)} by her ${best.part.name}`,
    ...change(best.sound, best.now, HARM),
    ...change(best.now, best.inWind, encounter.weather.wind === 'calm' ? 'in a calm' : 'for the wind'),
  )
  return best.inWind
}

/** Feet a round on a heading, with the wind, her damage and her current effects. The arithmetic is added to `steps`. */
export function speedOn(fight: Fight, one: Combatant, heading: number, by?: Part, steps?: string[]): number {
  const ship = shipOf(fight, one)
  const own = ship ? shipSpeed(fight, one, ship, heading, by, steps) : (one.speed ?? 0)
  if (!ship) steps?.push(`${figure(own)} normally`)
  let [bonus, factor] = [0, 1]
  for (const { kind, feet = 0 } of effectsOn(fight, one)) {
    if (kind === 'full-speed' && own > 0) bonus += feet
    else if (kind === 'slowed' || kind === 'shaken') bonus -= feet
    else if (kind === 'halved') factor /= 2
    else if (kind === 'stalled') factor = 0
  }
  const speed = Math.max(0, Math.floor((own + bonus) * factor))
  steps?.push(...change(own, speed, 'for current effects'))
  return speed
}

/** Under full sail she may keep a velocity above her speed. */
function topSpeed(fight: Fight, one: Combatant): number {
  return Math.max(speedOn(fight, one, one.heading), effectOn(fight, one, 'full-sail') ? one.velocity : 0)
}

/** The GM can overrule how far it goes, but only what its speed allows counts toward its velocity. */
export function feetThatCount(fight: Fight, one: Combatant, far: number): number {
  return Math.min(far, Math.max(0, topSpeed(fight, one) - one.spent.feet))
}

/** Until an encounter begins, a ship that was given no velocity has her full speed, whatever has changed it. */
export function takeFullSpeed(fight: Fight, one: Combatant): void {
  if (fight.encounter.stage === 'prepared' && one.startsAtFullSpeed)
    combatant(fight, one.id).velocity = speedOn(fight, one, one.heading)
}

/** When the weather changes, no ship keeps more velocity than the new wind gives her. */
export function followWind(play: Play): void {
  for (const { id } of everyone(play)) {
    const one = combatant(play, id)
    takeFullSpeed(play, one)
    const most = shipOf(play, one) ? topSpeed(play, one) : Infinity
    one.spent.feet = Math.min(one.spent.feet, most)
    if (one.velocity <= most) continue
    one.velocity = most
    play.table.note(`In this wind, ${nameOf(play, one)} slows to ${inFeet(most)}`)
  }
}

export function stop(one: Combatant): void {
  one.velocity = 0
  one.spent.isStopped = one.spent.hasMoved = true
}
