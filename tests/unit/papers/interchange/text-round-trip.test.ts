import fc from 'fast-check'
import { extractText } from 'unpdf'
import { describe, expect, test } from 'vitest'
import { attempt } from '@shared/basics/refusal'
import { importOf } from '@shared/papers/interchange/found'
import { readStatBlocks } from '@shared/papers/interchange/text/read-text'
import { writeExport } from '@shared/papers/interchange/write-export'
import { DAMAGE_TYPES, FACINGS } from '@shared/records/designs'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { bookDesigns } from '@shared/ships/designs/book-designs'
import '../../support/pdf'
import { bytesOf, imported } from '../../support/printing'
import { atSea, Game, withEveryBook } from '../../support/table'

const numRuns = Number(process.env.FUZZ_RUNS ?? 60)

const homebrewery = async (game) => writeExport(game.state, { format: 'homebrewery' }, 0).text
async function copiedFromPdf(game) {
  const { text } = await extractText(new Uint8Array(await bytesOf(game, { layout: 'stat-block', secrets: true })))
  return text.join('\n')
}
const readBack = (text) => new Game().run('ships.import', importOf(readStatBlocks(text, 'Pasted text').ships))

/** What her stat block shows, but for the turns that a refit adds, and what she would be if she were whole. */
function statsOf(game) {
  const { name } = Object.values(game.state.ships)[0]
  const { kindLine, abilities, sections, vitals } = game.block(name)
  const { parts, pace, cargo } = game.figures(name)
  return {
    ...{ name, kindLine, abilities },
    pace: pace && [pace.mph, pace.bestMph, pace.milesPerDay],
    capacity: cargo.capacity,
    vitals: vitals.filter(({ key }) => key !== 'hold').map(({ value, note }) => [value, note]),
    defences: sections.filter(({ key }) => key === 'defences').map(({ text }) => text),
    parts: parts
      .map(({ name, kind, ac, hp, maxHp, threshold, sharesHull, movement, speed, attack }) => ({
        ...{ name, kind, ac, hp, maxHp, threshold, sharesHull, movement, speed },
        attack: attack && { ...attack, weaponId: null, actions: null, crew: null },
      }))
      .sort((a, b) => a.name.localeCompare(b.name)),
  }
}

const whole = (min, max) => fc.integer({ min, max })
const maybe = (value) => fc.option(value, { freq: 4 })

const played = fc
  .record({
    design: fc.constantFrom(...bookDesigns(BOOK_RULES).map(({ design }) => design.name)),
    mods: fc.array(fc.constantFrom(...Object.keys(BOOK_RULES.modifications)), { maxLength: 3 }),
    hits: fc.array(fc.tuple(fc.nat(), whole(20, 90)), { maxLength: 4 }),
    crew: maybe(whole(1, 90)),
  })
  .map(({ design, mods, hits, crew }) => {
    const game = withEveryBook(design, crew === null ? {} : { crew })
    for (const mod of mods) attempt(() => game.gull('mod.install', { mod, free: true, insist: true }))
    const { parts } = game.figures()
    for (const [place, amount] of hits) attempt(() => game.damage(parts[place % parts.length].id, amount))
    return game
  })

