import { refuse } from '../../basics/refusal'
import type { Combatant } from '../../records/encounters'
import { shipModifier } from '../../ships/ship/abilities'
import { effectOn, endEffect, spendTerror } from '../encounters/effects'
import { requireShip, type Fight, type Play } from '../encounters/fight'
import { mayAct, orderRule } from '../encounters/order-rule'
import { saves } from '../encounters/rolls'
import { actionFault, BREAK_HOLD } from '../encounters/ship-actions'

export function breakHoldFault(fight: Fight, one: Combatant): string | null {
  if (one.spent.deeds.includes(BREAK_HOLD)) return 'She has already tried to break the hold this turn.'
  return actionFault(fight, one, BREAK_HOLD)
}

export function breakHold(play: Play, one: Combatant): string {
  const ship = requireShip(play, one, 'break a hold')
  const { dc = 0 } = effectOn(play, one, 'held') ?? refuse(`${ship.name} is not held.`)
  play.table.heed(breakHoldFault(play, one))
  one.spent.deeds.push(BREAK_HOLD)
  const check = { name: 'check', purpose: `${ship.name}'s Strength check`, dc, why: spendTerror(play, one) }
  if (!saves(play.table, shipModifier(ship, 'str'), check)) return `${ship.name} failed to break the hold.`
  endEffect(play, one, 'held')
  return `${ship.name} broke the hold.`
}

export const breakHoldOrder = orderRule({}, (play, one) => {
  mayAct(play, one)
  return breakHold(play, one)
})
