import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Design } from '@shared/designs/schema'
import { readSpeed } from '@shared/interchange/prose/speed'
import { readImport } from '@shared/interchange/read-import'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { designBlock } from '@shared/stat-block/stat-block'
import { heron, VEHICLES } from './vehicles'

const RUNS = Number(process.env.FUZZ_RUNS ?? 300)
const WORDS =
  `0|1|25|1,500|999999999999|1/0|½|2.5|-|+|−| | | |.|,|;|:|(|)|/|\n| ft.|d|3d10|0d0| to hit|range |reach |Hit: | fire damage| into the wind| with the wind| if Bloodied| with 9 rowers| speed per | damage|Speed |Crew |Cargo |Cost |Pace | tons| gp| mph| miles per day|sails | hours a day| actions to load|requires | crew|s|x|{@b |{@hit |{@h}|}|<i>`.split(
    '|',
  )
const prose = fc.array(fc.constantFrom(...WORDS), { maxLength: 14, size: 'max' }).map((words) => words.join(''))

function expectSound(vehicles) {
  for (const { design } of readImport({ vehicle: vehicles }, 'fuzz.json').ships) {
    expect(Design.parse(JSON.parse(JSON.stringify(design)))).toEqual(design)
    expect(designBlock(design, BOOK_RULES).parts[0].name).toBe('Hull')
  }
}

function saying(text) {
  const part = { name: text, hp: text, hpNote: text, count: text, entries: [text], speed: [{ entries: [text] }] }
  const fields = { name: text, capCargo: text, pace: text, capCrew: text, dimensions: text, action: [text] }
  return [
    { ...fields, hull: part, movement: [part, { ...part, name: 'Oars' }], weapon: [part], actionStation: [part] },
    { name: 'Prose', trait: [{ entries: [text] }] },
  ]
}

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' ? Object.entries(value) : []
  return inner.flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])])
}

test('any prose gives a valid design', () => {
  fc.assert(
    fc.property(prose, (text) => expectSound(saying(text))),
    { numRuns: RUNS },
  )
})

test('a vehicle with any of its fields spoiled still gives a valid design', () => {
  const mods = {
    weapon: { mode: 'replaceArr', replace: { index: 0 }, items: [{ name: 'Net' }] },
    _: { mode: 'setProp', prop: 'hull.ac', value: 9 },
  }
  const copy = { name: 'Egret', _copy: { name: 'Heron', source: heron.source, _mod: mods } }
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    prose,
    fc.constantFrom(0, -1, 0.5, 1e9, { toString: 1 }, ' ', 'x'.repeat(20_001)),
  )
  const spoiled = fc.constantFrom(...VEHICLES, copy).chain((vehicle) =>
    fc.array(fc.tuple(fc.constantFrom(...pathsIn(vehicle)), junk), { minLength: 1, maxLength: 6 }).map((edits) => {
      const changed = structuredClone(vehicle)
      // Deepest first, so that each path still exists when its turn comes.
      for (const [path, value] of [...edits].sort(([a], [b]) => b.length - a.length)) {
        path.slice(0, -1).reduce((node, key) => node[key], changed)[path.at(-1)] = value
      }
      return JSON.parse(JSON.stringify(changed))
    }),
  )
  fc.assert(
    fc.property(spoiled, (vehicle) => expectSound([heron, vehicle])),
    { numRuns: RUNS },
  )
})

test('speeds written as prose are read back', () => {
  const feet = fc.integer({ min: 0, max: 9000 })
  fc.assert(
    fc.property(
      feet,
      feet,
      feet,
      fc.constantFrom(' ft.', 'ft', ' feet'),
      fc.constantFrom('; ', ', '),
      (speed, intoWind, withWind, unit, joint) => {
        const [plain, into, before] = [speed, intoWind, withWind].map((value) => value.toLocaleString('en-US') + unit)
        const text = [plain, `${into} while sailing into the wind`, `${before} with the wind`].join(joint)
        expect(readSpeed(text)).toMatchObject({ speed, intoWind, withWind })
      },
    ),
  )
})

test.each(['1', '1,', '5 ft. ', '1d6+', '{@b ', '<a ', ' (crew', 'half its ', 'range '])(
  'a long run of "%s" gives a valid design',
  (piece) => {
    expectSound(saying(piece.repeat(60_000 / piece.length)))
  },
)
