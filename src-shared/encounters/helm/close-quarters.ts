import * as z from 'zod'
import { reference } from '../../campaign/fields'
import { refuse } from '../../campaign/refusal'
import { requireBook } from '../../rulebooks/rules'
import type { Ship } from '../../ships/schema'
import { feet } from '../../text/measures'
import { turned } from '../../weather/compass'
import { chargeFields } from '../collisions/commands'
import { crash, ridesOver } from '../collisions/crash'
import { ram, type Charge } from '../collisions/ram'
import { hamperOf } from '../collisions/struck'
import { joined, reasons } from '../edges'
import { effectOn, spendTerror } from '../effects'
import { combatant, heed, nameOf, requireShip, type Fight, type Play } from '../fight'
import { atClearance, bearing, clearance, turnBetween } from '../geometry'
import { fallWords, settle, struckOf } from '../harm'
import { findTarget, mayAct, mayStrike, orderRule } from '../order-rule'
import { outlineOf, rangeBetween } from '../ranges'
import { rollFor, winsContest } from '../rolls'
import type { Combatant } from '../schema'
import { absentObjection, hiddenObjection, isRestrained, isVessel, lashedTo } from '../standing'
import { holdOn, limitsOf, turnFault, wayOn } from './limits'
import { turnToward, turnWords } from './move'
import { makeWay, pilotCheck, putHelmOver, stop } from './sail'

/** Feet within which two hulls touch, as creatures within 5 ft. do. */
const TOUCHING = 5

interface Approach {
  turn: number
  feet: number
  objection: string | null
}

/** What it takes to lay her against another this turn. To ram, her bow must point at it. */
export function approachTo(fight: Fight, one: Combatant, target: Combatant, deed: 'ram' | 'board'): Approach {
  const name = nameOf(fight, one)
  const tried = one.spent.deeds.includes(deed) ? `${name} has tried to ${deed} once this turn.` : null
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
    (short
      ? `${nameOf(fight, target)} is ${feet(far)} off, and ${name} can move ${feet(most)}${turning && `${turning}.`}`
      : turnFault(fight, one, turn))
  return { turn, feet: far, objection }
}

/** Returns a line for the log if she never got there. */
function approach(play: Play, one: Combatant, target: Combatant, deed: 'ram' | 'board'): string | null {
  const { turn, feet: far, objection } = approachTo(play, one, target, deed)
  heed(play, absentObjection(play, target) ?? hiddenObjection(play, one, target))
  heed(play, objection)
  one.spent.deeds.push(deed)
  one.hidden = null
  const swung = putHelmOver(play, one, turn)
  return swung ? `${nameOf(play, one)} lost her helm, and ${swung}.` : makeWay(play, one, far)
}

/** A ram in the velocity style, and a crash in the component style. */
export function runDown(play: Play, one: Combatant, target: Combatant, charge: Omit<Charge, 'velocity'> = {}): string {
  const ship = requireShip(play, one, 'ram')
  if (!isVessel(target)) refuse(`Only a ship or a monster can be rammed, not ${nameOf(play, target)}.`)
  const mishap = approach(play, one, target, 'ram')
  if (mishap) return mishap
  const struck = struckOf(play, target)
  let blow = { isHit: !ridesOver(ship, struck.size, play.rules), summary: '' }
  if (play.encounter.style === 'component') blow.summary = crash(ship, struck, play.table)
  else {
    const why = joined(reasons([], [effectOn(play, target, 'evasive') && 'evasive maneuvers']), spendTerror(play, one))
    blow = ram(play.state, ship, struck, { ...charge, why, velocity: wayOn(play, one) }, play.table)
  }
  if (blow.isHit) stop(one)
  settle(play, one)
  return blow.summary + fallWords(play, target) + fallWords(play, one)
}

function layAlongside(play: Play, one: Combatant, target: Combatant): void {
  const theirs = outlineOf(play, target)
  const beam = theirs.heading + (turnBetween(theirs.heading, bearing(theirs, one)) < 0 ? -90 : 90)
  one.heading = Math.abs(turnBetween(one.heading, theirs.heading)) <= 90 ? theirs.heading : turned(theirs.heading + 180)
  Object.assign(one, atClearance(theirs, outlineOf(play, one), beam, 0))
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
  requireBook(play.rules, 'naval-combat', 'Boarding')
  const [ship, theirs] = [requireShip(play, one, 'board'), requireShip(play, target, 'be boarded')]
  if (target.boardedById === one.id || one.boardedById === target.id)
    refuse(`${ship.name} and ${theirs.name} are lashed together already.`)
  const mishap = approach(play, one, target, 'board')
  if (mishap) return mishap
  const why = reasons([target.velocity === 0 && `${theirs.name} is stopped`, terms.helped && 'grapnels and nets'])
  const check = pilotCheck(play, one, ship, `boards ${theirs.name}`, why)
  const isAboard =
    (terms.evading ?? evades(play, target, theirs))
      ? winsContest(play.table, check, pilotCheck(play, target, theirs, 'evades'))
      : rollFor(play.table, { ...check, dc: play.rules.encounters.boarding.dc }).success
  if (!isAboard) return `${ship.name} failed to get alongside ${theirs.name}.`
  if (!holdOn(play, one)) layAlongside(play, one, target)
  if (isRestrained(play, target))
    play.table.note(`${nameOf(play, combatant(play, target.boardedById!))} gives up her hold, and is free to move.`)
  stop(one)
  Object.assign(target, { boardedById: one.id, velocity: 0 })
  return `${ship.name} boarded ${theirs.name}, who is restrained.`
}

/** The boarder casts off at will; the boarded must win a contest. */
export function breakFree(play: Play, one: Combatant, hasCutLines = false): string {
  const ship = requireShip(play, one, 'break free')
  const other = combatant(play, (lashedTo(play, one) ?? refuse(`${ship.name} is lashed to nobody.`)).id)
  const theirs = requireShip(play, other, 'hold her')
  if (!isRestrained(play, one)) {
    other.boardedById = null
    return `${ship.name} cast off from ${theirs.name}.`
  }
  heed(play, one.spent.deeds.includes('free') && `${ship.name} has tried to break free once this turn.`)
  one.spent.deeds.push('free')
  const check = pilotCheck(play, one, ship, 'pulls away', reasons([hasCutLines && 'her crew cut the lines']))
  if (!winsContest(play.table, check, pilotCheck(play, other, theirs, 'holds on')))
    return `${theirs.name} kept hold of ${ship.name}.`
  one.boardedById = null
  return `${ship.name} broke free of ${theirs.name}.`
}

export const ramOrder = orderRule({ target: reference, ...chargeFields }, (play, one, { target, ...charge }) => {
  mayStrike(play, one)
  return runDown(play, one, findTarget(play, one, target), charge)
})

export const boardOrder = orderRule(
  { target: reference, helped: z.boolean().optional(), evading: z.boolean().optional() },
  (play, one, { target, ...terms }) => {
    mayAct(play, one)
    return board(play, one, findTarget(play, one, target), terms)
  },
)

export const freeOrder = orderRule({ cutLines: z.boolean().optional() }, (play, one, { cutLines }) => {
  mayAct(play, one)
  return breakFree(play, one, cutLines)
})
