import * as z from 'zod'
import { oneOf, reference } from '../../basics/fields'
import { find, pick } from '../../basics/lookup'
import { rule } from '../../engine/rule'
import { DANGERS, HAZARD_ROLES } from '../../records/hazards'
import { requireBook } from '../../rulebooks/rules'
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
import { hazardTerms } from './terms'
import { naming, say } from '../../basics/text/say'

const face = rule(
  {
    ship: reference,
    /** One of the GM's own. */
    hazard: reference.optional(),
    danger: oneOf(DANGERS).default('ordinary'),
    /** Who rolls for a role, if not its best. */
    by: z.partialRecord(z.enum(HAZARD_ROLES), reference).default({}),
  },
  (state, { danger, by, ...command }, table) => {
    requireBook(table.rules, 'ships-and-sea', 'A hazard day')
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    const own = command.hazard === undefined ? undefined : find(state.hazards, command.hazard, 'hazard of your own')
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
    table.log(say`${ship} faced ${what}, and totalled ${total}. ${text}${voyage ? ' Her voyage ends here.' : ''}`)
  },
)

/** With no event named, one is drawn from the table. */
const meet = rule(
  { ship: reference, event: reference.optional(), by: reference.optional() },
  (state, command, table) => {
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    const events = eventTable(state, table.rules)
    if (events.length === 0) requireBook(table.rules, 'ships-and-sea', 'The table of events')
    const event = command.event === undefined ? drawEvent(state, table)! : pick(events, command.event, 'event')
    const standIn = command.by === undefined ? undefined : findLiving(state, command.by)
    const { text, officer } = faceEvent(state, ship, event, table, { standIn })
    table.log(say`${event.name} aboard ${ship}.${naming(text && ` ${text}`, [officer?.person])}`)
  },
)

export const hazardCommands = {
  'hazard.face': face,
  'hazard.define': defineHazard,
  'hazard.delete': hazardArchive.delete,
  'hazard.restore': hazardArchive.restore,
  'event.face': meet,
  'event.define': defineEvent,
  'event.delete': eventArchive.delete,
  'event.restore': eventArchive.restore,
  'ship.pilot': pilotCheck,
}
