import { ruledLines, solid } from '../pen'
import { gaff, jib, lateen, side, squares, type ShipShape } from './kind'

// prettier-ignore
export const caravel: ShipShape = {
  drives: ['sails'],
  side: side([[46, 113], [48, 132], [60, 144]], [[200, 111], [192, 138], [170, 144]], 124),
  wales: [[0, 0.16], [0.4, 0.52], [0.76, 1]],
  castles: [{ span: [-0.02, 0.28], height: 10 }],
  masts: [
    { head: [62, 54], sails: [lateen([28, 48], [82, 98], [30, 97])] },
    { head: [108, 34], sails: [lateen([66, 24], [134, 102], [78, 102])] },
    { head: [158, 20], sails: [lateen([110, 8], [208, 98], [130, 106])] },
  ],
  mounts: [0.56, 0.88, 0.12, 0.38, 0.72],
}

// prettier-ignore
export const sloop: ShipShape = {
  drives: ['sails'],
  side: side([[48, 122], [54, 132], [68, 144]], [[186, 118], [178, 138], [160, 144]], 126),
  wales: [[0.26, 1]],
  bowsprit: [228, 107],
  masts: [
    { head: [130, 7], rake: 4, sails: [gaff([78, 28], [130, 52], [132, 112], [36, 108]), jib([129, 17], [129, 47], [84, 26])] },
  ],
  jibs: [jib([134, 22], [224, 107], [176, 104]), jib([135, 46], [186, 114], [142, 111])],
  mounts: [0.44, 0.8, 0.14, 0.29],
}

// prettier-ignore
export const keelboat: ShipShape = {
  drives: ['sails', 'oars'],
  side: side([[40, 117], [44, 138], [62, 144]], [[204, 114], [198, 138], [176, 144]], 126),
  wales: [[0, 0.22], [0.72, 1]],
  behind: [
    solid('M62 128L62 107L112 109L112 128Z', 'timber'),
    solid('M58 108Q86 96 116 110Q86 104 58 108ZM69 112L76 112L76 118L69 118ZM83 112L90 112L90 118L83 118ZM98 113L106 113L106 127L98 127Z', 'hull'),
    solid('M200 118Q205 111 204 103L208 103Q209 113 202 122Z', 'hull'),
    ruledLines('M62 121L98 122', 0.4),
  ],
  masts: [{ head: [138, 22], sails: squares(138, [[38, 27], [102, 30]]) }],
  steering: 'oar',
  oars: { count: 5, span: [0.36, 0.86] },
  mounts: [0.86, 0.53, 0.7],
}
