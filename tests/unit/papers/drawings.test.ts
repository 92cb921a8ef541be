import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { drawShip } from '@shared/papers/drawings/draw-ship'
import { DRAWING_HEIGHT, DRAWING_WIDTH } from '@shared/papers/drawings/drawing'
import { SILHOUETTES } from '@shared/records/designs'
import { atSea } from '../support/table'

const warship = atSea('Warship').block()
const BOOK_KINDS = SILHOUETTES.filter((kind) => kind !== 'land-vehicle')
const CONDITIONS = ['sound', 'damaged', 'wrecked', 'destroyed']

const part = (id, kind, more = {}) => ({ ...warship.parts[0], id, kind, kindName: id, hp: 100, maxHp: 100, ...more })
const hull = part('hull', 'hull')
const mover = (means) => part(means, 'movement', { means })
const guns = (count) => Array.from({ length: count }, (_, place) => part(`cannon-${place}`, 'weapon'))
const EVERYTHING = [
  hull,
  part('helm', 'control'),
  part('ram', 'ram'),
  ...['sails', 'oars', 'engine'].map(mover),
  ...guns(2),
]

const draw = (silhouette, parts, condition = 'damaged') => drawShip({ ...warship, silhouette, parts, condition })
const withHp = (parts, id, hp) => parts.map((each) => (each.id === id ? { ...each, hp } : each))
const marks = (drawing) => drawing.filter((shape) => shape.stroke === 'harm')
const idsIn = (drawing) => new Set(drawing.flatMap((shape) => shape.partId ?? []))

const POINT = String.raw`-?\d+(?:\.\d)? -?\d+(?:\.\d)?`
const PATH = new RegExp(`^(?=M)(?:[ML]${POINT}|Q${POINT} ${POINT}|C${POINT} ${POINT} ${POINT}|Z)+$`)

function onCurve(points, share) {
  if (points.length === 1) return points[0]
  const nearer = points
    .slice(1)
    .map((to, place) => to.map((end, axis) => points[place][axis] * (1 - share) + end * share))
  return onCurve(nearer, share)
}

/** Points that the pen passes through. */
function trace(d) {
  let pen
  return [...d.matchAll(/([MLQC])([^A-Z]+)/g)].flatMap(([, command, figures]) => {
    const points = figures.match(/\S+ \S+/g).map((pair) => pair.split(' ').map(Number))
    const curve = command === 'M' ? points : [pen, ...points]
    pen = points.at(-1)
    return points.length === 1 ? points : [0.25, 0.5, 0.75, 1].map((share) => onCurve(curve, share))
  })
}

function faults(drawing, parts) {
  return drawing.filter(({ d, width = 0, fill, stroke, partId }) => {
    const fits = (value, most) => value >= width / 2 && value <= most - width / 2
    const isInside = trace(d).every(([x, y]) => fits(x, DRAWING_WIDTH) && fits(y, DRAWING_HEIGHT))
    const isReal = partId === undefined || parts.some(({ id }) => id === partId)
    return !(PATH.test(d) && isInside && isReal && (fill ?? stroke))
  })
}

const anyPart = fc.record({
  kind: fc.constantFrom('control', 'movement', 'movement', 'weapon', 'weapon', 'ram', 'other'),
  means: fc.constantFrom('sails', 'oars', 'engine', 'other', null),
  kindName: fc.constantFrom('Ballista', 'Mangonel', '12-Pounder', 'Harpoon'),
  hp: fc.oneof(fc.integer({ min: 0, max: 100 }), fc.constantFrom(0, null)),
})
const anyParts = fc
  .tuple(fc.integer({ min: 0, max: 100 }), fc.array(anyPart, { maxLength: 30, size: 'max' }))
  .map(([hp, rest]) => [{ ...hull, hp }, ...rest.map((fields, place) => part(`part-${place}`, fields.kind, fields))])

describe.each(SILHOUETTES)('the %s', (kind) => {
  test('stays in the box, with valid paths and real parts, whatever she carries and has suffered', () => {
    const isWellDrawn = (parts) => {
      for (const condition of CONDITIONS) expect(faults(draw(kind, parts, condition), parts)).toEqual([])
    }
    fc.assert(fc.property(anyParts, isWellDrawn), { seed: 2, numRuns: 12, examples: [[[hull]], [EVERYTHING]] })
  })

  test('shows damage on the part that took it, and changes nothing else', () => {
    const sound = draw(kind, EVERYTHING)
    expect(marks(sound)).toEqual([])
    for (const { id } of EVERYTHING) {
      const others = (drawing) => drawing.filter((shape) => shape.partId !== id)
      const stages = [99, 30, 0].map((hp) => draw(kind, withHp(EVERYTHING, id, hp)))
      for (const hurt of stages) {
        expect([...idsIn(marks(hurt))]).toEqual([id])
        expect(others(hurt)).toEqual(others(sound))
      }
      expect(stages[2]).not.toEqual(stages[0])
    }
  })
})

test('no two kinds look alike', () => {
  expect(new Set(SILHOUETTES.map((kind) => JSON.stringify(draw(kind, [hull])))).size).toBe(SILHOUETTES.length)
})

test.each(BOOK_KINDS)(
  "every part of the books' %s can be pointed at, in a drawing light enough for 200 cards",
  (kind) => {
    const block = atSea(kind).block()
    const drawing = drawShip(block)
    expect(idsIn(drawing)).toEqual(new Set(block.parts.map(({ id }) => id)))
    expect(drawing.length).toBeLessThanOrEqual(40)
    expect(drawing.map(({ d }) => d).join('').length).toBeLessThanOrEqual(8000)
  },
)

test('old holes stay where they are as new ones come', () => {
  const gull = atSea('Warship')
  const holes = () => marks(drawShip(gull.damage('Hull', 150).block())).at(-1).d
  const [before, after] = [holes(), holes()]
  expect(after.startsWith(before)).toBe(true)
  expect(after.length).toBeGreaterThan(before.length)
})

test('a part with no hit points given is drawn whole', () => {
  const unknown = EVERYTHING.map((each) => ({ ...each, hp: null, maxHp: null }))
  expect(draw('galley', unknown)).toEqual(draw('galley', EVERYTHING))
})

test('a gun that has no port of its own is shown once it is hit', () => {
  const parts = [hull, ...guns(60)]
  expect(idsIn(draw('galleon', parts)).size).toBe(11)
  expect([...idsIn(marks(draw('galleon', withHp(parts, 'cannon-59', 0))))]).toEqual(['cannon-59'])
})

test('a wreck lies lower, and nothing but her hull is left once she is destroyed', () => {
  const masthead = (condition) =>
    Math.min(...draw('brig', EVERYTHING, condition).flatMap(({ d }) => trace(d).map(([, y]) => y)))
  expect(masthead('wrecked')).toBeGreaterThan(masthead('sound') + 10)
  expect([...idsIn(draw('brig', EVERYTHING, 'destroyed'))]).toEqual(['hull'])
})
