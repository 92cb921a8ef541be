import type { Drawing } from './drawing'
import { dealt, type DrawnFitting } from './fittings'
import type { ShipShape } from './kinds/kind'
import { scars } from './marks'
import { spot } from './panel'
import { movedShapes, placing, scatter, showing, solid, spread, type Move } from './pen'

const OAR = 'M-0.6 0L0.6 0L0.6 15L1.7 18L1.5 25L-1.5 25L-1.7 18L-0.6 15Z'
const SWEEP = 'M-0.5 0L0.5 0L1.2 25L-1.2 25Z'
const STUMP = 'M-0.7 0L0.7 0L1 9L0 7L-1 8Z'
const RAKE = 34

/** Where each oar goes. A lower bank lies between the oars of the upper, and an open boat's rest on the gunwale. */
function placesOf({ side, oars = { count: 7, span: [0.25, 0.8] } }: ShipShape): Move[] {
  const { count, span, banks = 1 } = oars
  return spread(count, ...span).map((forward, place) => {
    if (count < 3) return placing(spot(side, forward, -0.2), 2.1, RAKE)
    const upper = placing(spot(side, forward, banks > 1 ? 0.24 : 0.3), 1, RAKE)
    return place % banks === 0 ? upper : placing(upper([0, 7]), 0.85, RAKE)
  })
}

/** Oars snap off one by one, here and there along her side, and the last goes only with the last hit point. */
export function drawOars(kind: ShipShape, fittings: DrawnFitting[]): Drawing {
  const oar = kind.oars?.banks ? SWEEP : OAR
  return dealt(placesOf(kind), fittings).flatMap(([{ id, harm }, places]) => {
    const order = places.toSorted((one, other) => scatter(places.indexOf(one)) - scatter(places.indexOf(other)))
    const lost = harm === 1 ? order.length : Math.min(order.length - 1, Math.ceil(harm * order.length))
    const stumps = order.slice(0, lost).map((place) => movedShapes(STUMP, place))
    return showing(id, [
      solid(
        order.slice(lost).map((place) => movedShapes(oar, place)),
        'timber',
        0.55,
      ),
      { d: stumps.join(''), fill: 'paper', stroke: 'harm', width: 0.9 },
      ...(lost === 0 ? scars(order[0]!([0, 12]), harm) : []),
    ])
  })
}
