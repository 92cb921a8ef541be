import * as z from 'zod'
import { diceFormula } from '../../basics/dice/dice'
import { count, name, oneOf, positiveCount, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { counted, figure, folded, quoted, signed } from '../../basics/text/words'
import { described } from '../../engine/rule'
import { ABILITIES, DAMAGE_TYPES, type Ability } from '../../records/designs'
import { MOST_COMBATANTS, type Combatant } from '../../records/encounters'
import { creatureSave } from '../creatures/stats'
import { addCondition, conditionOn, endCondition } from '../encounters/conditions'
import { combatant, creatureOf, findCombatant, nameOf, namesOf, type Play } from '../encounters/fight'
import { fallWords, healCreature, hurt } from '../encounters/harm'
import { fightRule, orderRule } from '../encounters/order-rule'
import { rollFor } from '../encounters/rolls'

const targets = z.array(reference).min(1).max(MOST_COMBATANTS).describe('The creatures that it applies to.')
const amount = z
  .union([count, diceFormula])
  .describe('Hit points, or dice such as `8d6`, which are rolled once for all.')

function findAll(play: Play, references: readonly string[]): Combatant[] {
  return [...new Set(references.map((one) => findCombatant(play, one).id))].map((id) => combatant(play, id))
}

function findCreatures(play: Play, references: readonly string[]): Combatant[] {
  const all = findAll(play, references)
  const other = all.find((one) => !creatureOf(one))
  return other ? refuse(`${nameOf(play, other)} is not a creature. Choose only creatures.`) : all
}

function totalOf({ table }: Play, given: number | string, roll: string, purpose: string): number {
  if (typeof given === 'number') return given
  const total = Math.max(0, table.roll({ name: roll, dice: given, purpose, isQuiet: true }))
  table.note(`${purpose}: ${given} is ${figure(total)}.`)
  return total
}

/** The window asks a player for the d20, and rolls for everyone else. */
function makesSave(play: Play, one: Combatant, { ability, dc }: { ability: Ability; dc: number }): boolean {
  const creature = creatureOf(one)!
  const [modifier, purpose] = [creatureSave(creature, ability), `${creature.name}'s save`]
  if (creature.personId !== null) return rollFor(play.table, { name: 'save', purpose, modifier, dc }).success
  const shown = play.table.roll({ name: 'save', dice: '1d20', purpose, isQuiet: true })
  const isSaved = shown + modifier >= dc
  play.table.note(
    `${purpose}: ${shown} ${signed(modifier)} is ${shown + modifier} against DC ${dc}, a ${isSaved ? 'success' : 'failure'}.`,
  )
  return isSaved
}

const damage = fightRule(
  {
    targets,
    amount,
    damageType: oneOf(DAMAGE_TYPES).optional().describe('The damage type, for immunities and resistances.'),
    save: z
      .strictObject({ ability: oneOf(ABILITIES), dc: z.int().min(0).max(100) })
      .optional()
      .describe('Each target rolls this saving throw, and takes half on a success.'),
    saved: z.array(reference).max(MOST_COMBATANTS).default([]).describe('Targets that take half without rolling.'),
  },
  (play, command) => {
    const all = findCreatures(play, command.targets)
    const saved = findAll(play, command.saved)
    const stray = saved.find((one) => !all.includes(one))
    if (stray) refuse(`${nameOf(play, stray)} saved, but is not one of the targets.`)
    const total = totalOf(play, command.amount, 'damage', 'Damage')
    const taken = all.map((one) => {
      const isHalved = saved.includes(one) || (command.save !== undefined && makesSave(play, one, command.save))
      const hit = { amount: isHalved ? Math.floor(total / 2) : total, type: command.damageType }
      return { one, lost: hurt(play, one, null, hit) }
    })
    const clauses = [...new Set(taken.map(({ lost }) => lost))].map((lost) => {
      const some = taken.flatMap((hit) => (hit.lost === lost ? [hit.one] : []))
      return `${namesOf(play, some)} took ${figure(lost)} damage.`
    })
    return `${clauses.join(' ')}${all.map((one) => fallWords(play, one)).join('')}`
  },
)

const heal = fightRule({ targets, amount }, (play, command) => {
  const all = findCreatures(play, command.targets)
  const total = totalOf(play, command.amount, 'healing', 'Healing')
  return all.map((one) => `${nameOf(play, one)} regained ${figure(healCreature(one, total))} HP.`).join(' ')
})

const condition = fightRule(
  {
    targets: targets.describe('The creatures or ships that get it.'),
    name: name.describe('Any text, such as `Prone` or `Blessed`.'),
    rounds: positiveCount
      .optional()
      .describe('It ends after this many of their turns. By default it lasts until you end it.'),
  },
  (play, { name: called, rounds, ...command }) => {
    const all = findAll(play, command.targets)
    const immune = all.filter((one) => creatureOf(one)?.conditionImmunities.map(folded).includes(folded(called)))
    const objection = `${namesOf(play, immune)} cannot be given ${quoted(called)}, because of an immunity.`
    play.table.heed(immune.length === all.length && objection)
    const given = immune.length === all.length ? all : all.filter((one) => !immune.includes(one))
    for (const one of given) addCondition(play, one, called, rounds ?? null)
    const lasting = rounds ? `, for ${counted(rounds, 'round')}` : ''
    return `${called}: ${namesOf(play, given)}${lasting}.${given.length < all.length ? ` ${objection}` : ''}`
  },
)

const end = orderRule({ name: name.describe('The condition to end.') }, (play, one, { name: called }) => {
  const had = conditionOn(one, called) ?? refuse(`${nameOf(play, one)} does not have the condition ${quoted(called)}.`)
  return endCondition(play, one, had.name)
})

export const severalCommands = {
  'fight.damage-many': described(
    'Deals damage to several creatures at once, with an optional save for half. Rolls: `damage`, `save`.',
    damage,
  ),
  'fight.heal-many': described('Restores HP to several creatures at once. Rolls: `healing`.', heal),
  'fight.condition': described('Gives a condition to one or more creatures or ships.', condition),
  'fight.end-condition': described('Ends a condition on a creature or ship.', end),
}
