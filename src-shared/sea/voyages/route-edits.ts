import type { Point } from '../../records/chart'
import type { Voyage } from '../../records/voyages'
import { courseBetween } from '../../ships/chart/geometry'
import { positionOn } from './route'
import { waypointsAhead, type Waypoint } from './waypoints'

// Each gives the rest of the route as it would be, for `voyage.route`. A place counts from the leg that she is on.

function drawnTo({ miles: _miles, heading: _heading, ...waypoint }: Waypoint, at: Point): Waypoint {
  return { ...waypoint, at }
}

export function withMoved(voyage: Voyage, place: number, at: Point): Waypoint[] {
  const route = waypointsAhead(voyage)
  return route.with(place, drawnTo(route[place]!, at))
}

/** Bends a leg through a new point. Both halves keep its waters. */
export function withBend(voyage: Voyage, place: number, at: Point): Waypoint[] {
  const route = waypointsAhead(voyage)
  const bent = route[place]!
  const end = drawnTo(bent, voyage.route[voyage.leg + place]!.at!)
  return route.toSpliced(place, 1, { at, hazard: bent.hazard, lostDc: bent.lostDc }, end)
}

/** A route that ends in open water goes on to the point. One that ends in port takes it where it adds the least. */
export function withPoint(voyage: Voyage, at: Point): Waypoint[] {
  const legs = voyage.route.slice(voyage.leg)
  if (legs.at(-1)!.portId === null) return [...waypointsAhead(voyage), { at }]
  const points = [positionOn(voyage)!, ...legs.map((leg) => leg.at!)]
  const far = (from: Point, to: Point): number => courseBetween(from, to).miles
  const detours = legs.map(
    (_, place) => far(points[place]!, at) + far(at, points[place + 1]!) - far(points[place]!, points[place + 1]!),
  )
  return withBend(voyage, detours.indexOf(Math.min(...detours)), at)
}

export function withDestination(voyage: Voyage, port: string): Waypoint[] {
  const route = waypointsAhead(voyage)
  return [...(route.at(-1)!.port === undefined ? route : route.slice(0, -1)), { port }]
}

/** Where a typed stretch goes: before the port that she is bound for, or else at the end. */
export function placeForNew(voyage: Voyage): number {
  const route = waypointsAhead(voyage)
  return route.length - Number(route.at(-1)!.port !== undefined)
}
