import * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { find, pick } from '../../basics/lookup'
import { described, rule } from '../../engine/rule'
import { DANGERS, HAZARD_ROLES } from '../../records/hazards'
import { requireOn } from '../../rulebooks/rules'
import { findLiving } from '../../ships/crew/people'
import { requireAfloat } from '../../ships/ship/damage'
import { findShip } from '../../ships/ship/ships'
import { partCompany, voyageOf } from '../voyages/voyages'
import { hazardWords } from '../voyages/words'
import { faceEvent } from './event'
import { drawEvent, eventTable } from './event-table'
import { rollHazardTotal, sufferHazard } from './hazard'
import { defineEvent, defineHazard, eventArchive, hazardArchive } from './keep-tables'
import { pilotCheck } from './pilot-check'
import { hazardKinds, hazardTerms } from './terms'
import { naming, say } from '../../basics/text/say'
import { endHazard, faceGroupHazard } from './group-commands'

const face = rule(
  {
    ship: reference,

    hazard: reference.optional().describe("One of your own hazards. Left out, the rulebook's results are used."),
    danger: oneOf(DANGERS)
      .default('ordinary')
      .describe('A mild hazard needs lower totals, and a severe one needs higher totals.'),

    by: z
      .partialRecord(z.enum(HAZARD_ROLES), reference)
      .default({})
      .describe('For each role, the person who rolls in place of its best officer.'),
  },
  (state, { danger, by, ...command }, table) => {
    requireOn(table.rules, 'hazards', 'A hazard day')
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    const own =
      command.hazard === undefined ? undefined : find(hazardKinds(state), command.hazard, 'hazard of your own')
    const standIns = Object.fromEntries(Object.entries(by).map(([role, who]) => [role, findLiving(state, who)]))
    const total = rollHazardTotal(state, ship, table, { standIns })
    const { text, endsVoyage } = sufferHazard(ship, total, hazardTerms(own, danger, table.rules), table)
    const voyage = endsVoyage ? voyageOf(state, ship) : null
    if (voyage) partCompany(state, state.voyages[voyage.id]!, ship)
    const what = own
      ? hazardWords({ name: own.name, danger })
      : danger === 'ordinary'
        ? 'a hazard'
        : `a ${danger} hazard`
    table.log(say`${ship} faced ${what}, with a total of ${total}. ${text}${voyage ? ' Her voyage ends here.' : ''}`)
  },
)

const meet = rule(
  {
    ship: reference,
    event: reference.optional().describe('The event. Left out, one is chosen at random.'),
    by: reference.optional().describe('The person who makes the check in place of the usual officer.'),
  },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    const events = eventTable(state, table.rules)
    if (events.length === 0) requireOn(table.rules, 'sea-events', 'The table of events')
    const event = command.event === undefined ? drawEvent(state, table)! : pick(events, command.event, 'event')
    const standIn = command.by === undefined ? undefined : findLiving(state, command.by)
    const { text, officer } = faceEvent(state, ship, event, table, { standIn })
    table.log(say`${event.name} aboard ${ship}.${naming(text && ` ${text}`, [officer?.person])}`)
  },
)

export const hazardCommands = {
  'hazard.face': described(
    'Rolls one day of hazard checks for a ship. No day passes. Rolls: the id of each role, `crew`, `damage`, `lost`, `days`.',
    face,
  ),
  'hazard.group': described(
    'Rolls one Saltmarsh group check against a hazard. No day passes. Rolls: the id of each role, `crew`, `others`, `component`, `damage`, `days`, `direction`.',
    faceGroupHazard,
  ),
  'hazard.end': described('Ends a crew conflict, a fire or an infestation aboard a ship, with no check.', endHazard),
  'hazard.define': described(
    'Adds a hazard of your own, or replaces one. Any stretch of a route can then have it.',
    defineHazard,
  ),
  'hazard.delete': described('Deletes one of your hazards. A stretch that has it keeps it.', hazardArchive.delete),
  'hazard.restore': described('Restores a deleted hazard.', hazardArchive.restore),
  'event.face': described(
    'Runs one event aboard a ship. No day passes. Rolls: `which`, `check`, `component`, `damage`, `quality`, `days`, `lost`.',
    meet,
  ),
  'event.define': described('Adds an event of your own to the table of events, or replaces one.', defineEvent),
  'event.delete': described('Deletes one of your events.', eventArchive.delete),
  'event.restore': described('Restores a deleted event.', eventArchive.restore),
  'ship.pilot': described(
    'Makes a pilot check in difficult water. You decide what a failure does. Roll: `check`.',
    pilotCheck,
  ),
}
