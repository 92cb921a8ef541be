import { damageOn } from '../../ships/damage'
import { manningOf } from '../../ships/manning'
import { partsOf, type Part } from '../../ships/parts'
import type { Ship } from '../../ships/schema'
import { rowedSpeed, speedOf } from '../../ships/speed'
import { speedInWind } from '../../weather/wind'
import { effectsOn } from '../effects'
import { shipOf, type Fight } from '../fight'
import type { Combatant } from '../schema'

export function drivesOf(ship: Ship): Part[] {
  return partsOf(ship).filter((part) => part.movement)
}

/** By her fastest means on that heading, unless one is given. Where the GM has set her speed, harm lowers it in proportion. */
function shipSpeed({ encounter, rules }: Fight, one: Combatant, ship: Ship, heading: number, by?: Part): number {
  const manning = manningOf(ship, rules)
  let [best, now, sound] = [0, 0, 0]
  for (const part of by ? [by] : partsOf(ship)) {
    if (!part.movement) continue
    const speed = speedOf(part.movement, damageOn(ship, part), part.hp, manning)
    best = Math.max(best, speedInWind({ movement: part.movement, speed }, encounter.weather, heading, rules))
    now = Math.max(now, speed?.now ?? 0)
    sound = Math.max(sound, rowedSpeed(part.movement, manning.rowers))
  }
  if (one.speed === null) return best
  return Math.floor(one.speed * (sound > 0 ? now / sound : manning.speedFactor))
}

/** Feet a round on a heading, with the wind, her damage and all that holds over her now. */
export function speedOn(fight: Fight, one: Combatant, heading: number, by?: Part): number {
  const ship = shipOf(fight, one)
  const own = ship ? shipSpeed(fight, one, ship, heading, by) : (one.speed ?? 0)
  let [bonus, factor] = [0, 1]
  for (const { kind, feet = 0 } of effectsOn(fight, one)) {
    if (kind === 'full-speed' && own > 0) bonus += feet
    else if (kind === 'slowed') bonus -= feet
    else if (kind === 'halved') factor /= 2
    else if (kind === 'stalled') factor = 0
  }
  return Math.max(0, Math.floor((own + bonus) * factor))
}
