import type { FittingLook } from '../../ships/decks/model'
import { line, placing, spar, type PenPoint } from '../drawings/pen'
import { filled, inked, stroked, type DeckShape } from './inks'
import { box, oar, round, times } from './pen'

const spoke = (radius: number, degrees: number): PenPoint => placing([0, 0], 1, degrees)([radius, 0])

/** Steps that go down to the right. Seen from above, they darken as they go. */
function stairs(width: number, height: number, isTop: boolean): DeckShape[] {
  const across = Math.min(height - 32, 96)
  const [left, top, tread] = [8 - width / 2, -across / 2, (width - 16) / 6]
  const tones = isTop
    ? (['pale', 'plankDark', 'floorDark', 'shadow', 'wood', 'rail'] as const)
    : times(6, () => 'pale' as const)
  return [
    ...tones.map((tone, at) => inked(box(left + at * tread, top, tread, across), tone, 0.9)),
    inked([box(left - 2, top - 3, width - 12, 6), box(left - 2, top + across - 3, width - 12, 6)], 'rail', 1.1),
  ]
}

function grating(width: number, height: number): DeckShape[] {
  const [wide, high] = [width - 20, height > 100 ? height - 60 : 76]
  const [columns, rows] = [Math.round((wide - 16) / 12), Math.round((high - 16) / 12)]
  const hole = (at: number): string =>
    box((at % columns) * 12 - columns * 6 + 2.5, Math.floor(at / columns) * 12 - rows * 6 + 2.5, 7, 7)
  return [
    inked(box(-wide / 2, -high / 2, wide, high), 'rail', 1.5),
    inked(box(6 - wide / 2, 6 - high / 2, wide - 12, high - 12), 'pale', 0.8),
    filled(times(columns * rows, hole), 'dark'),
  ]
}

const MAST = [
  inked(box(-33, -33, 66, 66), 'wood'),
  filled(
    [-27, 27].flatMap((x) => [-27, 27].map((y) => round(x, y, 2.4))),
    'dark',
  ),
  inked(round(0, 0, 27), 'iron'),
  inked(round(0, 0, 22), 'pale', 1),
  stroked([round(0.5, 0, 15), round(1, 0.5, 8)], 0.7, 'wood'),
]

const WHEEL = [
  // The wheel is drawn laid flat, as map makers do, because from above it is only a line.
  stroked(
    times(4, (at) => line(spoke(39, at * 45), spoke(-39, at * 45))),
    5.5,
  ),
  stroked(
    times(4, (at) => line(spoke(39, at * 45), spoke(-39, at * 45))),
    3,
    'pale',
  ),
  stroked(round(0, 0, 27), 8.5),
  stroked(round(0, 0, 27), 6, 'wood'),
  inked(round(0, 0, 8), 'brass'),
]

const CAPSTAN = [
  inked(
    times(6, (at) => spar(spoke(10, at * 60), spoke(42, at * 60), 3, 2.4)),
    'pale',
    1,
  ),
  inked(round(0, 0, 22), 'rail'),
  inked(round(0, 0, 15), 'wood', 0.8),
  inked(round(0, 0, 5), 'brass', 0.8),
]

const ANCHOR = [
  stroked(round(-30, 0, 6), 3, 'iron'),
  inked(box(-25, -3, 52, 6), 'iron', 1),
  inked('M6 -29L22 -23L18 -20C36 -8 36 8 18 20L22 23L6 29L10 13L14 17C28 6 28 -6 14 -17L10 -13Z', 'iron', 1),
  inked(box(-20, -20, 7, 40), 'wood', 1),
]

const ENGINE = [
  inked(box(-38, -38, 76, 76), 'iron'),
  inked(round(0, 0, 32), 'brass'),
  stroked(
    times(12, (at) => line(spoke(22, at * 30), spoke(32, at * 30))),
    1,
  ),
  inked(round(0, 0, 22), 'fire'),
  filled(round(0, 0, 10), 'canvas'),
]

const TILLER = [
  inked(spar([-30, 0], [38, 0], 5.5, 3), 'wood'),
  inked(round(-28, 0, 10), 'iron'),
  inked(round(-28, 0, 4), 'brass', 0.8),
]

/** It hangs outside her starboard side, and its tiller reaches in to the square where it is steered. */
const STEERING_OAR = [
  inked(spar([22, 66], [8, -22], 4.5, 3), 'wood'),
  inked(oar([34, 62], [-128, 118], 17), 'wood', 1.5),
  inked(round(0, 74, 9), 'iron'),
  inked(round(0, 74, 3.5), 'brass', 0.8),
]

/** A fitting of the given size, drawn round its middle. `isTop` is whether this is the highest deck that it is on. */
export const FITTINGS: Record<FittingLook, (width: number, height: number, isTop: boolean) => DeckShape[]> = {
  stairs,
  hatch: grating,
  mast: () => MAST,
  wheel: () => WHEEL,
  tiller: () => TILLER,
  'steering-oar': () => STEERING_OAR,
  capstan: () => CAPSTAN,
  anchor: () => ANCHOR,
  engine: () => ENGINE,
}
