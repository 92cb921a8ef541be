import { turned } from '../../basics/compass'
import { tidy } from '../../basics/numbers'
import type { Chart, Point } from '../../records/chart'

export interface Course {
  miles: number
  /** Degrees clockwise from north. */
  heading: number
}

const RADIAN = 180 / Math.PI
const PLAIN_SEA = { width: 3, height: 2 }

export function courseBetween(from: Point, to: Point): Course {
  const [east, north] = [to.x - from.x, from.y - to.y]
  return { miles: tidy(Math.hypot(east, north)), heading: turned(tidy(Math.atan2(east, north) * RADIAN)) }
}

export function reckon(from: Point, { miles, heading }: Course): Point {
  return { x: tidy(from.x + miles * Math.sin(heading / RADIAN)), y: tidy(from.y - miles * Math.cos(heading / RADIAN)) }
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: tidy(from.x + (to.x - from.x) * share), y: tidy(from.y + (to.y - from.y) * share) }
}

export function chartHeight({ picture, widthMiles }: Chart): number {
  const { width, height } = picture ?? PLAIN_SEA
  return (widthMiles * height) / width
}

/** The width that the chart must have for these two points to be so many miles apart. */
export function widthFrom({ widthMiles }: Chart, from: Point, to: Point, miles: number): number {
  return tidy((widthMiles * miles) / courseBetween(from, to).miles)
}
