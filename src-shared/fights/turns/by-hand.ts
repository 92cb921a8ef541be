import * as z from 'zod'
import { count, oneOf, positiveCount, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { say, type Words } from '../../basics/text/say'
import { counted, figure, folded } from '../../basics/text/words'
import { DAMAGE_TYPES } from '../../records/designs'
import { EFFECT_KINDS } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { loseHands } from '../../ships/crew/hands'
import { damagePart, healPart } from '../../ships/ship/damage-ship'
import { findPart, hullOf, partsOf, type Part } from '../../ships/ship/parts'
import { shipRule, subjectIn, type Subject } from '../collisions/subject'
import { effectLabel, effectOn, endEffect } from '../encounters/effects'
import { creatureOf, nameOf } from '../encounters/fight'
import { fallWords, healCreature, hurt } from '../encounters/harm'
import { orderRule, type Given } from '../encounters/order-rule'
import { CREW_TARGET } from '../gunnery/aim'

const healFields = { component: reference.optional(), amount: count }
const damageFields = {
  ...healFields,
  damageType: oneOf(DAMAGE_TYPES).optional(),
  bypassThreshold: z.boolean().optional(),
}

/** Her hull, unless a component is named. Null stands for her crew. */
function partMeant(ship: Ship, component: string | undefined): Part | null {
  if (component === undefined) return hullOf(ship)
  const isCrew = (name: string): boolean => folded(name) === CREW_TARGET
  return isCrew(component) && !partsOf(ship).some(({ name }) => isCrew(name)) ? null : findPart(ship, component)
}

/** For spells and all else that is settled at the table. For her crew, the amount is hands. */
function damageShip(
  { ship, table }: Subject,
  { component, damageType: type, ...hit }: Given<typeof damageFields>,
): Words {
  const part = partMeant(ship, component)
  return part
    ? damagePart(ship, part, { ...hit, type }, table)
    : say`${ship} lost ${counted(loseHands(ship, hit.amount, table.rules), 'hand')}.`
}

function healShip({ ship }: Subject, { component, amount }: Given<typeof healFields>): Words {
  const part =
    partMeant(ship, component) ?? refuse(`Hands that are lost do not heal. Set ${ship.name}'s hands instead.`)
  return healPart(ship, part, amount)
}

const damage = orderRule(damageFields, (play, one, command) => {
  if (!creatureOf(one)) return damageShip(subjectIn(play, one, 'take damage'), command)
  const taken = hurt(play, one, null, { amount: command.amount, type: command.damageType })
  return `${nameOf(play, one)} took ${figure(taken)} damage.${fallWords(play, one)}`
})

const heal = orderRule(healFields, (play, one, command) =>
  creatureOf(one)
    ? `${nameOf(play, one)} regained ${figure(healCreature(one, command.amount))} HP.`
    : healShip(subjectIn(play, one, 'be healed'), command),
)

const clear = orderRule({ effect: oneOf(EFFECT_KINDS) }, (play, one, { effect: kind }) => {
  const effect = effectOn(play, one, kind) ?? refuse(`Nothing of that kind holds over ${nameOf(play, one)}.`)
  endEffect(play, one, kind)
  return kind === 'burning'
    ? `${nameOf(play, one)} put out her fires.`
    : `${effectLabel(effect)}: ended for ${nameOf(play, one)}.`
})

export const byHandCommands = {
  'ship.damage': shipRule(damageFields, damageShip),
  'fight.damage': damage,
  'ship.heal': shipRule({ ...healFields, amount: positiveCount }, healShip),
  'fight.heal': heal,
  'fight.clear': clear,
}
