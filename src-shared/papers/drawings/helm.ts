import type { Drawing } from './drawing'
import { worst, type DrawnFitting } from './fittings'
import { deckAt } from './hull'
import type { ShipShape } from './kinds/kind'
import { scars } from './marks'
import { spot } from './panel'
import { line, movedShapes, oval, placing, polygon, ruledLines, shift, showing, solid, type PenPoint } from './pen'
import { spokes } from './wheels'

const STEERING_OAR = 'M-0.9 -12L0.9 -12L0.9 8Q4 12 3.4 28L-3.4 28Q-4 12 -0.9 8Z'
const BROKEN_OAR = 'M-0.9 -12L0.9 -12L0.9 8L2.6 13L0.6 11.5L-0.4 15L-2.4 11L-0.9 8Z'

function wheel(kind: ShipShape, harm: number): Drawing {
  const foot = deckAt(kind, 0.93)
  const hub = shift(foot, 0, -11)
  return [
    solid(oval(hub, 5), 'paper', 1.3),
    ruledLines([line(foot, hub), ...spokes(hub, 7.5, 8)], 0.9),
    ...scars(hub, harm),
  ]
}

function steeringOar({ side }: ShipShape, harm: number): Drawing {
  const place = placing(spot(side, 0.08, 0.1), 1, 36)
  return [
    solid(movedShapes(harm === 1 ? BROKEN_OAR : STEERING_OAR, place), 'timber', 0.7),
    ...scars(place([0, 15]), harm, 0.9),
  ]
}

function rudder({ side }: ShipShape, harm: number): Drawing {
  const post = (down: number, aft: number): PenPoint => shift(spot(side, 0, down), -aft, 0)
  const blade =
    harm === 1
      ? [post(0.5, 8), post(0.44, 4), post(0.56, 3), post(0.5, 0)]
      : [post(0.55, 11), post(1, 17), post(1, 0), post(0.75, 0), post(0.5, 0)]
  return [
    solid(polygon(post(0.15, 0), post(0.15, 3), post(0.35, 4), ...blade), 'timber'),
    ruledLines(
      (harm === 1 ? [] : [0.56, 0.72]).map((down) => line(post(down, 0), post(down, 9))),
      0.8,
    ),
    ...scars(post(0.55, 6), harm, 0.9),
  ]
}

export function drawHelm(kind: ShipShape, fittings: DrawnFitting[]): Drawing {
  if (kind.steering === 'none' && fittings.length === 0) return []
  const { id, harm } = worst(fittings)
  const draw = kind.steering === 'oar' ? steeringOar : kind.steering === 'wheel' ? wheel : rudder
  return showing(id, draw(kind, harm))
}
