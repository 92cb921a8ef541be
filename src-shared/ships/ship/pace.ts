import { sum } from '../../basics/money/money'
import { tidy } from '../../basics/numbers'
import { figure, signed } from '../../basics/text/words'
import type { Ship } from '../../records/ships'
import type { Rules } from '../../rulebooks/rules'
import { damageOn, isWrecked } from './damage'
import { effectsOf, partsOf } from './parts'
import { afterDamage, rowedSpeed, type Manning } from './speed'
import { isTooHeavyToMove } from '../cargo/load'

export interface Pace {
  mph: number
  milesPerDay: number
  /** Undamaged and fully crewed. */
  bestMph: number
  steps: string[]
}

/** Her fastest movement now and undamaged, in ordinary wind. Null if nothing that she has lists a speed. */
function fastest(ship: Ship, rowers: number): { now: number; best: number } | null {
  const speeds = partsOf(ship).flatMap((part) => {
    const { movement } = part
    if (movement?.speed == null) return []
    return [
      { best: movement.speed, now: afterDamage(rowedSpeed(movement, rowers), movement, damageOn(ship, part), part.hp) },
    ]
  })
  if (speeds.length === 0) return null
  return { now: Math.max(...speeds.map((speed) => speed.now)), best: Math.max(...speeds.map((speed) => speed.best)) }
}

function hasLostAllMovement(ship: Ship): boolean {
  const drives = partsOf(ship).filter((part) => part.kind === 'movement')
  return drives.length > 0 && drives.every((part) => damageOn(ship, part) === part.hp)
}

/** Null where the design gives no pace. */
export function paceOf(ship: Ship, manning: Manning, rules: Rules): Pace | null {
  const { mph: listed, hoursPerDay, paceLoss } = ship.design
  if (listed === null) return null
  const gains = effectsOf(ship, 'pace')
  const bestMph = tidy(Math.max(0, listed + sum(gains.map((gain) => gain.mph))))
  const steps = [`${figure(listed)} mph`, ...gains.map((gain) => `${signed(gain.mph)} ${gain.cause}`)]
  const at = (mph: number): Pace => ({ mph: tidy(mph), milesPerDay: tidy(mph * hoursPerDay), bestMph, steps })
  const stopped = (reason: string): Pace => ({ ...at(0), steps: [...steps, `0, because ${reason}`] })

  const speed = fastest(ship, manning.rowers)
  if (isWrecked(ship)) return stopped('she is wrecked')
  if (manning.speedFactor === 0)
    return stopped(`she has ${ship.crew.hands + ship.crew.berths.length > 0 ? 'too few' : 'no'} crew`)
  if (isTooHeavyToMove(ship, rules)) return stopped('she is overloaded')
  if (hasLostAllMovement(ship) || (speed?.now === 0 && speed.best > 0)) return stopped('nothing can move her')

  let mph = bestMph
  if (speed && speed.now < speed.best) {
    const lost = speed.best - speed.now
    mph =
      paceLoss === 'with-speed'
        ? (mph * speed.now) / speed.best
        : Math.max(0, mph - Math.floor(lost / rules.ships.feetPerMph))
    if (mph < bestMph) steps.push(`${signed(tidy(mph - bestMph))} for ${figure(lost)} ft. of speed lost`)
  }
  if (manning.speedFactor < 1) steps.push('halved, because she is short-handed')
  return at(mph * manning.speedFactor)
}
