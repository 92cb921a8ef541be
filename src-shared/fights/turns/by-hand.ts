import * as z from 'zod'
import { count, oneOf, positiveCount, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { say, type Words } from '../../basics/text/say'
import { counted, figure, folded } from '../../basics/text/words'
import { described } from '../../engine/rule'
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
import { areaSpell } from './area-spell'

const healFields = {
  component: reference.optional().describe("A ship's component. The default is the hull. For damage it can be `crew`."),
  amount: count.describe('Hit points. For damage to `crew`, it is the number of sailors lost.'),
}
const damageFields = {
  ...healFields,
  damageType: oneOf(DAMAGE_TYPES)
    .optional()
    .describe('The damage type, for immunities, resistances and vulnerabilities.'),
  bypassThreshold: z.boolean().optional().describe('Ignores the damage threshold.'),
}

/** Her hull, unless a component is named. Null stands for her crew. */
function partMeant(ship: Ship, component: string | undefined): Part | null {
  if (component === undefined) return hullOf(ship)
  const isCrew = (name: string): boolean => folded(name) === CREW_TARGET
  return isCrew(component) && !partsOf(ship).some(({ name }) => isCrew(name)) ? null : findPart(ship, component)
}

/** For spells and all else that is settled at the table. For her crew, the amount is a number of sailors. */
function damageShip(
  { ship, table }: Subject,
  { component, damageType: type, ...hit }: Given<typeof damageFields>,
): Words {
  const part = partMeant(ship, component)
  return part
    ? damagePart(ship, part, { ...hit, type }, table)
    : say`${ship} lost ${counted(loseHands(ship, hit.amount, table.rules), 'sailor')}.`
}

function healShip({ ship, table }: Subject, { component, amount }: Given<typeof healFields>): Words {
  const part =
    partMeant(ship, component) ??
    refuse(`Lost sailors cannot be healed. Change ${ship.name}'s number of sailors instead.`)
  return healPart(ship, part, amount, table)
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

const clear = orderRule(
  { effect: oneOf(EFFECT_KINDS).describe('The effect to end. Ending `burning` puts out all her fires.') },
  (play, one, { effect: kind }) => {
    const effect = effectOn(play, one, kind) ?? refuse(`${nameOf(play, one)} does not have that effect.`)
    endEffect(play, one, kind)
    return kind === 'burning'
      ? `${nameOf(play, one)} put out her fires.`
      : `${effectLabel(effect, play.rules)}: ended for ${nameOf(play, one)}.`
  },
)

export const byHandCommands = {
  'ship.damage': described(
    "Deals damage to a ship's component or crew. If she is in a fight, this is part of it.",
    shipRule(damageFields, damageShip),
  ),
  'fight.damage': described(
    'Deals damage to a ship or creature in a fight, for example from a spell. Rolls: `sinking`.',
    damage,
  ),
  'ship.heal': described(
    "Restores HP to a ship's component, with no cost or time. If she is in a fight, this is part of it.",
    shipRule({ ...healFields, amount: positiveCount.describe('The hit points to restore.') }, healShip),
  ),
  'fight.heal': described('Restores HP to a ship or creature in a fight.', heal),
  'fight.area-spell': described(
    'Counts the sailors whom an area spell catches aboard the ship `who`. Rolls: `caught`, once for each level.',
    areaSpell,
  ),
  'fight.clear': described('Ends an effect on a ship or creature.', clear),
}
