import { turned } from '../../basics/compass'
import { feet } from '../../basics/text/measures'
import type { Combatant } from '../../records/encounters'
import { nameOf, type Fight, type Play } from '../encounters/fight'
import { clearance } from '../encounters/geometry'
import { outlineOf, rangeBetween } from '../encounters/ranges'
import { absentObjection, hiddenObjection } from '../encounters/standing'
import { holdOn, limitsOf, turnFault } from './limits'
import { turnToward, turnWords } from './move'
import { makeWay, putHelmOver } from './sail'
import { feetThatCount } from './speed'
import { moveFault } from '../encounters/ship-actions'

/** Feet within which two hulls touch, as creatures within 5 ft. do. */
const TOUCHING = 5

interface Approach {
  turn: number
  feet: number
  objection: string | null
}

/** What it takes to bring her next to another ship this turn. To ram, her bow must point at it. */
export function approachTo(fight: Fight, one: Combatant, target: Combatant, deed: 'ram' | 'board'): Approach {
  const name = nameOf(fight, one)
  const tried = one.spent.deeds.includes(deed) ? `${name} has already tried to ${deed} this turn.` : null
  if (deed === 'board' && rangeBetween(fight, one, target) <= TOUCHING) return { turn: 0, feet: 0, objection: tried }
  const turn = turnToward(fight, one, target)
  const pointed = { ...outlineOf(fight, one), heading: turned(one.heading + turn) }
  const far = Math.max(0, Math.round(clearance(pointed, outlineOf(fight, target))))
  const { most } = limitsOf(fight, one, turn)
  const short = far > most || most === 0
  const turning = turn !== 0 && fight.encounter.hasMap ? ` after turning ${turnWords(turn)}` : ''
  const objection =
    tried ??
    holdOn(fight, one) ??
    moveFault(fight, one) ??
    (short
      ? `${nameOf(fight, target)} is ${feet(far)} away, and ${name} can move ${feet(most)}${turning && `${turning}.`}`
      : turnFault(fight, one, turn))
  return { turn, feet: far, objection }
}

/** Returns a line for the log if she never got there. */
export function approach(play: Play, one: Combatant, target: Combatant, deed: 'ram' | 'board'): string | null {
  const { turn, feet: far, objection } = approachTo(play, one, target, deed)
  play.table.heed(absentObjection(play, target) ?? hiddenObjection(play, one, target))
  play.table.heed(objection)
  one.spent.deeds.push(deed)
  one.hidden = null
  const swung = putHelmOver(play, one, turn)
  return swung
    ? `${nameOf(play, one)} went out of control, and ${swung}.`
    : makeWay(play, one, far, objection ? feetThatCount(play, one, far) : far)
}
