import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { attempt } from '@shared/basics/refusal'
import { asModified } from '@shared/papers/interchange/as-modified'
import { findingsOf, importOf } from '@shared/papers/interchange/found'
import { readImport } from '@shared/papers/interchange/read-import'
import { writeExport } from '@shared/papers/interchange/write-export'
import { DAMAGE_TYPES, Design, FACINGS, MEANS, MEDIA, SILHOUETTES, SIZES } from '@shared/records/designs'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { bookDesigns } from '@shared/ships/designs/book-designs'
import { atSea, Game, withEveryBook } from '../../support/table'
import { modificationsOnOffer } from '@shared/ships/modifications/catalogue'

const numRuns = Number(process.env.FUZZ_RUNS ?? 100)

const exported = (game, format) => JSON.parse(writeExport(game.state, { format }, 0).text)
const imported = (file) => new Game().run('ships.import', importOf(readImport(file, 'ship.json').ships))
const theShip = (game) => Object.values(game.state.ships)[0]

/** As a tool that keeps no flags would pass it on. */
const withoutFlags = (file) =>
  JSON.parse(JSON.stringify(file, (key, value) => (key === 'flags' || key === 'foundryFlags' ? undefined : value)))

/** All of her but the ids. */
function everyFigure(game) {
  const { components, ...design } = asModified(theShip(game), game.rules)
  return { ...design, components: components.map(({ id: _id, ...part }) => part) }
}

/** What the other tool shows of her. */
function shownFigures(game) {
  const { design, name } = theShip(game)
  const { parts, pace, cargo } = game.figures(name)
  const { crew, passengers, price, length, beam, abilities, immunities, conditionImmunities, shortHanded } = design
  return {
    ...{ name, crew, passengers, price, length, beam, abilities, immunities, conditionImmunities, shortHanded },
    pace: [pace.mph, pace.milesPerDay],
    capacity: cargo.capacity,
    parts: parts.map(({ name, kind, ac, maxHp, threshold, sharesHull, movement, attack }) => ({
      ...{ name, kind, ac, maxHp, threshold, sharesHull, movement },
      attack: attack && { ...attack, weaponId: null },
    })),
  }
}

const MODS = modificationsOnOffer(atSea('Cog').state, atSea('Cog').rules).map(({ id }) => id)

/** With whichever of these she can take. */
function refitted(game, mods) {
  const { id, name } = theShip(game)
  const weapon = game.figures(name).parts.findLast(({ kind }) => kind === 'weapon')?.id
  for (const mod of mods) attempt(() => game.run('mod.install', { ship: id, mod, weapon, free: true, insist: true }))
  return game
}

const mods = fc.array(fc.constantFrom(...MODS), { maxLength: 8, size: 'max' })
const maybe = (value) => fc.option(value, { freq: 3 })
const whole = (min, max) => fc.integer({ min, max })
const measure = whole(0, 90_000).map((value) => value / 64)
const PIECES = `Gull|Hull|Helm|Ram|Sails|Ballistas|Actions|2 |(3)| x2|(1 crew)|Control: |<b>|</p>|<|&|&amp;|{@b x}|{{|}|[[/r 1d4]]|@UUID[a]|.|:|;| |"|é|船|Speed 30 ft.|Crew 9|+4 to hit|Hit: 2d6 fire damage`
const text = fc.array(fc.constantFrom(...PIECES.split('|'), '\n'), { maxLength: 4 }).map((words) => words.join(''))
const name = text.filter((words) => words.trim())
const passages = fc.array(fc.record({ name: text, text }), { maxLength: 2 })
const defence = { ac: maybe(whole(0, 30)), hp: maybe(whole(1, 5000)), threshold: maybe(whole(1, 30)), text }
const movement = fc.record({
  means: fc.constantFrom(...MEANS),
  medium: fc.constantFrom(...MEDIA),
  speed: maybe(whole(0, 3000)),
  intoWind: maybe(whole(0, 60)),
  withWind: maybe(whole(0, 90)),
  loss: fc.constantFrom(null, 'halves', { feet: 5, perDamage: 20 }),
  rowers: fc.array(fc.record({ rowers: whole(0, 80), speed: whole(0, 30) }), { maxLength: 2 }),
  steers: fc.boolean(),
})
const attack = fc.record({
  toHit: maybe(whole(-5, 15)),
  range: maybe(whole(0, 2000)),
  longRange: maybe(whole(0, 9000)),
  minimumRange: maybe(whole(0, 60)),
  damage: fc.constantFrom(null, '3d10', '2d6+1d4-1', '12'),
  damageType: maybe(fc.constantFrom(...DAMAGE_TYPES)),
  actions: maybe(whole(1, 5)),
  crew: maybe(whole(0, 5)),
  facing: fc.constantFrom(...FACINGS),
})
const part = (kind, more = {}) => fc.record({ kind: fc.constant(kind), name, ...defence, ...more })
const anyPart = fc.oneof(
  part('hull', { sharesHull: fc.constant(true) }),
  part('control'),
  part('movement', { movement }),
  part('weapon', { attack }),
  part('ram'),
  part('other'),
)
const design = fc.record({
  name,
  source: text,
  silhouette: fc.constantFrom(...SILHOUETTES),
  size: maybe(fc.constantFrom(...SIZES)),
  ...Object.fromEntries(['length', 'beam', 'draft', 'cargoTons', 'mph'].map((key) => [key, maybe(measure)])),
  ...Object.fromEntries(['crew', 'passengers', 'price'].map((key) => [key, maybe(whole(0, 200_000))])),
  hoursPerDay: fc.constantFrom(24, 8, 7.5),
  paceLoss: fc.constantFrom('by-steps', 'with-speed'),
  shortHanded: fc.constantFrom('speed-and-weapons', 'weapons', 'nothing'),
  abilities: fc.record({ str: maybe(whole(0, 30)), dex: maybe(whole(0, 30)) }),
  resistances: fc.array(fc.oneof(name, fc.constantFrom(...DAMAGE_TYPES)), { maxLength: 3 }),
  conditionImmunities: fc.array(name, { maxLength: 2 }),
  traits: passages,
  actions: passages,
  components: fc
    .tuple(part('hull'), fc.array(fc.tuple(anyPart, whole(1, 2)), { maxLength: 6 }))
    .map(([hull, others]) =>
      [hull, ...others.flatMap(([one, count]) => Array(count).fill(one))].map((one, id) => ({ ...one, id: `c${id}` })),
    ),
})

