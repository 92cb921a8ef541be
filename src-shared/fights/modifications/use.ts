import * as z from 'zod'
import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { MOST_COMBATANTS, type Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import {
  actionObjection,
  findShipAction,
  shipActionsOf,
  startRecharge,
  type ShipAction,
} from '../../ships/modifications/ship-actions'
import { actionsOf } from '../../ships/ship/actions'
import { manningOf } from '../../ships/ship/manning'
import { addEffect, effectOn } from '../encounters/effects'
import { combatant, findCombatant, requireShip, type Fight, type Play } from '../encounters/fight'
import { findTarget, mayAct, orderRule, requireInitiative } from '../encounters/order-rule'
import { rangeBetween } from '../encounters/ranges'
import { actionFault, using } from '../encounters/ship-actions'
import { absentObjection, hiddenObjection, isFighting, isFoe } from '../encounters/standing'
import { armsOf } from '../gunnery/arms'
import { suffer } from './action-harm'
import { caughtBy, isAimed, rangeFault } from './area'

/** Why she cannot use it this turn; null if she can. */
function useFault(fight: Fight, one: Combatant, ship: Ship, action: ShipAction): string | null {
  if (manningOf(ship, fight.rules).isAbandoned) return `${ship.name} has no crew to use ${action.name}.`
  const again = one.spent.deeds.includes(using(action)) ? `${ship.name} has used ${action.name} this turn.` : null
  return actionObjection(ship, action) ?? again ?? (action.usesAction ? actionFault(fight, one, using(action)) : null)
}

function use(play: Play, one: Combatant, ship: Ship, action: ShipAction, caught: readonly Combatant[]): string {
  const { name, text, area, damage, extraActionRounds: rounds } = action
  one.spent.deeds.push(using(action))
  one.hidden = null
  if (text) play.table.note(text)
  const roll = damage && caught.length > 0 && { name: 'damage', dice: damage.dice, purpose: `${name}'s damage` }
  const rolled = roll ? Math.max(0, play.table.roll(roll)) : 0
  const results = caught.map(({ id }) => suffer(play, one, action, combatant(play, id), rolled))
  if (area !== 'none' && caught.length === 0) results.push('It caught nobody.')
  if (rounds) addEffect(play, { kind: 'extra-action', onId: one.id, rounds, until: { id: one.id, at: 'start' } })
  startRecharge(ship, action, play.table)
  return [`${ship.name} used ${name}.`, ...results].join(' ')
}

export const useOrder = orderRule(
  {
    action: reference.describe('An action that one of her modifications gives her.'),
    target: reference.optional().describe('The ship or creature to aim at, for a cone or an action with one target.'),
    spare: z
      .array(reference)
      .max(MOST_COMBATANTS)
      .default([])
      .describe('Those in its area whom it does not catch, for example because they have cover.'),
  },
  (play, one, order) => {
    const ship = requireShip(play, one, 'use a modification')
    const action = findShipAction(ship, order.action)
    const target = isAimed(action)
      ? findTarget(play, one, order.target ?? refuse(`Choose a target for ${action.name}.`))
      : undefined
    if (target?.body.kind === 'barrel') refuse('A barrel has no hit points. Remove it instead.')
    if (action.area !== 'none') requireInitiative(play)
    mayAct(play, one)
    play.table.heed(useFault(play, one, ship, action))
    if (target)
      play.table.heed(
        absentObjection(play, target) ?? hiddenObjection(play, one, target) ?? rangeFault(play, one, action, target),
      )
    const spared = order.spare.map((who) => findCombatant(play, who).id)
    const caught = caughtBy(play, one, action, target).filter(({ id }) => !spared.includes(id))
    return use(play, one, ship, action, caught)
  },
)

/** Left to herself, she uses what would hurt or frighten only foes, and takes an extra action once she is in range. */
export function useByIntent(play: Play, one: Combatant, ship: Ship, foe: Combatant): string | null {
  const deeds: string[] = []
  for (const action of shipActionsOf(ship)) {
    if (!isFighting(play, foe) || useFault(play, one, ship, action)) continue
    if (isAimed(action) && rangeFault(play, one, action, foe)) continue
    const caught = caughtBy(play, one, action, foe)
    const isFresh = (other: Combatant): boolean => !effectOn(play, other, 'frightened')
    const harms =
      caught.every((other) => isFoe(one, other)) &&
      (action.damage ? caught.length > 0 : Boolean(action.frightenedRounds) && caught.some(isFresh))
    const helps =
      Boolean(action.extraActionRounds && actionsOf(ship)) &&
      !effectOn(play, one, 'extra-action') &&
      armsOf(ship, 'ball', play.rules).some(({ arm }) => arm.longRange >= rangeBetween(play, one, foe))
    if (harms || helps) deeds.push(use(play, one, ship, action, caught))
  }
  return deeds.join(' ') || null
}
