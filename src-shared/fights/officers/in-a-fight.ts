import { oneOf, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { feet } from '../../basics/text/measures'
import { figure } from '../../basics/text/words'
import type { OfficerActionId } from '../../rulebooks/officers'
import { addEffect } from '../encounters/effects'
import { creatureOf, findCombatant, nameOf, requireShip, shipOf, vesselOf } from '../encounters/fight'
import { healCreature } from '../encounters/harm'
import { orderRule } from '../encounters/order-rule'
import { healthOf } from '../encounters/standing'
import { armsOf } from '../gunnery/arms'
import { layingFields } from '../gunnery/fire'
import { allyOf, foeOf, lasting, passes, takeTime, type Act } from './act'
import { ACTION_IDS } from './aims'
import { orderedBroadside } from './broadside'
import { beginAct, actWords, mend, rollRestored } from './officer'

const repair = (act: Act): string => mend(act, act.component)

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
    return `${name} rolls the failed save again, and keeps the better roll`
  },
  terrify(act) {
    const foe = foeOf(act)
    addEffect(act.play, { kind: 'terrified', onId: foe.id })
    return `${nameOf(act.play, foe)} has disadvantage on its next attack, check or save`
  },
  'weak-spot'(act) {
    const foe = foeOf(act)
    act.play.table.heed(!shipOf(act.play, foe) && `${nameOf(act.play, foe)} is not a ship.`)
    if (!passes(act)) return 'none was found'
    lasting(act, 'weak-spot', foe)
    return `the next attack on ${nameOf(act.play, foe)} has advantage`
  },
  'evasive-maneuvers'(act) {
    if (!passes(act)) return 'she turned too slowly'
    lasting(act, 'evasive', act.one)
    return 'attacks on her have disadvantage'
  },
  'full-sail'(act) {
    const { one, action, play, ship } = act
    play.table.heed(one.velocity === 0 && `${ship.name} has no velocity to double.`)
    if (!passes(act)) return 'the sails were not set in time'
    one.velocity = Math.min(LIMITS.figure, Math.floor(one.velocity * action.speedFactor!))
    lasting(act, 'full-sail', one)
    return `her velocity is ${feet(one.velocity)} for a round`
  },
  'order-repairs': repair,
  'emergency-repairs': repair,
  'careful-aim'(act) {
    act.play.table.heed(
      !armsOf(act.ship, 'ball', act.play.rules).some(({ arm }) => arm.calibre) && `${act.ship.name} has no cannon.`,
    )
    lasting(act, 'careful-aim', act.one)
    return 'her cannon have advantage'
  },
  'order-broadside': orderedBroadside,
  'smelling-salts'(act) {
    const [name, ally] = allyOf(act)
    act.play.table.heed(ally !== undefined && (healthOf(act.play, ally)?.hp ?? 0) > 0 && `${name} is not at 0 HP.`)
    if (!passes(act)) return `${name} did not wake`
    if (ally) healCreature(ally, act.action.wakesWith!)
    return `${name} wakes, and gains ${act.action.wakesWith} HP`
  },
  'medical-miracle'(act) {
    const [name, ally] = allyOf(act)
    act.play.table.heed(
      ally !== undefined &&
        creatureOf(ally)!.nature === 'unliving' &&
        `${name} is undead or a construct, and cannot be healed this way.`,
    )
    const rolled = rollRestored(act)
    return `${name} regains ${figure(ally ? healCreature(ally, rolled) : rolled)} HP`
  },
}

export const officerOrder = orderRule(
  {
    action: oneOf(ACTION_IDS).describe('The officer action.'),
    by: reference.optional().describe('The person who acts. By default it is the best officer who can still use it.'),
    target: reference.optional().describe('The enemy or ally that it is used on.'),
    component: reference
      .optional()
      .describe('The component to repair, or to aim at with Order Broadside. The default is the hull.'),
    ...layingFields,
  },
  (play, who, { action, by, component, shot, side, ...order }) => {
    const one = vesselOf(play, who)
    const ship = requireShip(play, one, 'take an officer action')
    const deed = beginAct(play.state, ship, action, by, play.table)
    takeTime(play, one, deed.officer, deed.action.takes)
    const target = order.target === undefined ? undefined : findCombatant(play, order.target)
    const result = ACTS[action]({ ...deed, play, one, target, component, shot, side })
    return actWords(deed, result)
  },
)
