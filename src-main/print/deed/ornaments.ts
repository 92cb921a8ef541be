import { at, circle, type Mark, type Pen, type BoxSize } from '../marks'
import { cachedByContent } from '@shared/basics/cache'

const BAND = 17
const FINE: Pen = { stroke: 'text', weight: 0.45 }

const path = (d: string, pen: Pen): Mark => ({ kind: 'path', x: 0, y: 0, d, pen })

/** A point so far from the origin, at a bearing in turns from north. */
function toward(turns: number, distance: number): string {
  return `${(Math.sin(turns * 2 * Math.PI) * distance).toFixed(2)} ${(-Math.cos(turns * 2 * Math.PI) * distance).toFixed(2)}`
}

/** Eight points, each dark on one side and light on the other. */
function compassRose(radius: number): Mark[] {
  const halves = (first: number, length: number, side: number): string =>
    [0, 1, 2, 3]
      .map(
        (point) => `M0 0L${toward(first + point / 4, length)}L${toward(first + point / 4 + side / 8, length * 0.26)}Z`,
      )
      .join('')
  return [
    path(halves(1 / 8, radius * 0.72, 1), { ...FINE, fill: 'gilt' }),
    path(halves(1 / 8, radius * 0.72, -1), { ...FINE, fill: 'paper' }),
    path(halves(0, radius, 1), { ...FINE, fill: 'accent' }),
    path(halves(0, radius, -1), { ...FINE, fill: 'paper' }),
  ]
}

/** Waves of several heights that cross like the engraving on a banknote. `place` turns along and across into x and y. */
function guilloche(length: number, place: (along: number, across: number) => string): string {
  const arcs = 2 * Math.round(length / 30)
  const step = length / arcs
  const wave = (height: number): string =>
    `M${place(0, 0)}` +
    Array.from({ length: arcs }, (_, arc) => {
      const peak = arc % 2 ? -height : height
      return `C${place((arc + 0.36) * step, peak)} ${place((arc + 0.64) * step, peak)} ${place((arc + 1) * step, 0)}`
    }).join('')
  return [9, 6.5, 4, -4, -6.5, -9].map(wave).join('')
}

/** An engraved border around parchment, from the origin. */
export const border = cachedByContent(({ width, height }: BoxSize): Mark[] => {
  const frame = (inset: number, pen: Pen): Mark => ({
    kind: 'box',
    x: inset,
    y: inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
    pen,
  })
  const middle = 4 + BAND / 2
  const [xs, ys] = [
    [middle, width - middle],
    [middle, height - middle],
  ]
  const sides = [
    ...ys.map((y) => guilloche(width - 2 * middle, (along, across) => `${middle + along} ${y + across}`)),
    ...xs.map((x) => guilloche(height - 2 * middle, (along, across) => `${x + across} ${middle + along}`)),
  ]
  const corner = [
    circle(0, 0, 20, { fill: 'parchment', stroke: 'text', weight: 1.2 }),
    circle(0, 0, 17.5, FINE),
    ...compassRose(17),
  ]
  return [
    frame(0, { fill: 'parchment', stroke: 'text', weight: 2 }),
    frame(4, FINE),
    path(sides.join(''), { stroke: 'accent', weight: 0.35 }),
    frame(4 + BAND, FINE),
    frame(7 + BAND, { stroke: 'gilt', weight: 1.2 }),
    ...xs.flatMap((x) => ys.map((y) => at(x, y, corner))),
  ]
})

/** A swelled rule with a lozenge at its middle, which is the origin. */
export function flourish(reach: number): Mark[] {
  const wing = (side: number): string => `M${side * 9} 0L${side * 17} -1.1L${side * reach} 0L${side * 17} 1.1Z`
  return [path(wing(1) + wing(-1), { fill: 'gilt' }), path('M0 -4L6 0L0 4L-6 0Z', { fill: 'accent' })]
}

const ANCHOR = 'M0 -11V15M-8 -6H8M-13 4Q-11 14 0 15.5Q11 14 13 4M-16 8L-13 3L-8.5 6.5M16 8L13 3L8.5 6.5'

/** Wax on two ribbons, stamped with an anchor, around the origin. */
export function seal(): Mark[] {
  const lobes = 22
  const rim = (lobe: number): number => 33 + 1.3 * Math.sin((lobe % lobes) * 2.4)
  const edge = Array.from(
    { length: lobes },
    (_, lobe) => `Q${toward((lobe + 0.5) / lobes, rim(lobe) + 4.5)} ${toward((lobe + 1) / lobes, rim(lobe + 1))}`,
  )
  const ribbon = (side: number): Mark =>
    path(`M${side * 2} 10L${side * 17} 58L${side * 22} 47L${side * 34} 52L${side * 19} 5Z`, { ...FINE, fill: 'ground' })
  const stamp: Pen = { stroke: 'onGround', weight: 1.8 }
  return [
    ribbon(1),
    ribbon(-1),
    path(`M${toward(0, rim(0))}${edge.join('')}Z`, { ...FINE, fill: 'wax' }),
    circle(0, 0, 27.5, { stroke: 'gilt', weight: 1.2 }),
    circle(0, 0, 24.5, { stroke: 'gilt', weight: 0.4 }),
    circle(0, -14, 3, { ...stamp, weight: 1.5 }),
    path(ANCHOR, stamp),
  ]
}
