import { reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { refuse } from '../../basics/refusal'
import { feet } from '../../basics/text/measures'
import { capitalised } from '../../basics/text/words'
import type { Role } from '../../records/crew'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import { requireOn } from '../../rulebooks/rules'
import { findLiving } from '../../ships/crew/people'
import { atTheHelm } from '../../ships/crew/pilot'
import { officerFor, rollerOf, type Roller } from '../../ships/crew/skills'
import { findPart } from '../../ships/ship/parts'
import { addEffect, aimOrderName, effectOn } from '../encounters/effects'
import { requireShip, vesselOf, type Play } from '../encounters/fight'
import { works } from '../encounters/fitness'
import { orderRule } from '../encounters/order-rule'
import { takeTime } from './act'

const CALLERS: readonly Role[] = ['captain', 'first-mate', 'bosun']

/** The first of the three who still has an action, unless one is named. */
function caller(play: Play, one: Combatant, ship: Ship, call: string, by: string | undefined): Roller {
  requireOn(play.rules, 'officer-calls', call)
  const skill = atTheHelm('cha')
  const able = CALLERS.flatMap((role) => officerFor(play.state, ship, role, skill, play.rules) ?? [])
  const person = by === undefined ? undefined : findLiving(play.state, by)
  const holds = ship.crew.berths.some(
    ({ personId, roles }) => personId === person?.id && roles.some((role) => CALLERS.includes(role)),
  )
  if (person) play.table.heed(!holds && `Only her captain, first mate or bosun can call ${call}.`)
  const officer = person
    ? rollerOf(person, skill)
    : (able.find(({ person, name }) => !one.spent.deeds.includes(`${person?.id ?? name} action`)) ?? able[0])
  if (!officer) refuse(`${ship.name} has no captain, first mate or bosun to call ${call}.`)
  takeTime(play, one, officer, 'action')
  return officer
}

export const fullSpeedOrder = orderRule(
  {
    by: reference
      .optional()
      .describe('The captain, first mate or bosun who calls it. By default it is the first who still has an action.'),
  },
  (play, who, { by }) => {
    const one = vesselOf(play, who)
    const ship = requireShip(play, one, 'call Full Speed Ahead')
    const officer = caller(play, one, ship, 'Full Speed Ahead', by)
    const { fullSpeedDice: dice, fullSpeedFeet } = play.rules.encounters.component
    const rolled = Math.max(
      0,
      Math.min(LIMITS.figure, fullSpeedFeet * play.table.roll({ name: 'speed', dice, purpose: 'Full Speed Ahead' })),
    )
    const called = `${capitalised(officer.name)} of ${ship.name} called Full Speed Ahead`
    const earlier = effectOn(play, one, 'full-speed')?.feet ?? 0
    if (earlier > rolled)
      return `${called}, but she keeps her earlier +${feet(earlier)} because the new roll is only +${feet(rolled)}`
    addEffect(play, { kind: 'full-speed', onId: one.id, feet: rolled, until: { id: one.id, at: 'next-end' } })
    return `${called}: +${feet(rolled)} until her next turn ends.`
  },
)

export const fireAtWillOrder = orderRule(
  {
    weapon: reference.describe('The weapon that gains advantage.'),
    by: reference
      .optional()
      .describe('The captain, first mate or bosun who calls it. By default it is the first who still has an action.'),
  },
  (play, who, { weapon, by }) => {
    const one = vesselOf(play, who)
    const call = aimOrderName(play.rules)
    const ship = requireShip(play, one, `call ${call}`)
    const part = findPart(ship, weapon)
    if (part.kind !== 'weapon') refuse(`${ship.name}'s ${part.name} is not a weapon.`)
    play.table.heed(!works(ship, part) && `${part.name} is destroyed.`)
    const officer = caller(play, one, ship, call, by)
    addEffect(play, { kind: 'fire-at-will', onId: one.id, partId: part.id, until: { id: one.id, at: 'next-end' } })
    return `${capitalised(officer.name)} of ${ship.name} called ${call}: ${part.name}'s next attack has advantage.`
  },
)
