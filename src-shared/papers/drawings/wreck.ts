import type { Drawing } from './drawing'
import { hole, splinters, torn } from './marks'
import { movedShapes, placing, ruledLines, shift, showing, solid, spar, type PenPoint } from './pen'
import { GROUND, LAND, SEA, WATERLINE } from './scenery'
import { wheel } from './wheels'

/** Down by the stern, with whatever sinks below the surface pressed flat behind the scenery. */
export function listing(shapes: Drawing, isAshore: boolean): Drawing {
  const heel = placing([124, WATERLINE + (isAshore ? 10 : 8)], 0.9, isAshore ? -17 : -10)
  const floor = isAshore ? GROUND : WATERLINE + 6
  const settle = (point: PenPoint): PenPoint => {
    const [x, y] = heel(shift(point, -116, -WATERLINE))
    return [x, Math.min(y, floor)]
  }
  return shapes.map((shape) => ({ ...shape, d: movedShapes(shape.d, settle) }))
}

const BOW = 'M138 146L143 132L147 136L148 124L153 128L155 116Q176 108 190 90Q198 120 184 146Z'
const BARREL = 'M-7 -5Q0 -8 7 -5L7 5Q0 8 -7 5ZM-3.4 -6L-3.4 6M3.4 -6L3.4 6'

/** All that is left of her: a piece of the bow, some ribs, and her pennant on a stump. */
export function flotsam(hullId: string | undefined, isAshore: boolean): Drawing {
  const remains = showing(hullId, [
    solid(
      [
        spar([96, 145], [78, 78], 2, 1.4),
        spar([62, 104], [108, 88], 0.9),
        'M106 146Q104 130 112 118L115 120Q109 131 111 146ZM118 146Q117 134 123 125L126 127Q122 135 123 146ZM129 146Q129 138 132 133L135 135Q133 140 134 146Z',
        spar([22, 141], [52, 134], 1.8),
        spar([196, 135], [224, 141], 1.6),
        movedShapes(BARREL, placing([66, 138], 1, -14)),
        BOW,
      ],
      'timber',
    ),
    solid('M155 116Q176 108 190 90L191 97Q177 114 154 122Z', 'hull'),
    ruledLines('M153 128Q178 121 192 105M147 136Q176 131 192 116M152 143Q176 139 190 128M79 84Q66 120 48 135', 0.4),
    solid('M68 103L104 90Q109 100 106 111L101 105L98 117L92 108L87 120L82 111L75 118Q74 109 68 103Z', 'canvas'),
    torn([hole([174, 124], 1.2, 0)]),
    ruledLines([splinters([78, 77]), 'M138 146L143 132L147 136L148 124L153 128L155 116'], 1.1, 'harm'),
  ])
  const pennant = solid('M80 82C87 80 90 86 99 82L95 86L98 88C90 91 87 86 81 88Z', 'colour', 0.6)
  return [...remains, pennant, ...(isAshore ? [...showing(hullId, wheel(40, 0.4)), ...LAND] : SEA)]
}
