import { joined, reasons } from '../../basics/dice/edges'
import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { Combatant } from '../../records/encounters'
import { chargeFields } from '../collisions/commands'
import { crash, ridesOver } from '../collisions/crash'
import { ram, type Charge } from '../collisions/ram'
import { effectOn, spendTerror } from '../encounters/effects'
import { nameOf, requireShip, type Play } from '../encounters/fight'
import { fallWords, settle, struckOf } from '../encounters/harm'
import { findTarget, mayStrike, orderRule } from '../encounters/order-rule'
import { isVessel } from '../encounters/standing'
import { approach } from './approach'
import { wayOn } from './limits'
import { stop } from './sail'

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

export const ramOrder = orderRule({ target: reference, ...chargeFields }, (play, one, { target, ...charge }) => {
  mayStrike(play, one)
  return runDown(play, one, findTarget(play, one, target), charge)
})
