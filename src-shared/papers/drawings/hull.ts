import { cached } from '../../basics/cache'
import type { Drawing } from './drawing'
import type { Castle, ShipShape } from './kinds/kind'
import { hole, rent, torn } from './marks'
import { panel, patch, row, spot, type Panel } from './panel'
import {
  arc,
  bowed,
  line,
  oval,
  polygon,
  ruledLines,
  shift,
  solid,
  spar,
  spread,
  type Curve,
  type PenPoint,
} from './pen'

/** Where shot strikes, in order: so far forward, and so far down. */
// prettier-ignore
const HITS: PenPoint[] = [[0.62, 0.36], [0.3, 0.44], [0.88, 0.34], [0.46, 0.26], [0.12, 0.36], [0.75, 0.5]]

/** Where a thing stands, so far forward: on the rail, or on the highest castle there. */
export function deckAt({ side, castles = [] }: ShipShape, forward: number): PenPoint {
  const under = castles.filter(({ span }) => span[0] <= forward && forward <= span[1])
  return shift(spot(side, forward, 0), 0, -Math.max(0, ...under.map(({ height, base = 0 }) => height + base)))
}

function wallOf(side: Panel, { span: [aft, fore], height, base = 0 }: Castle): Panel {
  const at = (forward: number, up: number): PenPoint => shift(spot(side, forward, 0), 0, -base - up)
  const post = (forward: number, lean: number): Curve =>
    bowed(shift(at(forward, height), lean, 0), at(forward, -1), 0, 0)
  const middle = (aft + fore) / 2
  return panel(post(aft, -2), post(fore, fore < 1 ? -1 : 2), at(middle, height + 0.5), at(middle, -1.5))
}

function castles({ side, castles: all = [] }: ShipShape): Drawing {
  const walls = all.map((castle) => ({ ...castle, wall: wallOf(side, castle) }))
  const blocks = walls.flatMap(({ wall, span, battlements }) => {
    const count = Math.round((span[1] - span[0]) * 22)
    const block = (forward: number, half: number, top: number, bottom: number): string =>
      polygon(
        spot(wall, forward - half, top),
        spot(wall, forward + half, top),
        spot(wall, forward + half, bottom),
        spot(wall, forward - half, bottom),
      )
    const windows = spread(count, 0.08, 0.92).map((forward) => block(forward, 0.14 / count, 0.42, 0.68))
    const merlons = Array.from({ length: battlements ? count + 1 : 0 }, (_, place) =>
      block((place + 0.28) / (count + 0.56), 0.28 / (count + 0.56), -0.2, 0),
    )
    return [patch(wall, [0, 0.16]), ...windows, ...merlons]
  })
  return [
    solid(
      walls.map(({ wall }) => patch(wall)),
      'timber',
    ),
    solid(blocks, 'hull', 0.5),
  ]
}

function shields({ side, shields: span }: ShipShape): Drawing {
  if (!span) return []
  const centres = spread(14, ...span).map((forward) => spot(side, forward, 0.02))
  const every = (odd: number): string[] => centres.filter((_, place) => place % 2 === odd).map((at) => oval(at, 4.4))
  return [
    solid(every(0), 'canvas', 0.7),
    solid(every(1), 'colour', 0.7),
    ruledLines(
      centres.map((at) => line(at, shift(at, 0.1, 0))),
      2,
    ),
  ]
}

function build(kind: ShipShape): Drawing {
  const { side, wales, bowsprit } = kind
  const strakes = spread(6, 0.1, 1).filter(
    (down) => !wales.some(([top, bottom]) => top - 0.04 < down && down < bottom + 0.04),
  )
  const butts = strakes.flatMap((down, place) =>
    spread(4, 0.12 * (place % 2), 0.88 + 0.12 * (place % 2)).map((forward) =>
      line(spot(side, forward, down), spot(side, forward, down + 0.14)),
    ),
  )
  return [
    solid(bowsprit ? spar(spot(side, 0.92, 0.12), bowsprit, 1.5, 0.6) : '', 'timber', 0.7),
    ...(kind.behind ?? []),
    ...castles(kind),
    solid(patch(side), 'timber', 1.1),
    ruledLines([...strakes.map((down) => arc(row(side, down))), ...butts], 0.35),
    solid(
      wales.map((span) => patch(side, span)),
      'hull',
      0.6,
    ),
    ...shields(kind),
    ...(kind.before ?? []),
  ]
}

export const drawHull = cached(build)

/** Each hole keeps its place as more are added, and every second one springs a plank. */
export function drawHoles({ side, envelope }: ShipShape, harm: number): Drawing {
  const hits = HITS.slice(0, Math.ceil(harm * HITS.length))
  const places = hits.map((hit) => spot(side, ...hit))
  const holes = places.map((at, place) => hole(at, 0.85 + place * 0.08, place))
  const planks = places.flatMap((at, place) => (place % 2 ? spar(shift(at, -3, -1), shift(at, -13, -10), 1.2) : []))
  const rents = envelope
    ? hits.map(([forward], place) => rent(spot(envelope, forward, 0.25 + 0.24 * (place % 3)), 1.3, place))
    : []
  return [{ ...solid(planks, 'timber', 1), stroke: 'harm' }, torn([...holes, ...rents])]
}
