import { turned } from '../../basics/compass'
import { clamp } from '../../basics/numbers'

/** Feet east and north. */
export interface PlotPoint {
  x: number
  y: number
}

/** A hull as a keel line with half her beam around it. A creature's keel has no length. */
export interface Outline extends PlotPoint {
  heading: number
  halfKeel: number
  radius: number
}

const RADIANS = Math.PI / 180

export function ahead({ x, y }: PlotPoint, heading: number, feet: number): PlotPoint {
  return { x: x + feet * Math.sin(heading * RADIANS), y: y + feet * Math.cos(heading * RADIANS) }
}

export function bearing(from: PlotPoint, to: PlotPoint): number {
  return turned(Math.atan2(to.x - from.x, to.y - from.y) / RADIANS)
}

/** The shorter way round from one heading to another: clockwise is positive. */
export function turnBetween(from: number, to: number): number {
  return 180 - turned(180 - to + from)
}

/** Degrees from her bow to the beam that is toward a point: 90 to starboard, and -90 to port. */
export function sideOf(hull: Outline, point: PlotPoint): 90 | -90 {
  return turnBetween(hull.heading, bearing(hull, point)) < 0 ? -90 : 90
}

function apart(a: PlotPoint, b: PlotPoint): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
}

type Keel = [PlotPoint, PlotPoint]

function keelOf(outline: Outline): Keel {
  const bow = ahead(outline, outline.heading, outline.halfKeel)
  return [bow, { x: 2 * outline.x - bow.x, y: 2 * outline.y - bow.y }]
}

function nearestOn([a, b]: Keel, point: PlotPoint): PlotPoint {
  const dx = b.x - a.x
  const dy = b.y - a.y
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)
  const share = clamp(along, 0, 1)
  return { x: a.x + share * dx, y: a.y + share * dy }
}

function straddles([a, b]: Keel, [c, d]: Keel): boolean {
  const side = (point: PlotPoint): number => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)
  return side(c) * side(d) < -1e-6
}

const offKeel = (keel: Keel, point: PlotPoint): number => apart(point, nearestOn(keel, point))

/** Open water between two hulls; below 0 where they overlap. */
export function clearance(a: Outline, b: Outline): number {
  const hers = keelOf(a)
  const theirs = keelOf(b)
  const between =
    straddles(hers, theirs) && straddles(theirs, hers)
      ? 0
      : Math.min(offKeel(theirs, hers[0]), offKeel(theirs, hers[1]), offKeel(hers, theirs[0]), offKeel(hers, theirs[1]))
  return between - a.radius - b.radius
}

/** A quick test that spares working out the clearance of hulls that are plainly further apart. */
export function mayBeWithin(a: Outline, b: Outline, feet: number): boolean {
  return apart(a, b) - a.halfKeel - a.radius - b.halfKeel - b.radius < feet
}

/** Toward the nearest part of her, so that a ship alongside is abeam however they overlap. */
export function bearingTo(from: PlotPoint, to: Outline): number {
  return bearing(from, nearestOn(keelOf(to), from))
}

/** Where `moving` must lie, on a bearing from `fixed`, to leave so much water between them. */
export function atClearance(fixed: Outline, moving: Outline, toward: number, feet: number): PlotPoint {
  let [near, far] = [0, feet + fixed.halfKeel + fixed.radius + moving.halfKeel + moving.radius]
  while (far - near > 0.01) {
    const middle = (near + far) / 2
    if (clearance(fixed, { ...moving, ...ahead(fixed, toward, middle) }) < feet) near = middle
    else far = middle
  }
  return ahead(fixed, toward, far)
}
