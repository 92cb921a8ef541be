import * as z from 'zod'
import { count, oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted, figure } from '../../basics/text/words'
import { DAMAGE_TYPES } from '../../records/designs'
import { EFFECT_KINDS } from '../../records/encounters'
import { loseHands } from '../../ships/crew/hands'
import { requireAfloat, requireHp, restore } from '../../ships/ship/damage'
import { effectLabel, effectOn, endEffect } from '../encounters/effects'
import { creatureOf, nameOf, shipOf } from '../encounters/fight'
import { fallWords, healCreature, hurt, settle } from '../encounters/harm'
import { orderRule } from '../encounters/order-rule'
import { markOf } from '../gunnery/aim'

/** For spells and all else that is settled at the table. For her crew, the amount is hands. */
const damage = orderRule(
  {
    amount: count,
    component: reference.optional(),
    damageType: oneOf(DAMAGE_TYPES).optional(),
    bypassThreshold: z.boolean().optional(),
  },
  (play, one, { amount, component, damageType: type, bypassThreshold }) => {
    const { part, isCrew, name } = markOf(play, one, one, component)
    const ship = shipOf(play, one)
    if (ship && isCrew) return `${ship.name} lost ${counted(loseHands(ship, amount, play.rules), 'hand')}.`
    if (ship && part) requireHp(ship, part)
    return `${name} took ${figure(hurt(play, one, part, { amount, type, bypassThreshold }))} damage.${fallWords(play, one)}`
  },
)

const heal = orderRule({ amount: count, component: reference.optional() }, (play, one, { amount, component }) => {
  const { part, name } = markOf(play, one, one, component)
  const ship = shipOf(play, one)
  if (ship && !part) refuse(`Hands that are lost do not heal. Set ${ship.name}'s hands instead.`)
  if (ship) requireAfloat(ship)
  const restored = creatureOf(one) ? healCreature(one, amount) : restore(ship!, part!, amount)
  settle(play, one)
  return `${name} regained ${figure(restored)} HP.`
})

const clear = orderRule({ effect: oneOf(EFFECT_KINDS) }, (play, one, { effect: kind }) => {
  const effect = effectOn(play, one, kind) ?? refuse(`Nothing of that kind holds over ${nameOf(play, one)}.`)
  endEffect(play, one, kind)
  return kind === 'burning'
    ? `${nameOf(play, one)} put out her fires.`
    : `${effectLabel(effect)}: ended for ${nameOf(play, one)}.`
})

export const byHandCommands = { 'fight.damage': damage, 'fight.heal': heal, 'fight.clear': clear }
