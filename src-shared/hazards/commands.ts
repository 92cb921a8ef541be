import * as z from 'zod'
import { archiveRules } from '../campaign/archive'
import { name, oneOf, reference } from '../campaign/fields'
import { active, claimName, find, pick, plain, type Named } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import { rule } from '../campaign/rule'
import { newId, type State } from '../campaign/state'
import { findPerson } from '../crew/people'
import { requireBook, type Rules } from '../rulebooks/rules'
import { requireAfloat } from '../ships/damage'
import { findShip } from '../ships/ships'
import { faceEvent } from './event'
import { bookEvents, drawEvent, eventTable } from './event-table'
import { rollHazardTotal, sufferHazard } from './hazard'
import { DANGERS, eventFields, HAZARD_ROLES } from './schema'

const face = rule(
  {
    ship: reference,
    danger: oneOf(DANGERS).default('ordinary'),
    /** Who rolls for a role, if not its best. */
    by: z.partialRecord(z.enum(HAZARD_ROLES), reference).default({}),
  },
  (state, { danger, by, ...command }, table) => {
    requireBook(table.rules, 'ships-and-sea', 'A hazard day')
    const ship = findShip(state, command.ship)
    requireAfloat(ship)
    const standIns = Object.fromEntries(Object.entries(by).map(([role, who]) => [role, findPerson(state, who)]))
    const { total, text } = sufferHazard(ship, rollHazardTotal(state, ship, table, standIns), danger, table)
    table.log(`${ship.name} faced a ${danger === 'ordinary' ? '' : `${danger} `}hazard, and totalled ${total}. ${text}`)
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
    const standIn = command.by === undefined ? undefined : findPerson(state, command.by)
    table.log(`${event.name} aboard ${ship.name}. ${faceEvent(state, ship, event, table, { standIn }).text}`.trim())
  },
)

const MOST_EVENTS = 500

const rivals = (state: State, rules: Rules): Named[] => [...bookEvents(rules), ...active(plain(state.seaEvents))]

/** Adds one of the GM's own to the table, or with `event` rewrites it. */
const define = rule({ event: reference.optional(), name, ...eventFields }, (state, { event, ...given }, table) => {
  const id = event === undefined ? newId(state, 'event') : find(state.seaEvents, event, 'event of your own').id
  const others = rivals(state, table.rules)
  claimName(others, given.name, 'event', id)
  if (event === undefined && others.length >= MOST_EVENTS) refuse(`The table holds at most ${MOST_EVENTS} events.`)
  state.seaEvents[id] = { id, archived: false, ...given }
  table.log(event === undefined ? `Added ${given.name} to the table of events.` : `Changed the event ${given.name}.`)
})

const archive = archiveRules({ field: 'event', things: (state) => state.seaEvents, rivals })

export const hazardCommands = {
  'hazard.face': face,
  'event.face': meet,
  'event.define': define,
  'event.delete': archive.delete,
  'event.restore': archive.restore,
}
