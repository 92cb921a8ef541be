import * as z from 'zod'
import { heading } from '../../basics/compass'
import { name, oneOf, prose, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { find } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { point, type Point } from '../../records/chart'
import type { Encounter } from '../../records/encounters'
import { DANGERS } from '../../records/hazards'
import type { State } from '../../records/state'
import { dc, MOST, type Leg, type Pin, type Place, type Voyage } from '../../records/voyages'
import { courseBetween, reckon } from '../../ships/chart/geometry'
import { findPort } from '../../ships/ports/ports'
import { hazardFrom } from '../hazards/terms'
import { legsAhead } from './route'
import { placeName } from './words'

export const pinFields = {
  note: prose.optional().describe('A note for the GM only. Sailing stops where it is pinned.'),
  encounter: reference.nullish().describe('An encounter to pin. Sailing stops there.'),
}

/** A stretch and its end, as a GM gives them: a pinned port, a point on the chart, or a distance and a heading. */
export const waypointFields = {
  port: reference.optional().describe('The port where it ends.'),
  at: point.optional().describe("Where it ends, in miles from the chart's west and north edges."),
  miles: z.number().min(0).max(LIMITS.figure).optional().describe('The distance, if it is not measured on the chart.'),
  heading: heading.optional().describe('The direction that goes with `miles`, such as "NE" or 45.'),
  hazard: z
    .strictObject({ name: name.optional(), danger: oneOf(DANGERS).default('ordinary'), kind: reference.nullish() })
    .nullish()
    .describe(
      'A hazard on the way. `danger` is `mild`, `ordinary` or `severe`. `kind` is one of your own hazards, which its `name` alone also chooses. Where hazards are group checks, one with no `kind` is faced as a storm, and `danger` sets its DC. For another kind or DC, give `groupHazard` to `voyage.day`.',
    ),
  lostDc: dc.nullish().describe('The DC to avoid getting lost.'),
}
const Waypoint = z.strictObject({ name: name.optional(), ...waypointFields, ...pinFields })
export type Waypoint = z.input<typeof Waypoint>

export const waypoints = z
  .array(Waypoint)
  .max(MOST.legs)
  .describe(
    'The waypoints in order. Each has a `port`, or `at` as {"x", "y"}, or `miles` and a `heading` (with or without a port). Each may add a `name`, a `hazard` as {"name", "danger", "kind"}, a `lostDc` to avoid getting lost, and a `note` or `encounter` to pin.',
  )

/** An encounter that has been deleted since it was pinned is still known by its id. */
export function pinFrom(state: State, { note = '', encounter }: Pick<Waypoint, 'note' | 'encounter'>): Pin | null {
  const { encounters } = state
  const encounterId =
    encounter == null
      ? null
      : Object.hasOwn(encounters, encounter)
        ? encounter
        : find(encounters, encounter, 'encounter').id
  return note.trim() === '' && encounterId === null ? null : { note, encounterId }
}

/** A note waits for the GM until the next day, and an encounter until it begins. */
export function isPinWaiting(state: State, pin: Pin): boolean {
  return (pinnedEncounter(state, pin)?.stage ?? 'prepared') === 'prepared'
}

export function pinnedEncounter(state: State, { encounterId }: Pin): Encounter | null {
  const { encounters } = state
  const encounter = encounterId === null ? undefined : encounters[encounterId]
  return encounter && !encounter.archived ? encounter : null
}

function legTo(state: State, from: Place, given: z.output<typeof Waypoint>): Leg {
  const { miles, heading, lostDc = null } = given
  const hazard = given.hazard ? hazardFrom(state, given.hazard) : null
  const port =
    given.port === undefined
      ? null
      : Object.hasOwn(state.ports, given.port)
        ? state.ports[given.port]!
        : findPort(state, given.port)
  const charted: Point | null = port?.at ?? given.at ?? null
  const end = { name: given.name ?? '', portId: port?.id ?? null, hazard, lostDc, pin: pinFrom(state, given) }
  const drawn = from.at && charted && courseBetween(from.at, charted)

  if (miles !== undefined) {
    if (given.at) refuse('Give a waypoint either a place on the chart or a distance and a heading, not both.')
    const course = {
      miles,
      heading: heading ?? drawn?.heading ?? refuse('Give a heading with the distance, like "NE".'),
    }
    return { ...end, ...course, at: charted ? { ...charted } : from.at && reckon(from.at, course), isTyped: true }
  }
  if (drawn && heading === undefined) return { ...end, ...drawn, at: { ...charted }, isTyped: false }
  if (heading !== undefined) refuse('Give a distance in miles with the heading.')
  if (!port && !charted) refuse('The route has no distance. Give a port, a place on the chart, or miles and a heading.')
  const unpinned = charted ? placeName(state, from, 'The start') : port!.name
  return refuse(
    `${unpinned} is not on the chart, so the distance is not known. Pin it on the chart, or type miles and a heading.`,
  )
}

/** Refuses a route with no distance, which could never begin. */
export function legsFrom(state: State, start: Place, given: z.output<typeof waypoints>): [Leg, ...Leg[]] {
  let from = start
  const legs = given.map((waypoint) => (from = legTo(state, from, waypoint)))
  if (legs.every(({ miles }) => miles === 0))
    refuse('The route has no distance: it ends where it starts. Add a waypoint.')
  return legs as [Leg, ...Leg[]]
}

/** The rest of the route as `voyage.route` takes it, for a screen to change and send back. */
export function waypointsAhead(voyage: Voyage): Waypoint[] {
  let isCharted = (voyage.route[voyage.leg - 1] ?? voyage.origin).at !== null
  return legsAhead(voyage).map(({ name, portId, at, miles, heading, isTyped, hazard, lostDc, pin }) => {
    const place = isTyped || !isCharted || !at ? { miles, heading } : { at }
    isCharted = at !== null
    return {
      ...(name && { name }),
      ...(portId !== null && { port: portId }),
      ...place,
      hazard: hazard && { kind: null, ...hazard },
      lostDc,
      ...(pin && { note: pin.note, encounter: pin.encounterId }),
    }
  })
}
