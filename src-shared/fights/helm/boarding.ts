import * as z from 'zod'
import { turned } from '../../basics/compass'
import { reasons } from '../../basics/dice/edges'
import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { Combatant } from '../../records/encounters'
import { Ship } from '../../records/ships'
import { requireOn } from '../../rulebooks/rules'
import { namesOf, requireShip, shipOf, type Fight, type Play } from '../encounters/fight'
import { hamperOf } from '../encounters/fitness'
import { atClearance, clearance, sideOf, turnBetween } from '../encounters/geometry'
import { boardersOf, holds, isRestrained, lashedTo, letGo, setBoarders } from '../encounters/lashings'
import { findTarget, mayAct, orderRule } from '../encounters/order-rule'
import { outlineOf } from '../encounters/ranges'
import { beats, rollFor, winsContest } from '../encounters/rolls'
import { absence, vesselsMet } from '../encounters/standing'
import { approach } from './approach'
import { holdOn } from './limits'
import { manoeuvreCheck } from './sail'
import { stop } from './speed'

/** On the nearer beam, or on the other if a ship lies there. With both taken, she stays where she touched. */
function layAlongside(play: Play, one: Combatant, target: Combatant): void {
  const theirs = outlineOf(play, target)
  const nearer = sideOf(theirs, one)
  const heading =
    Math.abs(turnBetween(one.heading, theirs.heading)) <= 90 ? theirs.heading : turned(theirs.heading + 180)
  const hull = { ...outlineOf(play, one), heading }
  const others = vesselsMet(play).filter(
    (other) => other.id !== one.id && other.id !== target.id && shipOf(play, other) && !absence(play, other),
  )
  const berth = [nearer, -nearer]
    .map((beam) => atClearance(theirs, hull, theirs.heading + beam, 0))
    .find((at) => others.every((other) => clearance({ ...hull, ...at }, outlineOf(play, other)) > -1))
  if (berth) Object.assign(one, berth, { heading })
}

/** Unless the GM says, she evades if she is under way and under control. */
function evades(fight: Fight, target: Combatant, theirs: Ship): boolean {
  return target.velocity > 0 && target.exit === null && !holdOn(fight, target) && !hamperOf(theirs, fight)
}

export function board(
  play: Play,
  one: Combatant,
  target: Combatant,
  terms: { helped?: boolean | undefined; evading?: boolean | undefined } = {},
): string {
  requireOn(play.rules, 'boarding', 'Boarding')
  const [ship, theirs] = [requireShip(play, one, 'board'), requireShip(play, target, 'be boarded')]
  if (holds(one, target) || holds(target, one)) refuse(`${ship.name} and ${theirs.name} are lashed together already.`)
  const mishap = approach(play, one, target, 'board')
  if (mishap) return mishap
  const why = reasons([target.velocity === 0 && `${theirs.name} is stopped`, terms.helped && 'grappling hooks or nets'])
  const check = manoeuvreCheck(play, one, ship, `boards ${theirs.name}`, why)
  const isAboard =
    (terms.evading ?? evades(play, target, theirs))
      ? winsContest(play.table, check, manoeuvreCheck(play, target, theirs, 'evades'))
      : rollFor(play.table, { ...check, dc: play.rules.encounters.boarding.dc }).success
  if (!isAboard) return `${ship.name} failed to get alongside ${theirs.name}.`
  if (!holdOn(play, one)) layAlongside(play, one, target)
  stop(one)
  setBoarders(
    target,
    [...boardersOf(play, target), one].map(({ id }) => id),
  )
  target.velocity = 0
  const boarders = boardersOf(play, target)
  return `${ship.name} boarded ${theirs.name}, who is restrained${boarders.length > 1 ? ` by ${namesOf(play, boarders)}` : ''}.`
}

/** A boarder can let go at any time. A boarded ship makes one check, and is free of each boarder whom it beats. */
export function breakFree(play: Play, one: Combatant, hasCutLines = false): string {
  const ship = requireShip(play, one, 'break free')
  const others = lashedTo(play, one)
  if (others.length === 0) refuse(`${ship.name} is not lashed to another ship.`)
  if (!isRestrained(play, one)) {
    letGo(play, one)
    return `${ship.name} let go of ${namesOf(play, others)}.`
  }
  play.table.heed(one.spent.deeds.includes('free') && `${ship.name} has already tried to break free this turn.`)
  one.spent.deeds.push('free')
  const pull = manoeuvreCheck(play, one, ship, 'pulls away', reasons([hasCutLines && 'her crew cut the ropes']))
  const { total } = rollFor(play.table, pull)
  const holding = others.filter(
    (other) => !beats(play.table, total, manoeuvreCheck(play, other, requireShip(play, other, 'hold her'), 'holds on')),
  )
  setBoarders(
    one,
    holding.map(({ id }) => id),
  )
  const shaken = others.filter((other) => !holding.includes(other))
  return [
    shaken.length > 0 && `${ship.name} broke free of ${namesOf(play, shaken)}.`,
    holding.length > 0 && `${namesOf(play, holding)} kept hold of ${ship.name}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

export const boardOrder = orderRule(
  {
    target: reference.describe('The ship to board.'),
    helped: z.boolean().optional().describe('Grappling hooks, nets or a bridge give advantage.'),
    evading: z
      .boolean()
      .optional()
      .describe(
        'Whether the target evades, which makes it a contest. By default she does if she is moving and under control.',
      ),
  },
  (play, one, { target, ...terms }) => {
    mayAct(play, one)
    return board(play, one, findTarget(play, one, target), terms)
  },
)

export const freeOrder = orderRule(
  { cutLines: z.boolean().optional().describe('Her crew cut the ropes, which gives advantage.') },
  (play, one, { cutLines }) => {
    mayAct(play, one)
    return breakFree(play, one, cutLines)
  },
)
