import { oneOf, reference } from '../../campaign/fields'
import { LIMITS } from '../../campaign/limits'
import { refuse } from '../../campaign/refusal'
import type { Roller } from '../../crew/skills'
import { officers, type OfficerAction, type OfficerActionId } from '../../rulebooks/officers'
import { isWrecked } from '../../ships/damage'
import { feet } from '../../text/measures'
import { capitalised, counted, figure } from '../../text/words'
import { joined, reasons } from '../edges'
import { addEffect, spendTerror } from '../effects'
import {
  creatureOf,
  everyone,
  findCombatant,
  heed,
  nameOf,
  requireShip,
  shipOf,
  vesselOf,
  type Fight,
  type Play,
} from '../fight'
import { attackReasons, markObjection, markOf } from '../gunnery/aim'
import { landBlow, noToll, rollToHit } from '../gunnery/attack'
import { armsOf } from '../gunnery/arms'
import { batteryOf, type Laying } from '../gunnery/battery'
import { discharge, layingFields } from '../gunnery/fire'
import { fallWords, healCreature, settle } from '../harm'
import { orderRule, requireInitiative, turnObjection } from '../order-rule'
import { rangeBetween } from '../ranges'
import type { Combatant, Effect } from '../schema'
import { absentObjection, healthOf, idleObjection, isOurs } from '../standing'
import { beginDeed, mend, rollRestored, succeeds, type Deed } from './officer'

export const ACTION_IDS = Object.keys(officers.actions) as OfficerActionId[]

/** Whom each action is aimed at. An ally may be someone who is not in the turn order. */
export const ACTION_TARGETS: Partial<Record<OfficerActionId, 'ally' | 'foe' | 'part'>> = {
  'captains-orders': 'ally',
  rally: 'ally',
  'smelling-salts': 'ally',
  'medical-miracle': 'ally',
  terrify: 'foe',
  'weak-spot': 'foe',
  'order-broadside': 'foe',
  'order-repairs': 'part',
  'emergency-repairs': 'part',
}

interface Act extends Deed, Laying {
  play: Play
  /** Her own combatant. */
  one: Combatant
  target: Combatant | undefined
  component: string | undefined
}

/** An officer's turn is their own if they are in the order, and otherwise their ship's. */
function clockOf(fight: Fight, one: Combatant, { person }: Roller): string {
  return (person && everyone(fight).find((other) => creatureOf(other)?.personId === person.id)?.id) ?? one.id
}

/** Each officer has one action, one bonus action and one reaction in a round. */
export function takeTime(play: Play, one: Combatant, officer: Roller, takes: OfficerAction['takes']): void {
  heed(play, idleObjection(play, one))
  if (takes !== 'reaction') heed(play, turnObjection(play, one))
  const deed = `${officer.person?.id ?? officer.name} ${takes}`
  heed(
    play,
    one.spent.deeds.includes(deed) &&
      `${capitalised(officer.name)} has taken ${takes === 'action' ? 'an' : 'a'} ${takes} this round.`,
  )
  one.spent.deeds.push(deed)
}

function lasting({ play, one, officer }: Act, kind: Effect['kind'], on: Combatant): void {
  addEffect(play, { kind, onId: on.id, until: { id: clockOf(play, one, officer), at: 'start' } })
}

function passes(act: Act): boolean {
  return succeeds(act, spendTerror(act.play, act.one))
}

function foeOf({ play, one, target, action }: Act): Combatant {
  if (!target) refuse(`${action.name} needs a target.`)
  heed(play, absentObjection(play, target))
  heed(play, isOurs(target) === isOurs(one) && `${nameOf(play, target)} is not an enemy.`)
  const range = rangeBetween(play, one, target)
  heed(
    play,
    range > (action.range ?? Infinity) &&
      `${nameOf(play, target)} is ${feet(range)} off, and ${action.name} reaches ${feet(action.range!)}`,
  )
  return target
}

/** The name of the creature that is helped, and the creature if it is tracked. */
function allyOf({ play, target, action }: Act): [string, Combatant | undefined] {
  if (target && !creatureOf(target)) refuse(`${action.name} is for a creature, which ${nameOf(play, target)} is not.`)
  return [target ? nameOf(play, target) : 'an ally', target]
}

