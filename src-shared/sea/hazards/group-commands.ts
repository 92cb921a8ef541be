import * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { say } from '../../basics/text/say'
import { rule } from '../../engine/rule'
import { GROUP_KINDS } from '../../records/group-hazards'
import { HAZARD_ROLES } from '../../records/hazards'
import { dc } from '../../records/voyages'
import { requireOn } from '../../rulebooks/rules'
import { findLiving } from '../../ships/crew/people'
import { requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { rollGroupCheck } from './group-check'
import { endGroupHazard, sufferGroupResult } from './group-harm'
import { groupHazardWords } from './group-words'

const kind = oneOf(GROUP_KINDS).describe('Which hazard it is.')

export const faceGroupHazard = rule(
  {
    ship: reference,
    kind,
    dc: dc.describe('The DC of every check.'),
    by: z
      .partialRecord(z.enum(HAZARD_ROLES), reference)
      .default({})
      .describe('For each role except the captain, the person who rolls in place of its best officer.'),
  },
  (state, { kind, dc, by, ...command }, table) => {
    requireOn(table.rules, 'group-hazards', 'A group check')
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    if (by.captain !== undefined) refuse('Nobody can roll in place of the captain. Appoint a captain instead.')
    const standIns = Object.fromEntries(Object.entries(by).map(([role, who]) => [role, findLiving(state, who)]))
    const hazard = { kind, dc }
    const { text } = sufferGroupResult(ship, hazard, rollGroupCheck(state, ship, hazard, table, standIns), table)
    table.log(say`${ship} faced a hazard (${groupHazardWords(hazard, table.rules)}). ${text}`)
  },
)

export const endHazard = rule({ ship: reference, kind }, (state, { kind, ...command }, table) => {
  const ship = findShip(state, command.ship)
  const name = table.rules.groupHazards.kinds[kind].name.toLowerCase()
  if (!ship.hazards.some((one) => one.kind === kind)) refuse(`There is no ${name} aboard ${ship.name}.`)
  endGroupHazard(ship, kind)
  table.log(say`The ${name} aboard ${ship} is over.`)
})
