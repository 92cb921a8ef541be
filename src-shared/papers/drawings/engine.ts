import type { Drawing } from './drawing'
import { worst, type DrawnFitting } from './fittings'
import type { ShipShape } from './kinds/kind'
import { scars } from './marks'
import { spot } from './panel'
import { movedShapes, placing, ruledLines, showing, solid } from './pen'

const NEAR_HALF = 'M0 -32C-18 -32 -18 32 0 32L6 32C-11 32 -11 -32 6 -32Z'
const FAR_HALF = 'M0 -32C16 -32 16 32 0 32L6 32C23 32 23 -32 6 -32Z'
const BANDS = 'M-8 -22L-2 -22M-12 -9L-6 -9M-12 9L-6 9M-8 22L-2 22'
const FLAMES = [
  'M0 32Q-12 37 -22 32Q-30 28 -40 31Q-32 24 -22 26Q-25 22 -31 21Q-20 18 -8 22Z',
  'M0 -32Q-12 -37 -20 -33Q-27 -30 -35 -33Q-29 -26 -19 -27Q-22 -23 -27 -22Q-18 -19 -8 -22Z',
  'M-9 19Q-18 19 -27 13Q-20 14 -11 10Z',
  'M-9 -19Q-17 -19 -25 -14Q-18 -15 -11 -10Z',
]

/** A ring round her hull, in two halves. Its flames go out as it fails. */
export function drawEngine({ side, medium }: ShipShape, fittings: DrawnFitting[]): { far: Drawing; near: Drawing } {
  if (fittings.length === 0) return { far: [], near: [] }
  const { id, harm } = worst(fittings)
  const place = placing(spot(side, 0.4, 0.2), medium === 'air' ? 1 : 0.62)
  const flames = FLAMES.slice(0, Math.ceil((1 - harm) * FLAMES.length)).map((flame) => movedShapes(flame, place))
  return {
    far: showing(id, [solid(movedShapes(FAR_HALF, place), 'hull')]),
    near: showing(id, [
      solid(flames, 'sea', 0.6),
      solid(movedShapes(NEAR_HALF, place), harm === 1 ? 'hull' : 'canvas', 0.9),
      ruledLines(movedShapes(BANDS, place), 0.6),
      ...scars(place([-9, -14]), harm, 1.3),
    ]),
  }
}
