import type { Drawing, DrawingInk, Shape } from './drawing'

export type PenPoint = readonly [x: number, y: number]
/** A quadratic curve: its start, the point that pulls it, and its end. */
export type Curve = readonly [PenPoint, PenPoint, PenPoint]
export type Move = (point: PenPoint) => PenPoint

const tenths = (value: number): number => Math.round(value * 10) / 10
const written = ([x, y]: PenPoint): string => `${tenths(x)} ${tenths(y)}`

/** Path data with points written into it: path`M${from}L${to}`. */
function path(commands: TemplateStringsArray, ...points: PenPoint[]): string {
  return points.reduce((d, point, place) => d + written(point) + commands[place + 1]!, commands[0]!)
}

export const through = (points: PenPoint[]): string => `L${points.map(written).join('L')}`
export const line = (...points: PenPoint[]): string => `M${points.map(written).join('L')}`
export const polygon = (...points: PenPoint[]): string => `${line(...points)}Z`
export const arc = ([from, pull, to]: Curve): string => path`M${from}Q${pull} ${to}`
export const arcOn = ([, pull, to]: Curve): string => path`Q${pull} ${to}`
export const reversed = ([from, pull, to]: Curve): Curve => [to, pull, from]

export const shift = ([x, y]: PenPoint, right: number, down: number): PenPoint => [x + right, y + down]
export const pointBetween = (from: PenPoint, to: PenPoint, share: number): PenPoint =>
  shift(from, (to[0] - from[0]) * share, (to[1] - from[1]) * share)

/** A curve whose pull is so far from the middle of its ends. */
export const bowed = (from: PenPoint, to: PenPoint, right: number, down: number): Curve => [
  from,
  shift(pointBetween(from, to, 0.5), right, down),
  to,
]

const blossom = ([from, pull, to]: Curve, first: number, second: number): PenPoint =>
  pointBetween(pointBetween(from, pull, first), pointBetween(pull, to, first), second)

export const along = (curve: Curve, share: number): PenPoint => blossom(curve, share, share)
export const stretch = (curve: Curve, from: number, to: number): Curve => [
  along(curve, from),
  blossom(curve, from, to),
  along(curve, to),
]

/** So many values, each in the middle of an equal share of the range. */
export function spread(count: number, from = 0, to = 1): number[] {
  return Array.from({ length: count }, (_, place) => from + ((to - from) * (place + 0.5)) / count)
}

/** Scatter from 0 to 1 that is the same every time, and never puts neighbours close together. */
export const scatter = (place: number): number => (0.37 + place * 0.618034) % 1

export function oval(centre: PenPoint, wide: number, high = wide): string {
  const at = (right: number, down: number): PenPoint => shift(centre, right * wide, down * high)
  // One cubic for each half is round enough at a shield's size.
  if (high < 5)
    return path`M${at(-1, 0)}C${at(-1, -1.33)} ${at(1, -1.33)} ${at(1, 0)}C${at(1, 1.33)} ${at(-1, 1.33)} ${at(-1, 0)}Z`
  const quarter = (x: number, y: number): string =>
    path`C${at(x - 0.55 * y, y + 0.55 * x)} ${at(0.55 * x - y, 0.55 * y + x)} ${at(-y, x)}`
  return `${line(at(1, 0))}${quarter(1, 0)}${quarter(0, 1)}${quarter(-1, 0)}${quarter(0, -1)}Z`
}

/** A length of timber, with its half thickness at each end. */
export function spar(from: PenPoint, to: PenPoint, thick: number, thin = thick): string {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1])
  const beside = (end: PenPoint, by: number): PenPoint =>
    shift(end, ((from[1] - to[1]) * by) / length, ((to[0] - from[0]) * by) / length)
  return polygon(beside(from, thick), beside(to, thin), beside(to, -thin), beside(from, -thick))
}

export function movedShapes(d: string, move: Move): string {
  return d.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) => written(move([Number(x), Number(y)])))
}

/** Takes what was drawn round the origin to its place, turned clockwise. */
export function placing(at: PenPoint, scale = 1, degrees = 0): Move {
  const cos = scale * Math.cos((degrees * Math.PI) / 180)
  const sin = scale * Math.sin((degrees * Math.PI) / 180)
  return ([x, y]) => shift(at, x * cos - y * sin, x * sin + y * cos)
}

type Paths = string | string[]
const joined = (paths: Paths): string => (typeof paths === 'string' ? paths : paths.join(''))

export const solid = (paths: Paths, fill: DrawingInk, width = 0.8): Shape => ({
  d: joined(paths),
  fill,
  stroke: 'line',
  width,
})
export const ruledLines = (paths: Paths, width: number, stroke: DrawingInk = 'line'): Shape => ({
  d: joined(paths),
  stroke,
  width,
})

export function showing(partId: string | undefined, shapes: Drawing): Drawing {
  return partId === undefined ? shapes : shapes.map((shape) => ({ ...shape, partId }))
}
