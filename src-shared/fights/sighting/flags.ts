import * as z from 'zod'
import { reference } from '../../basics/fields'
import { Combatant } from '../../records/encounters'
import type { Skill } from '../../records/proficiencies'
import { requireOn } from '../../rulebooks/rules'
import { officerFor } from '../../ships/crew/skills'
import { nameOf, requireShip, shipOf } from '../encounters/fight'
import { findTarget, orderRule } from '../encounters/order-rule'
import { winsContest, type Attempt } from '../encounters/rolls'

export const flagOrder = orderRule(
  {
    flag: z.string().trim().max(200).default('').describe('The flag to raise. Empty text lowers her flag.'),
    deceives: reference.optional().describe('It is a false flag, meant to deceive this ship or creature.'),
    surrenders: z.boolean().optional().describe('She surrenders.'),
  },
  (play, one, order) => {
    requireOn(play.rules, 'chases', 'Raising a flag')
    const ship = requireShip(play, one, 'raise a flag')
    one.colours = order.flag
    if (order.surrenders) one.exit = 'struck'
    if (order.surrenders) return `${ship.name} surrendered.`
    const hoisted = order.flag ? `${ship.name} raised ${order.flag}` : `${ship.name} lowered her flag`
    if (!order.deceives) return `${hoisted}.`
    const target = findTarget(play, one, order.deceives)
    const captain = (aboard: Combatant, skill: Skill): Attempt => {
      const hers = shipOf(play, aboard)
      const modifier = (hers && officerFor(play.state, hers, 'captain', skill, play.rules)?.modifier) ?? 0
      return { name: 'check', purpose: `${nameOf(play, aboard)}'s captain, with ${skill.proficiency}`, modifier }
    }
    const isFooled = winsContest(
      play.table,
      captain(one, { ability: 'cha', proficiency: 'deception' }),
      captain(target, { ability: 'wis', proficiency: 'insight' }),
    )
    return `${hoisted}, and ${nameOf(play, target)} ${isFooled ? 'is deceived' : 'is not deceived'}.`
  },
)