describe.each(['5etools', 'foundry'])('our own %s export', (format) => {
  test.each(bookDesigns(BOOK_RULES).map(({ design }) => design.name))(
    'of a refitted %s imports back the same',
    (name) => {
      const property = fc.property(mods, (chosen) => {
        const game = refitted(withEveryBook(name), chosen)
        const file = exported(game, format)
        expect(everyFigure(imported(file))).toEqual(everyFigure(game))
        expect(shownFigures(imported(withoutFlags(file)))).toEqual(shownFigures(game))
        // Without its flags, a file gives her draft and handling only as text.
        const odd = findingsOf(readImport(withoutFlags(file), 'ship.json').ships[0], 'odd')
        expect(odd.filter(({ outcome }) => !outcome.startsWith('Kept as text'))).toEqual([])
      })
      fc.assert(property, { numRuns: numRuns / 20, examples: [[[]], [MODS]] })
    },
  )

  test('of a design whose hull has another name gives her a Hull, and keeps the part that had that name', () => {
    const components = [
      { id: 'a', kind: 'hull', name: 'Keel', hp: 90 },
      { id: 'b', kind: 'other', name: 'Hull', hp: 5 },
    ]
    const designs = [Design.parse({ name: 'Gull', components })]
    const { parts } = imported(JSON.parse(writeExport(new Game().state, { format, designs }, 0).text)).figures()
    expect(parts.map(({ name, hp }) => [name, hp])).toEqual([
      ['Hull', 90],
      ['Hull 2', 5],
    ])
  })

  test('has refits to carry', () => {
    const game = refitted(atSea('Galleon'), MODS)
    expect(theShip(game).fittings).toHaveLength(MODS.length - 1)
    expect(imported(withoutFlags(exported(game, format))).part('Glass Bottom')).toMatchObject({
      ac: 13,
      sharesHull: true,
    })
  })

  test('of any design imports back the same', () => {
    const property = fc.property(design, mods, (given, chosen) => {
      const game = refitted(new Game().run('ships.import', { designs: [given] }), chosen)
      expect(everyFigure(imported(exported(game, format)))).toEqual(everyFigure(game))
    })
    fc.assert(property, { numRuns })
  })
})

test('a figure edited in the other tool outranks what we wrote', () => {
  const game = atSea('Galleon')
  const brew = exported(game, '5etools')
  Object.assign(brew.vehicle[0], { name: 'Tern', capCrew: 9, weapon: [{ name: 'Net', entries: [] }] }).hull.hp = 77
  const actor = Object.assign(exported(game, 'foundry'), { name: 'Tern' })
  Object.assign(actor.system, { crew: { max: 9 } }).attributes.hp = { max: 77 }
  actor.items.push({ name: 'Net', type: 'weapon', system: { type: { value: 'siege' } } })
  for (const back of [brew, actor].map(imported)) {
    expect(back.ship('Tern').design).toMatchObject({ crew: 9, paceLoss: 'with-speed', silhouette: 'galleon' })
    expect(back.figures('Tern').parts.map(({ name }) => name)).toEqual(['Hull', 'Sails', 'Net'])
    expect(back.hp('Hull', 'Tern')).toBe(77)
  }
})

test('a Foundry actor carries her damage, hold and crew quality there and back', () => {
  const game = atSea('Warship').damage('Hull', 100).damage('Ballista 2', 20).gull('crew.set', { quality: -2 })
  game.gull('store.buy', { item: 'Raw Repair Material', quantity: 20, free: true })
  const back = imported(exported(game, 'foundry'))
  expect(back.figures().parts.map(({ hp }) => hp)).toEqual(game.figures().parts.map(({ hp }) => hp))
  expect(back.ship()).toMatchObject({
    crew: { quality: -2 },
    stores: [{ itemId: 'raw-repair-material', quantity: 20 }],
  })
})

test('a hold that modifications have filled comes back from Foundry as no room, and not as unknown', () => {
  const game = refitted(atSea('Keelboat'), ['larger-sails'])
  const file = exported(game, 'foundry')
  expect([game, imported(file), imported(withoutFlags(file))].map((one) => shownFigures(one).capacity)).toEqual([
    0, 0, 0,
  ])
})

test.each(['5etools', 'foundry'])('sails that ignore the wind come back from %s by their words alone', (format) => {
  const game = refitted(withEveryBook('Sailing Ship').run('procedure.set', { procedure: 'upgrades', on: true }), [
    'Ever-Full Sails',
  ])
  const { parts } = imported(withoutFlags(exported(game, format))).figures()
  expect(parts.find(({ name }) => name === 'Sails').movement).toMatchObject({ speed: 60, ignoresWind: true })
})
