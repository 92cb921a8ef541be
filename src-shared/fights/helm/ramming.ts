import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { Combatant } from '../../records/encounters'
import { crashInto, ramInto } from '../collisions/collide'
import { chargeFields } from '../collisions/commands'
import type { Charge } from '../collisions/ram'
import { subjectIn } from '../collisions/subject'
import { nameOf, type Play } from '../encounters/fight'
import { struckOf } from '../encounters/harm'
import { findTarget, mayStrike, orderRule } from '../encounters/order-rule'
import { isVessel } from '../encounters/standing'
import { approach } from './approach'
import { wayOn } from './limits'

/** A ram in the velocity style, and a crash in the component style. */
export function runDown(play: Play, one: Combatant, target: Combatant, charge: Omit<Charge, 'velocity'> = {}): string {
  const subject = subjectIn(play, one, 'ram')
  if (!isVessel(target)) refuse(`Only a ship or a monster can be rammed, not ${nameOf(play, target)}.`)
  const mishap = approach(play, one, target, 'ram')
  if (mishap) return mishap
  const obstacle = { struck: struckOf(play, target), one: target }
  return play.encounter.style === 'component'
    ? crashInto(subject, obstacle).text
    : ramInto(subject, obstacle, { ...charge, velocity: wayOn(play, one) }).text
}

export const ramOrder = orderRule(
  { target: reference.describe('The ship or monster to ram.'), ...chargeFields },
  (play, one, { target, ...charge }) => {
    mayStrike(play, one)
    return runDown(play, one, findTarget(play, one, target), charge)
  },
)
