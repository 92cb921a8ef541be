import fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '@shared/basics/refusal'
import { checkedCampaign } from '@shared/campaign/integrity'
import { importOf } from '@shared/papers/interchange/found'
import { previewImport } from '@shared/papers/interchange/preview'
import { readSpeed } from '@shared/papers/interchange/prose/speed'
import { readImport } from '@shared/papers/interchange/read-import'
import { writeExport } from '@shared/papers/interchange/write-export'
import { savedForm } from '@shared/records/campaign'
import { Design } from '@shared/records/designs'
import { atSea, Game } from '../../support/table'
import { ACTORS } from './actors'
import { heron, homebrew, VEHICLES } from './vehicles'

const RUNS = Number(process.env.FUZZ_RUNS ?? 150)
const WORDS =
  `0|1|25|1,500|999999999999|1/0|½|2.5|-|+|−| | | |.|,|;|:|(|)|/|\n| ft.|d|3d10|0d0| to hit|range |reach |Hit: | fire damage| into the wind| with the wind| if Bloodied| with 9 rowers| speed per | damage|Speed |Crew |Cargo |Cost |Pace | tons| gp| mph| miles per day|sails | hours a day| actions to load|requires | crew|s|x|{@b |{@hit |{@h}|}|<i>|<p>|<li>|&nbsp;|[[/r |]]|@UUID[|AC | increases by | bonus to |hit points |%`.split(
    '|',
  )
const prose = fc.array(fc.constantFrom(...WORDS), { maxLength: 14, size: 'max' }).map((words) => words.join(''))

/** Whatever is read can be shown, imported and saved. */
function expectImportable(content) {
  const { ships, extras } = readImport(content, 'fuzz.json')
  const game = new Game()
  for (const ship of ships) {
    expect(Design.parse(JSON.parse(JSON.stringify(ship.design)))).toEqual(ship.design)
    expect(previewImport(game.state, ship).block.parts[0].name).toBe('Hull')
  }
  game.run('ships.import', JSON.parse(JSON.stringify(importOf([...ships, ...extras]))))
  checkedCampaign(savedForm(game.campaign), 'The campaign')
  return ships
}

function expectSound(vehicle, vehicleUpgrade = []) {
  expect(expectImportable({ vehicle, vehicleUpgrade })).toHaveLength(vehicle.length)
}

function actorSaying(text) {
  const system = {
    description: { value: text },
    hp: { max: 9, conditions: text },
    speed: { conditions: text },
    weaponType: 'siege',
  }
  const attributes = { speed: text, capacity: { creature: text, cargo: text } }
  return {
    name: text,
    type: 'vehicle',
    system: { attributes, details: { biography: { value: text } }, traits: { dimensions: text, di: { custom: text } } },
    items: ['weapon', 'equipment', 'feat', 'loot'].map((type) => ({ name: text, type, system })),
  }
}

function expectSoundProse(text) {
  expectSound(saying(text), [
    { name: text, cost: text, upgradeType: ['SHP:H'], entries: [text, { name: text, entries: [text] }] },
  ])
  expect(expectImportable(actorSaying(text))).toHaveLength(1)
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
  const inner = typeof value === 'object' ? Object.entries(value ?? {}) : []
  return inner.flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])])
}

test('any prose gives a valid design', () => {
  fc.assert(fc.property(prose, expectSoundProse), { numRuns: RUNS })
})

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  prose,
  fc.constantFrom(0, -1, 0.5, 1e9, 1e300, { toString: 1 }, ' ', 'x'.repeat(20_001)),
)

/** One of these with a few of its fields replaced, but for those that say what kind of file it is. */
function spoiled(things, kept = []) {
  return fc.constantFrom(...things).chain((thing) => {
    const paths = pathsIn(thing).filter((path) => !kept.includes(path.join('.')))
    return fc.array(fc.tuple(fc.constantFrom(...paths), junk), { minLength: 1, maxLength: 6 }).map((edits) => {
      const changed = structuredClone(thing)
      // Deepest first, so that each path still exists when its turn comes.
      for (const [path, value] of [...edits].sort(([a], [b]) => b.length - a.length)) {
        path.slice(0, -1).reduce((node, key) => node[key], changed)[path.at(-1)] = value
      }
      return JSON.parse(JSON.stringify(changed))
    })
  })
}

const ours = (format) => {
  const game = atSea('Keelboat').gull('mod.install', { mod: 'Glass Bottom', free: true, insist: true })
  return JSON.parse(writeExport(game.damage('Sails', 5).state, { format }, 0).text)
}

test('a vehicle or upgrade with any of its fields spoiled still comes in', () => {
  const mods = {
    weapon: { mode: 'replaceArr', replace: { index: 0 }, items: [{ name: 'Net' }] },
    _: { mode: 'setProp', prop: 'hull.ac', value: 9 },
  }
  const copy = { name: 'Egret', _copy: { name: 'Heron', source: heron.source, _mod: mods } }
  const vehicles = spoiled([...VEHICLES, copy, ours('5etools').vehicle[0]])
  fc.assert(
    fc.property(vehicles, spoiled(homebrew.vehicleUpgrade), (vehicle, upgrade) =>
      expectSound([heron, vehicle], [upgrade]),
    ),
    { numRuns: RUNS },
  )
})

test('an actor with any of its fields spoiled still comes in', () => {
  fc.assert(
    fc.property(spoiled([...ACTORS, ours('foundry')], ['type', 'system', 'data']), (actor) => {
      expect(expectImportable(actor)).toHaveLength(1)
    }),
    { numRuns: RUNS },
  )
})

test('a shared file with any of its fields spoiled comes in sound, or is refused by name', () => {
  fc.assert(
    fc.property(spoiled([ours('share'), ours('house-rules')]), (file) => {
      const read = attempt(() => readImport(file, 'fuzz.json'))
      if (read.ok) expectImportable(file)
      else expect(read.message).toMatch(/^fuzz\.json/)
    }),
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

test.each([
  '1',
  '1,',
  '5 ft. ',
  '1d6+',
  '{@b ',
  '<a ',
  ' (crew',
  'half its ',
  'range ',
  '[[',
  '@a[',
  '&a',
  'AC increases ',
])('a long run of "%s" gives a valid design', (piece) => {
  expectSoundProse(piece.repeat(60_000 / piece.length))
})
