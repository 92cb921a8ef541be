import { ruledLines, solid } from '../pen'
import { gaff, jib, lateen, side, squares, type ShipShape } from './kind'

// prettier-ignore
export const sailingShip: ShipShape = {
  drives: ['sails'],
  side: side([[40, 112], [41, 132], [56, 144]], [[196, 111], [190, 138], [172, 144]], 122),
  wales: [[0, 0.2], [0.62, 1]],
  castles: [{ span: [0, 0.25], height: 8 }],
  bowsprit: [232, 94],
  masts: [
    { head: [70, 32], sails: [gaff([40, 58], [69, 72], [69, 100], [28, 97]), ...squares(70, [[42, 10], [64, 14]])] },
    { head: [113, 8], sails: squares(113, [[20, 11], [40, 17], [71, 23], [106, 24]]) },
    { head: [160, 17], sails: squares(160, [[28, 9], [46, 14], [74, 19], [104, 20]]) },
  ],
  jibs: [jib([178, 42], [228, 95], [192, 96])],
  mounts: [0.62, 0.36, 0.9, 0.49, 0.1, 0.76],
}

// prettier-ignore
export const warship: ShipShape = {
  drives: ['sails', 'oars'],
  side: side([[30, 111], [30, 132], [46, 144]], [[200, 111], [198, 134], [186, 144]], 119),
  wales: [[0, 0.14], [0.36, 0.5], [0.72, 1]],
  castles: [{ span: [-0.02, 0.22], height: 12, battlements: true }, { span: [0.84, 1.02], height: 10, battlements: true }],
  bowsprit: [234, 88],
  masts: [
    { head: [54, 38], sails: [lateen([24, 36], [78, 88], [28, 90])] },
    { head: [106, 7], top: 20, sails: squares(106, [[29, 17], [60, 27], [102, 28]]) },
    { head: [162, 17], top: 29, sails: squares(162, [[38, 13], [63, 21], [96, 21]]) },
  ],
  jibs: [jib([182, 48], [230, 89], [197, 88])],
  oars: { count: 11, span: [0.2, 0.86] },
  mounts: [0.93, 0.1, 0.62, 0.36, 0.75, 0.49],
}

// prettier-ignore
export const brig: ShipShape = {
  drives: ['sails'],
  side: side([[44, 117], [47, 132], [56, 144]], [[192, 114], [184, 136], [170, 144]], 123),
  wales: [[0, 0.2], [0.5, 1]],
  bowsprit: [236, 97],
  masts: [
    { head: [90, 7], rake: 3, sails: [gaff([48, 56], [91, 76], [92, 108], [26, 105]), ...squares(91, [[18, 10], [34, 15], [55, 21], [82, 24]])] },
    { head: [147, 11], rake: 3, sails: squares(148, [[22, 9], [37, 14], [56, 19], [80, 23], [109, 23]]) },
  ],
  jibs: [jib([162, 27], [233, 97], [200, 91]), jib([171, 54], [211, 105], [178, 104])],
  mounts: [0.5, 0.18, 0.86, 0.36, 0.66, 0.05],
}

// prettier-ignore
export const galleon: ShipShape = {
  drives: ['sails'],
  side: side([[36, 105], [34, 132], [52, 144]], [[186, 110], [188, 136], [168, 144]], 119),
  wales: [[0, 0.12], [0.32, 0.44], [0.68, 1]],
  castles: [
    { span: [-0.03, 0.14], height: 9, base: 18 },
    { span: [-0.015, 0.26], height: 9, base: 9 },
    { span: [0, 0.38], height: 9 },
    { span: [0.82, 1], height: 10 },
  ],
  behind: [
    solid('M184 112Q200 117 215 110Q219 107 217 104Q222 108 217 114Q204 126 182 129Z', 'timber'),
    ruledLines('M186 118Q202 120 215 112M193 115L191 126M200 115L198 123M207 113L205 121M30 79L24 76L24 73', 0.6),
    solid('M22 73L21 68L24 64L27 68L26 73Z', 'colour', 0.7),
  ],
  bowsprit: [230, 82],
  masts: [
    { head: [64, 30], sails: [lateen([38, 28], [88, 82], [44, 72])] },
    { head: [115, 6], top: 37, sails: [...squares(115, [[16, 9], [31, 13]]), ...squares(115, [[44, 16], [69, 25], [103, 25]])] },
    { head: [166, 20], top: 32, sails: squares(166, [[40, 12], [64, 19], [94, 20]]) },
  ],
  jibs: [jib([182, 48], [226, 83], [196, 84])],
  mounts: [0.62, 0.91, 0.47, 0.32, 0.74, 0.19],
}

// prettier-ignore
export const cog: ShipShape = {
  drives: ['sails'],
  side: side([[52, 103], [60, 124], [72, 144]], [[192, 100], [180, 126], [162, 144]], 116),
  wales: [[0, 0.13], [0.74, 1]],
  castles: [{ span: [-0.05, 0.26], height: 14, battlements: true }, { span: [0.83, 1.04], height: 12, battlements: true }],
  bowsprit: [218, 80],
  masts: [{ head: [122, 8], top: 22, sails: squares(122, [[35, 35], [100, 33]], 'quartered') }],
  mounts: [0.1, 0.93, 0.62, 0.38],
}
