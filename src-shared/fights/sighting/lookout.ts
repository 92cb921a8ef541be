import * as z from 'zod'
import { joined, reasons } from '../../basics/dice/edges'
import { reference } from '../../basics/fields'
import { feet } from '../../basics/text/measures'
import { figure } from '../../basics/text/words'
import type { Combatant } from '../../records/encounters'
import type { Skill } from '../../records/proficiencies'
import { stockOf } from '../../ships/cargo/hold'
import { figuresOf } from '../../ships/ship/figures'
import { spendTerror } from '../encounters/effects'
import { creatureOf, nameOf, shipOf, vesselOf, type Fight } from '../encounters/fight'
import { findTarget, orderRule } from '../encounters/order-rule'
import { rangeBetween } from '../encounters/ranges'
import { rollFor } from '../encounters/rolls'
import { absentObjection } from '../encounters/standing'
import { sightObjection } from '../encounters/surroundings'
import { compassWords, defenceWords, shipKind } from '../encounters/words'
import { INTENT_WORDS } from '../turns/intents'
import { bestAt, PERCEPTION } from './watch'

const dcField = z.int().min(0).max(100).optional()

function appearance(fight: Fight, one: Combatant): string {
  const ship = shipOf(fight, one)
  const way = `heading ${compassWords(one.heading)}`
  if (!ship)
    return `a ${creatureOf(one)?.size ?? 'Tiny'} shape, ${way}, that seems to want to ${INTENT_WORDS[one.intent].label.toLowerCase()}`
  return `a ${figuresOf(ship, fight.rules).condition} ${shipKind(ship)}, ${way}, flying ${one.colours || 'no flag'}`
}

export const scanOrder = orderRule(
  {
    target: reference.describe('The ship or monster to look at.'),
    by: reference
      .optional()
      .describe('The person who looks. By default it is the best person aboard, or the crew if they are better.'),
    aloft: z.boolean().optional().describe('The lookout is up the mast, which gives advantage.'),
    dc: dcField.describe("The DC. By default it is a hidden target's DC to spot, or else the house rule."),
  },
  (play, one, order) => {
    const target = findTarget(play, one, order.target)
    play.table.heed(absentObjection(play, target) ?? sightObjection(play, one, target, rangeBetween(play, one, target)))
    const ship = shipOf(play, vesselOf(play, one))
    const { name, modifier, why } = bestAt(play, one, PERCEPTION, order.by)
    const aids = reasons([
      ship && stockOf(ship, 'spyglass') > 0 && 'a spyglass',
      order.aloft && 'a lookout up the mast',
    ])
    const dc = order.dc ?? target.hidden ?? play.rules.encounters.lookout.scanDc
    if (
      !rollFor(play.table, {
        name: 'check',
        purpose: `${name} scans`,
        modifier,
        dc,
        why: joined(joined(why, aids), spendTerror(play, one)),
      }).success
    )
      return `${name} could not see ${nameOf(play, target)} clearly.`
    target.hidden = null
    return `${name} got a clear look at ${nameOf(play, target)}: ${appearance(play, target)}.`
  },
)

export function loreSkill(target: Combatant): Skill {
  const creature = creatureOf(target)
  if (!creature || creature.kind === 'character') return { ability: 'int', proficiency: 'history' }
  return creature.nature === 'animal'
    ? { ability: 'wis', proficiency: 'nature' }
    : { ability: 'int', proficiency: 'arcana' }
}

export const recallOrder = orderRule(
  {
    target: reference.describe('The ship or creature to recall.'),
    by: reference.optional().describe('The person who makes the check. By default it is the best person aboard.'),
    dc: dcField.describe('The DC. By default it is the house rule.'),
  },
  (play, one, order) => {
    const target = findTarget(play, one, order.target)
    const skill = loreSkill(target)
    const { name, modifier } = bestAt(play, one, skill, order.by)
    const dc = order.dc ?? play.rules.encounters.lookout.knowledgeDc
    if (
      !rollFor(play.table, {
        name: 'check',
        purpose: `${name}, with ${skill.proficiency}`,
        modifier,
        dc,
        why: spendTerror(play, one),
      }).success
    )
      return `${name} knows nothing more about ${nameOf(play, target)}.`
    const [ship, creature] = [shipOf(play, target), creatureOf(target)]
    if (ship) {
      ship.revealed = true
      play.table.note(
        `She carries ${figure(figuresOf(ship, play.rules).weapons.working)} working weapons and ${figure(ship.crew.hands)} sailors.`,
      )
    } else if (creature)
      play.table.note(
        `It has AC ${creature.ac}, ${figure(creature.hp ?? 0)} HP and a speed of ${feet(target.speed ?? 0)} ${defenceWords(creature)}`.trim(),
      )
    if (target.notes) play.table.note(target.notes)
    return `${name} knows about ${nameOf(play, target)}.`
  },
)
