import type { Drawing } from './drawing'
import { dealt, IMPLIED, type DrawnFitting } from './fittings'
import type { ShipShape } from './kinds/kind'
import { scars } from './marks'
import { spot } from './panel'
import { line, oval, placing, ruledLines, shift, showing, solid, spread, type PenPoint } from './pen'
import { GROUND } from './scenery'

const RADIUS = 21

export function spokes(hub: PenPoint, radius: number, count: number): string[] {
  return spread(count, 0, 360).map((degrees) => line(hub, placing(hub, radius, degrees)([1, 0])))
}

/** The wheel touches the ground, and loses spokes as it is damaged. */
export function wheel(x: number, harm: number): Drawing {
  const hub: PenPoint = [x, GROUND - RADIUS]
  const whole = spokes(hub, RADIUS - 3, 12).filter((_, place) => ((place * 5) % 12) + 1 > harm * 10)
  return [
    solid(oval(hub, RADIUS), 'hull', 1),
    solid(oval(hub, RADIUS - 3.5), 'paper', 0.6),
    ruledLines(whole, 1.3),
    solid(oval(hub, 3.6), 'timber'),
    ...(harm === 1 ? scars(hub, harm, 2) : scars(shift(hub, -13, -13), harm, 1.2)),
  ]
}

/** A wreck has lost her after wheels. */
export function drawWheels({ side }: ShipShape, fittings: DrawnFitting[], isWrecked: boolean): Drawing {
  const axles = (isWrecked ? [0.82] : [0.2, 0.8]).map((forward) => spot(side, forward, 1)[0])
  return dealt(axles, fittings.length > 0 ? fittings : [IMPLIED]).flatMap(([{ id, harm }, own]) =>
    showing(
      id,
      own.flatMap((x) => wheel(x, harm)),
    ),
  )
}
