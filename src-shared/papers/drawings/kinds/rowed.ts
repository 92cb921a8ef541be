import { oval, ruledLines, solid } from '../pen'
import { lateen, side, squares, type ShipShape } from './kind'

const DRAGON =
  'M192 124Q206 112 203 98Q199 86 203 79L198 72L206 75L206 69L211 75Q216 75 219 78L227 79L228 83L218 84L225 88L222 90L213 87Q209 89 212 98Q217 118 198 134Z'
const TAIL = 'M48 124Q32 112 34 98Q35 90 41 91Q44 93 41 96Q48 96 47 89Q44 81 35 84Q26 88 27 101Q28 120 42 134Z'

// prettier-ignore
export const longship: ShipShape = {
  drives: ['sails', 'oars'],
  side: side([[34, 115], [38, 140], [66, 144]], [[206, 114], [202, 140], [174, 144]], 127),
  wales: [[0, 0.2], [0.8, 1]],
  shields: [0.1, 0.9],
  behind: [
    solid([DRAGON, TAIL], 'hull'),
    solid(oval([213, 79.5], 1.3), 'canvas', 0.4),
    ruledLines('M202 88L198 88L201 93L198 95L203 98L200 101L204 103', 0.7),
  ],
  masts: [{ head: [120, 16], sails: squares(120, [[34, 42], [106, 40]], 'striped') }],
  steering: 'oar',
  oars: { count: 10, span: [0.2, 0.86] },
  mounts: [0.88, 0.14, 0.66, 0.36],
}

// prettier-ignore
export const galley: ShipShape = {
  drives: ['sails', 'oars'],
  side: side([[20, 112], [26, 138], [50, 144]], [[208, 117], [202, 130], [202, 144]], 122),
  wales: [[0, 0.16], [0.74, 1]],
  behind: [
    solid('M26 122Q8 108 12 92Q15 83 23 85Q17 87 17 95Q17 106 30 114ZM202 120Q209 112 208 102L213 100Q215 114 204 127Z', 'hull'),
    ruledLines('M30 101L31 116M43 101L43 118M56 104L56 120', 1),
    solid('M26 102Q36 88 60 103L59 107Q55 108 52 105Q47 107 43 104Q38 106 35 103Q30 105 26 102Z', 'colour'),
  ],
  before: [solid('M189 125Q194 120 200 123Q195 128 189 125Z', 'canvas', 0.6), solid(oval([195, 124], 1), 'line', 0.4)],
  masts: [
    { head: [106, 22], sails: [lateen([52, 10], [154, 98], [70, 102])] },
    { head: [172, 42], sails: [lateen([138, 32], [210, 94], [152, 102])] },
  ],
  steering: 'oar',
  oars: { count: 20, span: [0.17, 0.88], banks: 2 },
  mounts: [0.93, 0.28, 0.71, 0.38, 0.61, 0.51],
}

// prettier-ignore
export const rowboat: ShipShape = {
  drives: ['oars'],
  side: side([[52, 108], [54, 130], [66, 144]], [[192, 100], [188, 138], [158, 144]], 115),
  wales: [[0, 0.14], [0.8, 1]],
  behind: [
    solid('M52 108Q116 96 192 100Q124 132 52 108Z', 'hull'),
    solid('M80 104L89 103L94 118L84 118ZM120 101L129 101L134 118L124 118ZM156 100L164 100L168 112L159 114Z', 'timber', 0.6),
    solid('M188 104L190 93L195 93L192 108Z', 'timber'),
    ruledLines('M193 98Q208 104 206 122Q205 134 216 140', 0.7),
  ],
  masts: [{ head: [142, 28], sails: [lateen([100, 24], [180, 88], [104, 92])] }],
  staff: [[55, 110], [50, 72]],
  steering: 'none',
  oars: { count: 2, span: [0.3, 0.84] },
  mounts: [0.86, 0.16],
}
