import type { Drawing } from './drawing'
import { dealt, IMPLIED, worst, type Fitting } from './fittings'
import type { Kind } from './kinds/kind'
import { cross, scars } from './marks'
import { spot } from './panel'
import { between, line, moved, oval, placing, ruled, shift, showing, solid, spar, spread, type Point } from './pen'
import { GROUND } from './scenery'

const OAR = 'M-0.6 0L0.6 0L0.6 15L1.7 18L1.5 25L-1.5 25L-1.7 18L-0.6 15Z'
const RING = 'M0 -27C-17 -27 -17 27 0 27L5 27C-11 27 -11 -27 5 -27Z'
const FAR_RING = 'M0 -27C15 -27 15 27 0 27L5 27C21 27 21 -27 5 -27Z'
const FLAMES = [
  'M-4 25Q-16 30 -30 24Q-19 24 -14 21Q-18 21 -22 18Q-13 19 -8 17Z',
  'M-4 -25Q-16 -30 -30 -24Q-19 -24 -14 -21Q-18 -21 -22 -18Q-13 -19 -8 -17Z',
  'M-10 12Q-22 17 -36 10Q-24 10 -20 7Q-24 6 -27 3Q-18 5 -12 3Z',
]
const WHEEL_RADIUS = 21

/** Oars snap off one by one, here and there along her side. */
export function drawOars({ side, oars = { count: 7, span: [0.25, 0.8] } }: Kind, fittings: Fitting[]): Drawing {
  const { count, span, banks = 1 } = oars
  const isOpenBoat = count < 3
  const ports = spread(count, ...span).map((forward, place) =>
    spot(side, forward, isOpenBoat ? -0.2 : 0.3 + 0.24 * (place % banks)),
  )
  const oar = (port: Point): string =>
    isOpenBoat
      ? moved(OAR, placing(port, 2.1, 36))
      : count > 12
        ? spar(port, shift(port, -14, 21), 0.5, 1)
        : moved(OAR, placing(port, 1, 34))
  return dealt(ports, fittings).flatMap(([{ id, harm }, own]) => {
    const order = own.toSorted((one, other) => ((own.indexOf(one) * 0.618) % 1) - ((own.indexOf(other) * 0.618) % 1))
    // The last oar goes only with the last hit point.
    const lost = harm === 1 ? own.length : Math.min(own.length - 1, Math.round(harm * own.length))
    const stumps = order
      .slice(0, lost)
      .map((port) => [port, shift(port, isOpenBoat ? -9 : -4.5, isOpenBoat ? 13 : 6.5)] as const)
    const cracked =
      harm > 0 && (lost === 0 || isOpenBoat) && harm < 1 ? scars(shift(order[lost]!, -8, 11), harm, 0.8) : []
    return showing(id, [
      solid(
        [...order.slice(lost).map(oar), ...stumps.map((stump) => spar(...stump, isOpenBoat ? 1.3 : 0.7))],
        'timber',
        0.55,
      ),
      ruled(
        stumps.map(([, end]) => cross(end, 1.7)),
        1.1,
        'harm',
      ),
      ...cracked,
    ])
  })
}

/** A ring round her hull, in two halves. Its flames go out as it fails. */
export function drawEngine({ side, medium }: Kind, fittings: Fitting[]): { far: Drawing; near: Drawing } {
  if (fittings.length === 0) return { far: [], near: [] }
  const { id, harm } = worst(fittings)
  const place = placing(spot(side, 0.3, 0.3), medium === 'air' ? 1 : 0.75)
  const flames = FLAMES.slice(0, Math.ceil((1 - harm) * FLAMES.length)).map((flame) => moved(flame, place))
  return {
    far: showing(id, [solid(moved(FAR_RING, place), 'hull')]),
    near: showing(id, [
      solid(flames, 'sea', 0.6),
      solid(moved(RING, place), harm === 1 ? 'hull' : 'canvas', 0.9),
      ...scars(place([-10, 0]), harm, 1.3),
    ]),
  }
}

export function spokes(hub: Point, radius: number, count: number): string[] {
  return spread(count, 0, 360).map((degrees) => line(hub, placing(hub, radius, degrees)([1, 0])))
}

export function wheel(hub: Point, harm: number): Drawing {
  const whole = spokes(hub, WHEEL_RADIUS - 3, 12).filter((_, place) => ((place * 5) % 12) + 1 > harm * 10)
  return [
    solid(oval(hub, WHEEL_RADIUS), 'hull', 1),
    solid(oval(hub, WHEEL_RADIUS - 3.5), 'paper', 0.6),
    ruled(whole, 1.3),
    solid(oval(hub, 3.6), 'timber'),
    ...scars(between(hub, shift(hub, -WHEEL_RADIUS, -WHEEL_RADIUS), harm === 1 ? 0 : 0.6), harm, harm === 1 ? 2 : 1.2),
  ]
}

export function drawWheels({ side, medium }: Kind, fittings: Fitting[]): Drawing {
  if (medium !== 'land') return []
  const hubs = [0.2, 0.8].map((forward): Point => [spot(side, forward, 1)[0], GROUND - WHEEL_RADIUS])
  return dealt(hubs, fittings.length > 0 ? fittings : [IMPLIED]).flatMap(([{ id, harm }, own]) =>
    showing(
      id,
      own.flatMap((hub) => wheel(hub, harm)),
    ),
  )
}