function broadside(act: Act): string {
  const { play, one, ship, action, shot = 'ball', side } = act
  const mark = markOf(play, one, foeOf(act), act.component)
  const only = armsOf(ship, shot, play.rules).flatMap(({ arm }) => (arm.calibre === 'heavy' ? [arm.id] : []))
  if (only.length === 0) refuse(`${ship.name} has no heavy cannon.`)
  requireInitiative(play)
  heed(play, markObjection(play, one, mark))
  const battery = batteryOf(play, one, ship, mark.target, { shot, side, only })
  const ready = battery.filter(({ fault }) => fault === null)
  heed(play, ready.length === 0 && `None of her heavy cannon can fire: ${battery[0]!.arm.name} ${battery[0]!.fault}.`)
  const guns = ready.length > 0 ? ready : battery
  const first = { ...guns[0]!.arm, name: 'The broadside' }
  const why = joined(
    reasons(['an ordered broadside'], [isWrecked(ship) && 'she is sinking']),
    attackReasons(play, one, first, mark),
  )
  const roll = rollToHit(play, one, first, mark, why, { isQuiet: false })
  const toll = noToll()
  for (const { arm } of guns) {
    discharge(play, one, ship, arm)
    landBlow(play, arm, mark, toll, roll, { isQuiet: guns.length > 1 }, roll.isHit ? 100 : action.missPercent)
  }
  const harm = mark.isCrew ? `${counted(toll.hands, 'hand')} fell` : `dealt ${figure(toll.damage)} damage`
  return `${counted(guns.length, 'gun')} ${roll.isHit ? 'hit' : 'missed'} ${mark.name}, and ${harm}`
}

function repair(act: Act): string {
  const result = mend(act, act.component)
  settle(act.play, act.one)
  return result
}

/** What each does, as the end of a line of the log. */
const ACTS: Record<OfficerActionId, (act: Act) => string> = {
  'captains-orders'(act) {
    const [name, ally] = allyOf(act)
    if (ally) lasting(act, 'ordered', ally)
    return `${name} may use a reaction to make one weapon attack`
  },
  rally(act) {
    const [name, ally] = allyOf(act)
    if (ally) addEffect(act.play, { kind: 'rallied', onId: ally.id, until: { id: ally.id, at: 'next-end' } })
    return `${name} rolls the failed save again, and keeps the better`
  },
  terrify(act) {
    const foe = foeOf(act)
    addEffect(act.play, { kind: 'terrified', onId: foe.id })
    return `${nameOf(act.play, foe)} has disadvantage on its next attack, check or save`
  },
  'weak-spot'(act) {
    const foe = foeOf(act)
    heed(act.play, !shipOf(act.play, foe) && `${nameOf(act.play, foe)} is not a vessel.`)
    if (!passes(act)) return 'none was found'
    lasting(act, 'weak-spot', foe)
    return `the next attack on ${nameOf(act.play, foe)} has advantage`
  },
  'evasive-maneuvers'(act) {
    if (!passes(act)) return 'she was too slow to answer'
    lasting(act, 'evasive', act.one)
    return 'attacks on her have disadvantage'
  },
  'full-sail'(act) {
    const { one, action, play, ship } = act
    heed(play, one.velocity === 0 && `${ship.name} has no velocity to double.`)
    if (!passes(act)) return 'the sails were not set in time'
    one.velocity = Math.min(LIMITS.figure, Math.floor(one.velocity * action.speedFactor!))
    lasting(act, 'full-sail', one)
    return `her velocity is ${feet(one.velocity)} for a round`
  },
  'order-repairs': repair,
  'emergency-repairs': repair,
  'careful-aim'(act) {
    heed(
      act.play,
      !armsOf(act.ship, 'ball', act.play.rules).some(({ arm }) => arm.calibre) && `${act.ship.name} has no cannon.`,
    )
    lasting(act, 'careful-aim', act.one)
    return 'her cannon have advantage'
  },
  'order-broadside': broadside,
  'smelling-salts'(act) {
    const [name, ally] = allyOf(act)
    heed(act.play, ally !== undefined && (healthOf(act.play, ally)?.hp ?? 0) > 0 && `${name} is not down.`)
    if (!passes(act)) return `${name} did not wake`
    if (ally) healCreature(ally, act.action.wakesWith!)
    return `${name} wakes, and gains ${act.action.wakesWith} HP`
  },
  'medical-miracle'(act) {
    const [name, ally] = allyOf(act)
    heed(
      act.play,
      ally !== undefined &&
        creatureOf(ally)!.nature === 'unliving' &&
        `${name} is undead or a construct, and cannot be healed so.`,
    )
    const rolled = rollRestored(act)
    return `${name} regains ${figure(ally ? healCreature(ally, rolled) : rolled)} HP`
  },
}

export function deedWords({ officer, action, ship }: Deed, result: string): string {
  return `${capitalised(officer.name)} of ${ship.name} used ${action.name}: ${result}.`
}

export const officerOrder = orderRule(
  {
    action: oneOf(ACTION_IDS),
    by: reference.optional(),
    target: reference.optional(),
    component: reference.optional(),
    ...layingFields,
  },
  (play, who, { action, by, component, shot, side, ...order }) => {
    const one = vesselOf(play, who)
    const ship = requireShip(play, one, 'take an officer action')
    const deed = beginDeed(play.state, ship, action, by, play.table, (objection) => heed(play, objection))
    takeTime(play, one, deed.officer, deed.action.takes)
    const target = order.target === undefined ? undefined : findCombatant(play, order.target)
    const result = ACTS[action]({ ...deed, play, one, target, component, shot, side })
    return deedWords(deed, result) + (target && action === 'order-broadside' ? fallWords(play, target) : '')
  },
)
