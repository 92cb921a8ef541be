import * as z from 'zod'
import { heading, turned } from '../../basics/compass'
import { count, reference } from '../../basics/fields'
import { pick } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import type { Combatant } from '../../records/encounters'
import type { Part } from '../../ships/ship/parts'
import { nameOf, requireShip, shipOf, type Fight, type Play } from '../encounters/fight'
import { turnBetween } from '../encounters/geometry'
import { findTarget, mayAct, orderRule } from '../encounters/order-rule'
import { bearingBetween } from '../encounters/ranges'
import { rollFor } from '../encounters/rolls'
import { holdOn, limitsOf, turnFault } from './limits'
import { makeWay, manoeuvreCheck, putHelmOver, runOn, wayWords } from './sail'
import { clearRun } from './sea-room'
import { drivesOf, feetThatCount } from './speed'
import { moveFault } from '../encounters/ship-actions'
import { heldFault } from '../modifications/held'

export function turnWords(degrees: number): string {
  return `${Math.round(Math.abs(degrees))}° to ${degrees > 0 ? 'starboard' : 'port'}`
}

/** Whole degrees that bring its bow round to another, or away from it. */
export function turnToward(fight: Fight, one: Combatant, other: Combatant, isAway = false): number {
  return Math.round(turnBetween(one.heading, bearingBetween(fight, one, other) + (isAway ? 180 : 0))) || 0
}

/** She turns and then moves, as far as she can unless a distance is given. */
function move(play: Play, one: Combatant, turn: number, wanted: number | undefined, by: Part | undefined): string {
  const name = nameOf(play, one)
  play.table.heed(holdOn(play, one) ?? moveFault(play, one))
  play.table.heed(turnFault(play, one, turn))
  play.table.heed(wanted !== 0 && heldFault(play, one, turned(one.heading + turn)))
  const { least, most } = limitsOf(play, one, turn, by)
  const run = clearRun(play, one, turned(one.heading + turn), wanted ?? most)
  if (wanted !== undefined) {
    play.table.heed(
      wanted > most &&
        `${name} can move at most ${feet(most)}${turn === 0 ? '' : ' after that turn'}, not ${feet(wanted)}`,
    )
    play.table.heed(
      wanted < least &&
        !clearRun(play, one, turned(one.heading + turn), least).blocker &&
        `At a velocity of ${feet(one.velocity)} ${name} must move at least ${feet(least)}`,
    )
    play.table.heed(
      run.blocker &&
        `${name} would run into ${nameOf(play, run.blocker)} after ${feet(run.feet)} Move less, turn or ram.`,
    )
  } else play.table.heed(most === 0 && turn === 0 && `${name} has no movement left this turn.`)

  const swung = putHelmOver(play, one, turn)
  if (swung)
    return `${name} went out of control, ${swung} and ${runOn(play, one, Math.min(wanted ?? Infinity, limitsOf(play, one, 0, by).most))}.`
  const turning = turn === 0 ? '' : `turned ${turnWords(turn)} and `
  if (wanted === undefined) return `${name} ${turning}${runOn(play, one, most)}.`
  return makeWay(play, one, wanted, feetThatCount(play, one, wanted)) ?? `${name} ${turning}${wayWords(one, wanted)}.`
}

export const moveOrder = orderRule(
  {
    feet: count.optional().describe('How far it moves. By default it moves as far as it can.'),
    turn: z
      .number()
      .min(-180)
      .max(180)
      .optional()
      .describe('Degrees to turn to starboard. A negative number turns to port.'),
    heading: heading.optional().describe('The heading to turn to: a compass point such as `NE`, or degrees.'),
    toward: reference.optional().describe('Turns toward this ship or creature.'),
    awayFrom: reference.optional().describe('Turns away from this ship or creature.'),
    by: reference.optional().describe('The component that moves her, such as her oars. By default it is the fastest.'),
  },
  (play, one, order) => {
    if ([order.turn, order.heading, order.toward, order.awayFrom].filter((given) => given !== undefined).length > 1)
      refuse('Give only one of "turn", "heading", "toward" and "awayFrom".')
    mayAct(play, one)
    const mark = order.toward ?? order.awayFrom
    const turn = mark
      ? turnToward(play, one, findTarget(play, one, mark), order.toward === undefined)
      : (order.turn ?? (order.heading === undefined ? 0 : turnBetween(one.heading, order.heading)))
    const ship = shipOf(play, one)
    const by = order.by && ship ? pick(drivesOf(ship), order.by, `means of moving ${ship.name}`) : undefined
    return move(play, one, turn, order.feet, by)
  },
)

export function floatOff(play: Play, one: Combatant): string {
  const ship = requireShip(play, one, 'be pulled free')
  if (one.aground !== 'stuck') refuse(`${ship.name} is not aground.`)
  play.table.heed(one.spent.hasMoved && `${ship.name} has already moved this turn.`)
  one.spent.hasMoved = true
  const check = {
    ...manoeuvreCheck(play, one, ship, 'tries to pull free'),
    dc: play.rules.encounters.grounding.freeDc,
  }
  if (!rollFor(play.table, check).success) return `${ship.name} is still aground.`
  one.aground = 'off'
  return `${ship.name} is no longer aground.`
}

export const floatOrder = orderRule({}, (play, one) => {
  mayAct(play, one)
  return floatOff(play, one)
})
