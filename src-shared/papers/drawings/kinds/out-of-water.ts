import type { Panel } from '../panel'
import { ruledLines, solid } from '../pen'
import { jib, side, squares, type ShipShape } from './kind'

/** The part of the envelope where rents fall. */
// prettier-ignore
const ENVELOPE: Panel = [[[50, 28], [50, 46], [50, 64]], [[130, -2], [130, 46], [130, 94]], [[192, 27], [192, 46], [192, 65]]]

// prettier-ignore
export const airship: ShipShape = {
  medium: 'air',
  drives: ['engine'],
  side: side([[62, 106], [62, 128], [82, 134]], [[186, 105], [178, 130], [156, 134]], 114, 138),
  wales: [[0, 0.18], [0.7, 1]],
  castles: [{ span: [0, 0.2], height: 7 }],
  envelope: ENVELOPE,
  behind: [
    ruledLines('M66 66L66 100L92 72L98 113L122 76L146 113L152 74L180 106L182 66M66 100L50 62M98 113L66 66M146 113L182 66', 0.5),
    solid('M58 27Q42 12 18 15Q27 28 26 44ZM58 65Q42 80 18 77Q27 64 26 48Z', 'colour'),
    solid('M20 46Q32 35 50 28C90 12 150 12 192 27C212 34 222 41 222 46C222 51 212 58 192 65C150 80 90 80 50 64Q32 57 20 46Z', 'canvas', 1.1),
    ruledLines([
      'M20 46C70 16 190 16 222 46M20 46C70 33 190 33 222 46M20 46C70 57 190 57 222 46M20 46C70 72 190 72 222 46',
      'M50 62C90 75 150 76 196 61M44 59C90 72 150 73 200 58',
    ], 0.35),
    solid('M64 23Q57 46 64 69L67 70Q60 46 67 22ZM121 16Q119 46 121 76L124 76Q122 46 124 16ZM178 23Q186 46 178 69L181 68Q189 46 181 24Z', 'timber', 0.5),
    solid('M210 35Q220 40 222 45L231 46L222 47Q220 52 210 57Q214 46 210 35Z', 'hull'),
  ],
  bowsprit: [220, 96],
  masts: [],
  jibs: [jib([188, 69], [218, 95], [186, 97])],
  staff: [[122, 16], [122, 4]],
  mounts: [0.92, 0.09, 0.76, 0.6],
}

// prettier-ignore
export const landVehicle: ShipShape = {
  medium: 'land',
  drives: ['wheels'],
  side: side([[44, 92], [46, 110], [52, 124]], [[192, 92], [194, 112], [178, 124]], 97),
  wales: [[0, 0.16], [0.8, 1]],
  behind: [
    solid('M50 98Q42 72 46 56Q66 62 82 57Q100 63 120 56Q125 76 118 100Z', 'canvas', 1),
    ruledLines('M64 60Q61 78 65 96M82 57Q81 78 83 97M101 60Q103 78 101 97M50 62Q48 78 54 94M53 66Q52 80 57 95M115 62Q119 78 114 97', 0.45),
    solid('M184 114L228 121L228 124L182 119ZM222 116L225 116L224 129L221 129Z', 'timber'),
  ],
  masts: [{ head: [152, 14], sails: squares(152, [[28, 20], [78, 22]]) }],
  staff: [[46, 58], [46, 30]],
  steering: 'wheel',
  mounts: [0.62, 0.78, 0.44],
}
