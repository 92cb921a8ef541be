import * as z from 'zod'
import { name, oneOf, positiveCount, reference } from '../../basics/fields'
import { pick } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { signed } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import { rule } from '../../engine/rule'
import { CrewEffect } from '../../records/crew'
import type { Skill } from '../../records/proficiencies'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { moodOf } from '../../rulebooks/crew'
import { requireOn, type Rules } from '../../rulebooks/rules'
import { findShip } from '../ship/ships'
import { endMutiny } from './mutiny'
import { findLiving } from './people'
import { addCrewEffect, effectWords } from './quality'
import { rollerWords, bestOf, peopleAboard, rollerOf, stockOfficer, type Roller } from './skills'
import { say } from '../../basics/text/say'

export const imposeEffect = rule(
  {
    ship: reference,
    name,
    quality: CrewEffect.shape.quality.default(0).describe("What it adds to the crew's quality. It can be negative."),
    disadvantage: z.boolean().default(false).describe('Whether it gives disadvantage on checks that use quality.'),
    days: positiveCount.optional().describe('How many days it lasts.'),
    until: oneOf(['port', 'ended'])
      .optional()
      .describe('Instead of `days`: it lasts until she has had a day in port, or until you end it (the default).'),
  },
  (state, { ship: which, days, until, ...given }, table) => {
    requireOn(table.rules, 'quality', 'Crew quality')
    const ship = findShip(state, which)
    if (given.quality === 0 && !given.disadvantage) refuse(`${given.name} must change quality, or give disadvantage.`)
    if (days !== undefined && until !== undefined) refuse('Give the effect either "days" or "until", not both.')
    const effect = addCrewEffect(ship, { ...given, lasts: days ?? `until-${until ?? 'ended'}` })
    table.log(say`${effect.name} aboard ${ship}: ${effectWords(effect)}.`)
  },
)

export const removeEffect = rule(
  { ship: reference, effect: reference.describe("The effect's name.") },
  (state, command, table) => {
    const { crew, name: shipName } = findShip(state, command.ship)
    const names = crew.effects.map(({ name }) => ({ id: name, name }))
    const { name } = pick(names, command.effect, `effect on ${shipName}'s crew`)
    crew.effects = crew.effects.filter((effect) => effect.name !== name)
    table.log(`${name} has ended aboard ${shipName}.`)
  },
)

export const beginMutiny = rule({ ship: reference }, (state, command, table) => {
  const { name, crew } = findShip(state, command.ship)
  if (crew.isMutinous) refuse(`${name}'s crew is already in mutiny.`)
  if (crew.hands === 0) refuse(`${name} has no sailors, so there can be no mutiny.`)
  crew.isMutinous = true
  table.log(`${name}'s crew has mutinied.`)
})

export const settleMutiny = rule({ ship: reference }, (state, command, table) => {
  const ship = findShip(state, command.ship)
  if (!ship.crew.isMutinous) refuse(`There is no mutiny aboard ${ship.name}.`)
  table.log(say`${ship}: ${endMutiny(ship, table)}`)
})

const INSIGHT: Skill = { ability: 'wis', proficiency: 'insight' }

function isOfficer({ crew }: Ship, { person }: Roller): boolean {
  return !person || crew.berths.some(({ personId, roles }) => personId === person.id && roles.length > 0)
}

function shrewdestOfficer(state: State, ship: Ship, rules: Rules): Roller {
  const named = peopleAboard(state, ship).map((person) => rollerOf(person, INSIGHT))
  return (
    bestOf(named.filter((roller) => isOfficer(ship, roller))) ??
    stockOfficer(state, ship, 'first-mate', rules) ??
    refuse(`${ship.name} has no officers. Choose who makes the check.`)
  )
}

/** An unhappy crew hides its feelings from its officers, so morale adds to their check, and to nobody else's. */
export const readMorale = rule(
  {
    ship: reference,
    by: reference.nullish().describe('Who makes the check. By default it is her officer with the best Insight.'),
    dc: z.int().min(0).max(100).optional().describe('The DC. By default it is the one in the house rules.'),
  },
  (state, { by, dc, ...command }, table) => {
    requireOn(table.rules, 'morale', 'Morale')
    const ship = findShip(state, command.ship)
    const { morale } = ship.crew
    const reader = by ? rollerOf(findLiving(state, by), INSIGHT) : shrewdestOfficer(state, ship, table.rules)
    const who = rollerWords(reader)
    const { success } = rollCheck(table, {
      name: 'check',
      purpose: `${who}'s Insight check on the crew of ${ship.name}`,
      modifier: reader.modifier + (isOfficer(ship, reader) ? morale : 0),
      dc: dc ?? table.rules.crew.insightDc,
    })
    table.log(
      success
        ? say`${who} sees that ${ship}'s crew is ${moodOf(morale).toLowerCase()} (${signed(morale)}).`
        : say`${who} cannot tell the mood of ${ship}'s crew.`,
    )
  },
)
