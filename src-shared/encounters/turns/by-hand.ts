import * as z from 'zod'
import { count, oneOf, reference } from '../../campaign/fields'
import { refuse } from '../../campaign/refusal'
import { DAMAGE_TYPES } from '../../designs/schema'
import { requireAfloat, requireHp, restore } from '../../ships/damage'
import { counted, figure } from '../../text/words'
import { effectLabel, effectOn, endEffect } from '../effects'
import { creatureOf, nameOf, shipOf } from '../fight'
import { markOf } from '../gunnery/aim'
import { fallWords, healCreature, hurt, loseHands, settle } from '../harm'
import { orderRule } from '../order-rule'
import { EFFECT_KINDS } from '../schema'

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
    if (ship && isCrew) return `${ship.name} lost ${counted(loseHands(play, ship, amount), 'hand')}.`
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
