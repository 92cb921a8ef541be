import { turned } from '../../basics/compass'
import { feet } from '../../basics/text/measures'
import { figure } from '../../basics/text/words'
import { Combatant } from '../../records/encounters'
import { Ship } from '../../records/ships'
import { armourSteps } from '../../ships/crew/pilot'
import type { Part } from '../../ships/ship/parts'
import { visibilityIn } from '../../ships/weather/weather'
import type { AimedTarget } from '../gunnery/aim'
import type { Mounted } from '../gunnery/arms'
import { holdOn, isBraked, limitsOf, shareKept } from '../helm/limits'
import { speedOn } from '../helm/speed'
import { effectOn } from './effects'
import { shipOf, type Fight } from './fight'
import { isRough, visibilityOf, visibilityWordsOf } from './surroundings'
import { seasWords } from './words'
import { moveFault } from './ship-actions'

/** A derived number and its arithmetic. `why` is empty if the number was given directly. */
export interface Explained {
  words: string
  why: string
}

function velocityWhy(fight: Fight, one: Combatant, ship: Ship, turn: number): string[] {
  const { gain, startPercent, haltsFrom, keepPercent } = fight.rules.encounters.velocity
  const share = shareKept(fight, [...one.spent.turns, turn])
  return [
    `At most ${gain} × her velocity of ${figure(one.velocity)}, or ${startPercent}% of her speed if that is more, and never more than her speed.`,
    `At least ${keepPercent}% of a velocity above ${feet(haltsFrom)}`,
    ...(isBraked(ship) ? ['With her rudder, her velocity counts as half for that minimum.'] : []),
    ...(effectOn(fight, one, 'full-sail') ? ['Full Sail lets her keep a velocity above her speed.'] : []),
    ...(share < 1
      ? [share === 0 ? 'A turn this wide stops her.' : `Turning cuts both limits to ${share * 100}%.`]
      : []),
  ]
}

/** Its speed after a turn, and how far it may then run. */
export function helmFigures(fight: Fight, one: Combatant, turn = 0, by?: Part): Record<'speed' | 'run', Explained> {
  const steps: string[] = []
  const speed = speedOn(fight, one, turned(one.heading + turn), by, steps)
  const { least, most } = limitsOf(fight, one, turn, by)
  const ship = shipOf(fight, one)
  const rules =
    ship && fight.encounter.style === 'velocity' ? velocityWhy(fight, one, ship, turn) : ['Up to its speed.']
  const run = one.spent.feet > 0 ? [`Minus the ${feet(one.spent.feet)} already moved this turn.`] : []
  return {
    speed: { words: feet(speed), why: steps.length > 0 ? `${feet(speed)}: ${steps.join(', ')}` : '' },
    run: {
      words: least > 0 ? `${figure(least)} to ${feet(most)}` : `up to ${feet(most)}`,
      why: holdOn(fight, one) ?? moveFault(fight, one) ?? [...rules, ...run].join(' '),
    },
  }
}

export function sightFigure(fight: Fight): Explained {
  const { visibility, weather } = fight.encounter
  const cause = weather.sky === 'fog' ? 'in fog' : weather.rain === 'none' ? `when it is ${weather.sky}` : 'in rain'
  const isShortened = visibilityOf(fight) < visibilityIn({ ...weather, wind: 'light' }, fight.rules).feet
  return {
    words: visibilityWordsOf(fight),
    why: visibility === null ? `How far a ship can be seen ${isShortened ? 'in rough seas' : cause}` : '',
  }
}

export function seasFigure(fight: Fight): Explained {
  const why = isRough(fight) ? 'A strong wind makes the seas rough' : 'Only a strong wind makes the seas rough'
  return {
    words: seasWords(fight),
    why: fight.encounter.roughSeas === null ? why : '',
  }
}

/** How modifications, special shot and a pilot change one weapon's attack. */
export function attackWhy(fight: Fight, { part, arm }: Mounted, mark: AimedTarget): string {
  const ship = shipOf(fight, mark.target)
  const armour = ship && mark.part ? armourSteps(fight.state, ship, mark.part, fight.rules) : []
  const damage = [
    ...part.steps.damage,
    ...(arm.special ? [`${arm.damage} with ${arm.special.name.toLowerCase()}`] : []),
  ]
  return [
    ...(armour.length > 1 ? [`AC ${mark.ac}: ${armour.join(', ')}`] : []),
    ...(damage.length > 1 ? [`${arm.damage}: ${damage.join(', ')}`] : []),
  ].join('. ')
}
