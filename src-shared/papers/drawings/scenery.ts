import type { Drawing } from './drawing'
import { movedShapes, placing, ruledLines, solid, spread, type PenPoint } from './pen'

export const WATERLINE = 140
export const GROUND = 146

const repeated = (d: string, places: PenPoint[]): string[] => places.map((at) => movedShapes(d, placing(at)))

const CRESTS = `M12 143${repeated(
  'C7 3 11 -3 18 -4C16 -1 19 1 24 0',
  spread(9, 0, 216).map((x) => [x, WATERLINE + 2]),
).join('')}`
const RIPPLE = 'M0 0Q5 1 9 -1.6Q12 1 18 0'
const CLOUD = 'M0 0Q1 -5 7 -4Q9 -11 17 -9Q22 -9 23 -4Q30 -6 32 0ZM-5 3L18 3M23 3L38 3'
const TUFT = 'M-2 0L-4 -4M0 0L0 -5.5M2 0L4 -3.6'

export const SEA: Drawing = [
  { d: `${CRESTS}Q214 149 186 150Q120 156 54 150Q26 149 12 143Z`, fill: 'sea' },
  ruledLines(CRESTS, 0.7),
  ruledLines(
    repeated(RIPPLE, [
      [44, 147],
      [78, 149],
      [112, 147.5],
      [146, 149.5],
      [180, 147],
    ]),
    0.45,
  ),
  ruledLines(
    repeated(RIPPLE, [
      [6, 150],
      [30, 154],
      [66, 157],
      [152, 157],
      [190, 154],
      [216, 150],
    ]),
    0.9,
    'sea',
  ),
]

export const SKY: Drawing = [
  {
    ...solid(
      repeated(CLOUD, [
        [10, 132],
        [188, 134],
        [160, 154],
      ]),
      'paper',
    ),
    stroke: 'sea',
  },
]

export const LAND: Drawing = [
  ruledLines(`M14 ${GROUND}L226 ${GROUND}`, 0.9),
  ruledLines(
    [
      'M40 150L112 150M124 150L200 150M66 154L96 154M140 154L176 154',
      ...repeated(TUFT, [
        [26, GROUND],
        [118, GROUND],
        [208, GROUND],
      ]),
    ],
    0.5,
  ),
]
