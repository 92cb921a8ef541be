import { oval, polygon, type PenPoint } from '../drawings/pen'

export const box = (x: number, y: number, width: number, height: number): string =>
  polygon([x, y], [x + width, y], [x + width, y + height], [x, y + height])

export const round = (x: number, y: number, radius: number): string => oval([x, y], radius)

/** An oar from its handle to the tip of its blade, which is `half` wide on each side. */
export function oar([x, y]: PenPoint, [toX, toY]: PenPoint, half: number): string {
  const [along, across] = [toX - x, toY - y]
  const length = Math.hypot(along, across)
  const edge: PenPoint[] = [
    [0, 0.28],
    [0.54, 0.28],
    [0.66, 0.85],
    [0.95, 1],
    [1, 0.5],
  ]
  const side = (sign: number): PenPoint[] =>
    edge.map(([share, width]) => {
      const out = (sign * width * half) / length
      return [x + along * share - across * out, y + across * share + along * out]
    })
  return polygon(...side(1), ...side(-1).reverse())
}

export const times = <Value>(count: number, make: (place: number) => Value): Value[] =>
  Array.from({ length: count }, (_, place) => make(place))

/** A number from 0 to 1 that looks like chance, and is the same every time. */
export function grain(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 7, 0x85ebca6b), 0xc2b2ae35)
  return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32
}
