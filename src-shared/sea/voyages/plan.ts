import * as z from 'zod'
import { name, oneOf, reference } from '../../basics/fields'
import { active, claimName, freeName, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { folded, listed, spelledOut } from '../../basics/text/words'
import { assignGiven, rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import { point } from '../../records/chart'
import type { Ship } from '../../records/ships'
import { newId, type State } from '../../records/state'
import { ACTIVITIES, dc, MOST, type Leg, type Place, type Voyage } from '../../records/voyages'
import { requireOn } from '../../rulebooks/rules'
import { findPerson } from '../../ships/crew/people'
import type { Roller } from '../../ships/crew/skills'
import { findFleet, shipsOf } from '../../ships/fleets/fleets'
import { findPort, portOf } from '../../ships/ports/ports'
import { findShip } from '../../ships/ship/ships'
import { navigatorOf, plotCourse } from './navigator'
import { ACTIVITY_WORDS, handsAboard } from './orders'
import { requireWay } from './outlook'
import { destinationOf, lengthOf, milesToGo, OPEN_WATER, positionOn, replot, steer, wayBack } from './route'
import { companyOf, findVoyage, memberFor, positionOf, requireOpen, unfitWords } from './voyages'
import { legsFrom, waypointFields, waypoints } from './waypoints'
import { namedPlace, namedShips, milesWords, passageWords } from './words'
import { Sentence, joinedBy, say } from '../../basics/text/say'

/** Every command on a voyage takes its name, or a ship's. */
export const whichVoyage = {
  voyage: reference.optional().describe('The voyage. Give this or `ship`.'),
  ship: reference.optional().describe('A ship that is on the voyage, or that has only this one planned.'),
}

export function voyageMeant(state: State, { voyage, ship }: z.output<z.ZodObject<typeof whichVoyage>>): Voyage {
  return findVoyage(state, { voyage, ship: ship === undefined ? undefined : findShip(state, ship) })
}

const terms = {
  name: name.optional(),
  ships: z.array(reference).min(1).max(MOST.ships).optional().describe('The ships that sail together.'),

  from: z
    .union([reference, point])
    .nullish()
    .describe('The start: a port, a point on the chart, or null for where the first ship is now.'),
  mph: z.number().min(0.01).max(1000).nullish().describe('A speed limit in miles an hour. Null means full pace.'),
  navigatorDc: dc
    .nullish()
    .describe("The DC of the navigator's one try to shorten the voyage, rolled on the next day. Null means no try."),
}
type Terms = z.output<z.ZodObject<typeof terms>>

function startOf(state: State, from: Terms['from'], flagship: Ship): Place {
  if (from && typeof from === 'object') return { name: '', portId: null, at: from }
  const port = from ? findPort(state, from) : portOf(state, flagship)
  const at = port ? port.at : positionOf(state, flagship)
  return { name: '', portId: port?.id ?? null, at: at && { ...at } }
}

function requireNavigator(state: State, voyage: Voyage, table: Table): Roller {
  requireOn(table.rules, 'short-cuts', "A navigator's short cut")
  if (voyage.percentSaved !== null) refuse('The navigator has already had their one try on this voyage.')
  return (
    navigatorOf(state, companyOf(state, voyage), table.rules) ??
    refuse('There is nobody aboard to navigate. Put someone aboard, or use standard officers.')
  )
}

/** The navigator's try, made now, so that the days ahead and the forecast can go by it. */
export const navigate = rule(
  {
    ...whichVoyage,
    dc: dc.optional().describe("The DC. Left out, it is the voyage's `navigatorDc`, or else the house rule's."),
  },
  (state, command, table) => {
    const voyage = voyageMeant(state, command)
    requireOpen(state, voyage)
    const against = command.dc ?? voyage.navigatorDc ?? table.rules.sailing.navigator.dc
    table.log(plotCourse(voyage, requireNavigator(state, voyage, table), against, table))
  },
)

export const planVoyage = rule(
  {
    ...terms,
    ship: reference.optional().describe('The ship that sails.'),
    fleet: reference.optional().describe('A fleet. All of its ships that can sail go.'),
    route: waypoints.optional(),
    to: waypointFields.port,
    miles: waypointFields.miles,
    heading: waypointFields.heading,
    hazard: waypointFields.hazard,
  },
  (state, { to: port, miles, heading, hazard, ...command }, table) => {
    const fleet = command.fleet === undefined ? [] : shipsOf(state, findFleet(state, command.fleet))
    const named = [command.ship ?? [], command.ships ?? []].flat().map((ship) => findShip(state, ship))
    const ships = [...new Set([...named, ...fleet.filter((ship) => unfitWords(ship) === null)])]
    if (!ships[0]) refuse('Say which "ship", "ships" or "fleet" is to sail.')
    if (ships.length > MOST.ships) refuse(`At most ${MOST.ships} ships can sail together.`)
    if (command.route && [port, miles, heading, hazard].some((given) => given !== undefined))
      refuse('Give either a "route" of waypoints or one stretch, with "to", "miles" and "heading", not both.')

    const origin = startOf(state, command.from, ships[0])
    const route = legsFrom(state, origin, command.route ?? [{ port, miles, heading, hazard }])
    const others = active(plain(state.voyages))
    const voyage: Voyage = {
      id: newId(state, 'voyage'),
      name: command.name
        ? claimName(others, command.name, 'voyage')
        : freeName(others, name.parse(passageWords(state, { origin, route }).slice(0, 150))),
      archived: false,
      stage: 'planned',
      members: ships.map((ship) => memberFor(state, ship)),
      origin,
      route,
      leg: 0,
      milesIn: 0,
      mph: command.mph ?? null,
      navigatorDc: command.navigatorDc ?? null,
      percentSaved: null,
      days: 0,
      prepared: {},
      sailed: {},
      isNoted: false,
    }
    requireWay(state, voyage, table.rules)
    if (voyage.navigatorDc !== null) requireNavigator(state, voyage, table)
    state.voyages[voyage.id] = voyage
    table.log(say`Planned ${voyage} for ${namedShips(ships)}: ${milesWords(lengthOf(voyage))}.`)
  },
)

export const editVoyage = rule(
  { ...whichVoyage, ...terms },
  (state, { name, ships, from, mph, navigatorDc, ...which }, table) => {
    const voyage = voyageMeant(state, which)
    if (name !== undefined) voyage.name = claimName(active(plain(state.voyages)), name, 'voyage', voyage.id)
    if (mph !== undefined || navigatorDc !== undefined) requireOpen(state, voyage)
    if (ships && voyage.stage !== 'planned') refuse(`${voyage.name} has started, so you cannot change its ships.`)
    if (ships)
      voyage.members = [...new Set(ships.map((ship) => findShip(state, ship)))].map((ship) => memberFor(state, ship))
    if (from !== undefined) {
      // A voyage that started off the chart can still be put on the chart.
      const isPlacing = voyage.origin.portId === null && typeof from === 'object' && from !== null
      if (voyage.stage !== 'planned' && !isPlacing)
        refuse(`${voyage.name} has started, so you cannot change where it starts.`)
      voyage.origin = startOf(state, from, state.ships[voyage.members[0]!.shipId]!)
      replot(state, voyage)
    }
    if (navigatorDc != null && navigatorDc !== voyage.navigatorDc) requireNavigator(state, voyage, table)
    assignGiven(voyage, { mph, navigatorDc })
    if (voyage.stage === 'planned' && (ships || mph)) requireWay(state, voyage, table.rules)
    table.log(say`Changed the voyage ${voyage}.`)
  },
)

function courseLine(state: State, voyage: Voyage): Sentence {
  return say`${milesWords(milesToGo(voyage))} to ${namedPlace(state, destinationOf(voyage))}`
}

/** Redraws a planned route, or changes course from where she is. */
export const setRoute = rule({ ...whichVoyage, route: waypoints }, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  requireOpen(state, voyage)
  const here = voyage.leg + voyage.milesIn === 0 ? voyage.origin : { ...OPEN_WATER, at: positionOn(voyage) }
  steer(state, voyage, legsFrom(state, plain(here), command.route))
  table.log(
    say`${voyage.stage === 'planned' ? 'Changed the route of' : 'Changed the course of'} ${voyage}: ${courseLine(state, voyage)}.`,
  )
})

export const turnBack = rule(whichVoyage, (state, command, table) => {
  const voyage = voyageMeant(state, command)
  requireOpen(state, voyage)
  const back = wayBack(plain(voyage))
  if (back.length === 0) refuse(`${voyage.name} is still where it began. End it instead.`)
  steer(state, voyage, back as [Leg, ...Leg[]])
  table.log(say`${namedShips(companyOf(state, voyage))} turned back: ${courseLine(state, voyage)}.`)
})

export const setActivity = rule(
  {
    ship: reference,
    who: reference.describe('A person aboard, or a role for everyone who has it.'),
    activity: oneOf(ACTIVITIES).describe('What they do each day.'),
  },
  (state, { activity, ...command }, table) => {
    requireOn(table.rules, 'activities', 'An activity at sea')
    const ship = findShip(state, command.ship)
    const hands = handsAboard(state, ship, table.rules)
    const byRole = hands.filter(({ role }) => role === folded(command.who).replaceAll(' ', '-'))
    const person = byRole.length > 0 ? null : findPerson(state, command.who)
    const chosen = person ? hands.filter(({ who }) => who === person.id) : byRole
    if (chosen.length === 0) refuse(`${person!.name} is not aboard ${ship.name}.`)
    const kept = ship.orders.filter((order) => chosen.every(({ who }) => who !== order.who))
    ship.orders = [...kept, ...chosen.map(({ who }) => ({ who, activity }))]
    const names = joinedBy(
      chosen.map(({ person, role }) => say`${person ?? `the standard ${spelledOut(role!)}`}`),
      listed,
    )
    table.log(say`The daily activity of ${names} aboard ${ship}: ${ACTIVITY_WORDS[activity].name.toLowerCase()}.`)
  },
)
