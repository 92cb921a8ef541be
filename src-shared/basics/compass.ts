import * as z from 'zod'
import { readBy } from './fields'
import { refuse } from './refusal'
import { folded, quoted, readFigure } from './text/words'

/** Clockwise from north, 45 degrees apart. */
export const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'] as const
export type CompassPoint = (typeof COMPASS)[number]

export const COMPASS_WORDS: Record<CompassPoint, string> = {
  N: 'north',
  NE: 'north-east',
  E: 'east',
  SE: 'south-east',
  S: 'south',
  SW: 'south-west',
  W: 'west',
  NW: 'north-west',
}

export function degreesOf(point: CompassPoint): number {
  return COMPASS.indexOf(point) * 45
}

/** From 0 up to 360. */
export function turned(degrees: number): number {
  return ((degrees % 360) + 360) % 360
}

export function nearestPoint(degrees: number): CompassPoint {
  return COMPASS[Math.round(turned(degrees) / 45) % 8]!
}

/** From 0 to 180. */
export function angleBetween(a: number, b: number): number {
  return 180 - Math.abs(turned(a - b) - 180)
}

const SIXTEENTHS = 'n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw'.split(' ')

/** Reads "NE", "north-east", "SSW", "45°" or 45, as degrees clockwise from north. */
export function readHeading(given: string | number): number {
  const text = folded(String(given))
  const degrees = readFigure(text.replace(/°|deg(rees?)?$/, ''))
  if (degrees !== null && degrees >= 0 && degrees <= 360) return turned(degrees)
  const place = SIXTEENTHS.indexOf(text.replace(/orth|outh|ast|est|[- .]/g, ''))
  return place >= 0
    ? place * 22.5
    : refuse(`${quoted(String(given))} is not a heading. Write it like "NE", "south" or degrees from 0 to 360.`)
}

/** A command's field for one. */
export const heading = z.union([z.string(), z.number()]).transform(readBy(readHeading))