const defence = { ac: maybe(whole(1, 30)), hp: maybe(whole(1, 5000)), threshold: maybe(whole(1, 40)) }
const attack = fc.record({
  toHit: whole(-3, 15),
  range: whole(5, 1500),
  longRange: maybe(whole(1501, 9000)),
  minimumRange: maybe(whole(1, 4)),
  damage: fc.constantFrom('3d10', '1d4+2', '12d6-1', '7'),
  damageType: maybe(fc.constantFrom(...DAMAGE_TYPES)),
  facing: fc.constantFrom(...FACINGS),
})
const movement = fc.record({
  means: fc.constant('sails'),
  medium: fc.constantFrom('water', 'air'),
  speed: whole(5, 1200),
  intoWind: maybe(whole(0, 50)),
  withWind: maybe(whole(5, 90)),
  loss: maybe(fc.oneof(fc.constant('halves'), fc.record({ feet: whole(1, 20), perDamage: whole(1, 50) }))),
  steers: fc.boolean(),
})
const part = fc.oneof(
  fc.record({
    ...defence,
    kind: fc.constant('weapon'),
    name: fc.constantFrom('Dart Rack', '9-Pounder', 'Old Meg'),
    attack,
  }),
  fc.record({ ...defence, kind: fc.constant('movement'), name: fc.constantFrom('Sails', 'Topsail'), movement }),
  fc.record({ ...defence, kind: fc.constant('control'), name: fc.constant('Whipstaff') }),
  fc.record({ ...defence, kind: fc.constant('ram'), name: fc.constant('Beak') }),
  fc.record({ ...defence, kind: fc.constant('other'), name: fc.constant('Crane') }),
)
const invented = fc
  .record({
    name: fc.constantFrom('Gull', 'St. Elmo’s Fire', 'HMS OTTER', 'Wren & Co'),
    length: whole(5, 1200),
    beam: maybe(whole(2, 4)),
    draft: maybe(whole(1, 30)),
    crew: maybe(whole(1, 2000)),
    passengers: maybe(whole(0, 2000)),
    cargoTons: maybe(whole(1, 8000).map((quarters) => quarters / 4)),
    mph: maybe(whole(1, 40).map((halves) => halves / 2)),
    hoursPerDay: fc.constantFrom(8, 24),
    abilities: fc.record({ str: maybe(whole(0, 30)), con: maybe(whole(0, 30)), cha: maybe(whole(0, 30)) }),
    immunities: fc.subarray([...DAMAGE_TYPES]),
    resistances: fc.subarray(['cold', 'fire', 'piercing from arrows']),
    conditionImmunities: fc.subarray(['charmed', 'prone']),
    components: fc
      .tuple(
        fc.record({ ...defence, kind: fc.constant('hull'), name: fc.constant('Hull') }),
        fc.array(part, { maxLength: 6 }),
      )
      .map(([hull, parts]) => [hull, ...parts].map((each, place) => ({ ...each, id: `p${place}` }))),
  })
  .map(imported)

describe.each([
  ['our Homebrewery export', homebrewery],
  ['text copied from our stat-block PDF', copiedFromPdf],
])('%s comes back to the same stats', (_, textOf) => {
  const comesBack = async (game) => {
    const text = await textOf(game)
    expect(statsOf(readBack(text)), text).toEqual(statsOf(game))
  }

  test('for a ship that is refitted, damaged or short of crew', () =>
    fc.assert(fc.asyncProperty(played, comesBack), { numRuns }))
  test('for a design of our own', () => fc.assert(fc.asyncProperty(invented, comesBack), { numRuns }))

  test('with her traits, actions and notes, and for a whole fleet', async () => {
    const words = {
      traits: [{ name: 'Lucky', text: 'She is hard to sink.' }],
      actions: [{ name: 'Dash', text: 'She moves twice.' }],
    }
    const game = imported(words)
      .gull('ship.note', { notes: 'Won at cards.' })
      .run('ship.add', { name: 'Tern', design: 'Galley' })
    const back = readBack(await textOf(game))
    expect(back.ship()).toMatchObject({ design: words, notes: 'Won at cards.' })
    const shown = (each) => each.block('Tern').parts.map(({ id: _id, ...part }) => part)
    expect(shown(back)).toEqual(shown(game))
  })
})

test('marks in a name come back from Homebrewery as they were typed', async () => {
  const name = '<b>Wren</b> & {{Co}} *2* | [x](y)'
  expect(statsOf(readBack(await homebrewery(imported({ name })))).name).toBe(name)
})

test("the secret on a GM's copy comes back as a secret", async () => {
  const secret = 'Her papers are forged.\nHit Points 3 is all that the real one has.'
  const back = readBack(await copiedFromPdf(atSea('Cog').gull('ship.note', { secret }))).ship()
  expect(back.secret.replace(/\s/g, ' ')).toBe(secret.replace('\n', ' '))
  expect(JSON.stringify({ ...back, secret: '' })).not.toMatch(/forged|real one/)
})

test('the wording of the first release is still read', async () => {
  const game = atSea('Warship', { crew: 31 })
  const text = await homebrewery(game)
  const old = text
    .replace('31 (needs 40); room for 60 passengers', '31 of 40 (60 passengers)')
    .replace('When she crashes into something', 'When she strikes')
    .replace('this part takes the damage', 'it takes the crash')
  expect(old).toMatch(/31 of 40[^]*When she strikes.*takes the crash/)
  expect(readBack(old).state.ships).toEqual(readBack(text).state.ships)
})
