import { describe, expect, test } from 'vitest'
import { recognise } from '../../../../src-main/files/importing/recognise'
import { findingsOf, importOf } from '@shared/papers/interchange/found'
import { plainField } from '@shared/papers/interchange/foundry/text'
import { Notes } from '@shared/papers/interchange/notes'
import { readImport } from '@shared/papers/interchange/read-import'
import { Game } from '../../support/table'
import { ACTORS, bittern, coot, dabchick } from './actors'

const one = (actor) => readImport(actor, 'actor.json').ships[0]
const imported = (actor) => new Game().run('ships.import', importOf([one(actor)]))
const part = (ship, name) => ship.design.components.find((component) => component.name === name)
const flagged = (ship, kind) => findingsOf(ship, kind).map((finding) => finding.figure)

describe('the old layout', () => {
  test('gives her figures and components', () => {
    const ship = one(bittern)
    expect(ship.design).toMatchObject({
      crew: 24,
      passengers: 6,
      cargoTons: 12,
      mph: 4,
      hoursPerDay: 8,
      length: 70,
      beam: 15,
    })
    expect(ship.design.immunities).toEqual(['poison', 'marsh gas', 'leeches'])
    expect(ship.design.actions[0].text).toBe('1 action with 2 crew, 2 actions with 6 crew, 3 actions with 12 crew.')
    expect(part(ship, 'Sails').movement).toMatchObject({ speed: 40, intoWind: 10, loss: { feet: 10, perDamage: 25 } })
    expect(part(ship, 'Ballista').attack).toMatchObject({ toHit: 6, damage: '3d10', weaponId: 'ballista' })
    expect(part(ship, 'Thunder Tube')).toMatchObject({
      attack: { damage: null },
      text: 'Damage as written: 1d6*10 thunder.',
    })
    expect(flagged(ship, 'odd')).toEqual(['Thunder Tube damage', 'Thunder Tube', 'Ballistas'])
    expect(ship.design.actionCrew).toHaveLength(3)
  })

  test('brings her damage, cargo, coin and passengers, and a full crew', () => {
    const game = imported(bittern)
    expect(game.figures('Bittern').parts.map(({ name, kind, ac, hp, maxHp }) => [name, kind, ac, hp, maxHp])).toEqual([
      ['Hull', 'hull', 14, 180, 220],
      ['Tiller', 'control', 15, 40, 40],
      ['Sails', 'movement', 11, 60, 90],
      ['Ballista 1', 'weapon', 15, 50, 50],
      ['Ballista 2', 'weapon', 15, 50, 50],
      ['Thunder Tube', 'weapon', null, null, null],
    ])
    expect(game.ship('Bittern').stores).toMatchObject([
      { name: 'Smoked Eels', quantity: 30, lb: 2, cost: 1500 },
      { quantity: 5, lb: 3 },
    ])
    expect(game.chest('Bittern')).toBe(3084)
    expect(game.ship('Bittern').crew).toMatchObject({ hands: 24, passengers: 3 })
  })

  test('keeps a secret block from the players, and no markup or address at all', () => {
    const game = imported(bittern)
    expect(game.ship('Bittern').secret).toBe('Her keel is rotten.')
    expect(game.ship('Bittern').design.traits.at(-1)).toEqual({ name: 'Description', text: 'Built at Eel Pie.' })
    expect(JSON.stringify([game.state.designs, game.block('Bittern').sections])).not.toMatch(/rotten|peek|invalid|<p/)
  })
})

test('the middle layout, with figures only in her biography', () => {
  const ship = one(coot)
  expect(ship.design).toMatchObject({ crew: 2, passengers: 3, cargoTons: 0.5, mph: 5, price: 240_000, source: 'Fens' })
  expect(part(ship, 'Hull')).toMatchObject({ ac: 13, hp: 80 })
  expect(part(ship, 'Swivel').attack).toMatchObject({
    toHit: 4,
    range: 100,
    longRange: 300,
    damage: '2d8-1',
    damageType: 'fire',
  })
  expect(ship.damage).toEqual({})
  expect(ship.findings).toContainEqual({
    kind: 'read',
    figure: 'Price',
    outcome: '2,400 gp',
    original: 'Cost: 2,400 GP',
  })
})

test('the layout of dnd5e 5.2', () => {
  const ship = one(dabchick)
  expect(ship.design).toMatchObject({
    crew: 3,
    passengers: 4,
    cargoTons: 0.25,
    mph: 6,
    hoursPerDay: 10,
    price: 900_000,
    length: 30,
  })
  expect(part(ship, 'Flight').movement).toMatchObject({ speed: 50, medium: 'air' })
  expect(part(ship, 'Beak').attack).toMatchObject({ toHit: 8, range: 5, damage: '2d6' })
  expect(ship.design.actions[0].name).toBe('Dive (reaction)')
  expect(imported(dabchick).ship('Dabchick')).toMatchObject({
    crew: { quality: 7, passengers: 1 },
    stores: [{ lb: 5, quantity: 4 }],
  })
})

test('an actor with only a name has no invented figure', () => {
  const ship = one({
    name: 'Rumour',
    type: 'vehicle',
    system: { attributes: { ac: { value: 0 }, hp: { value: 0, max: 0 } } },
  })
  expect(ship.design).toMatchObject({ crew: null, mph: null, cargoTons: null, components: [{ ac: null, hp: null }] })
  expect(flagged(ship, 'missing')).toEqual(expect.arrayContaining(['Hull AC', 'Hull HP', 'Crew', 'Pace', 'Speed']))
})

test.each([
  ['Hull AC', { ac: { flat: 'stout' } }],
  ['Hull current HP', { hp: { max: 120, value: 'most' } }],
  ['Cargo', { capacity: { cargo: { value: 3, units: 'firkins' } } }],
  ['Pace', { travel: { speeds: { air: '@wind * 2' } } }],
  ['Hours a day', { travel: { speeds: { air: '6' }, time: 30 } }],
  ['Price', { price: { value: -5 } }],
  ['Crew quality', { quality: { value: [4] } }],
  ['Flight speed', { movement: { fly: {} } }],
])('one bad field never hides an actor: she comes in, and %s is flagged', (figure, spoiled) => {
  const actor = {
    ...dabchick,
    system: { ...dabchick.system, attributes: { ...dabchick.system.attributes, ...spoiled } },
  }
  expect(flagged(one(actor), 'odd')).toEqual([figure])
  expect(imported(actor).part('Beak', 'Dabchick').attack.damage).toBe('2d6')
})

describe('a file', () => {
  const found = async (text) => (await recognise(Buffer.from(text), 'boats.db')).found
  const names = async (text) => (await found(text)).ships.map(({ design }) => design.name)
  const pack = (...lines) => lines.map((line) => JSON.stringify(line)).join('\n')

  test('gives the same ships as an array, an adventure or a pack', async () => {
    const alone = ACTORS.map(one)
    const texts = [JSON.stringify(ACTORS, null, 2), JSON.stringify({ actors: ACTORS }), pack(...ACTORS)]
    for (const text of [...texts, `\r\n${pack(...ACTORS).replaceAll('\n', '\r\n\r\n')}\r\n`])
      expect((await found(text)).ships).toEqual(alone)
  })

  test('that is a pack keeps only the last word on each actor', async () => {
    const text = pack(bittern, coot, { ...bittern, name: 'Boom' }, { _id: coot._id, $$deleted: true })
    expect(await names(text)).toEqual(['Boom'])
  })

  test('loses only the line that is broken, and takes the rest', async () => {
    const text = `${pack(coot).slice(0, 90)}\n${pack(bittern, { name: 'Bosun', type: 'npc', system: {} })}`
    expect(await names(text)).toEqual(['Bittern'])
    expect((await found(text)).left).toEqual(['line 1, which is not valid JSON'])
  })

  test.each([
    [
      pack({ name: 'Rope', type: 'loot', system: {} }),
      /no vehicle or character. Harbormaster cannot import the type "loot"/,
    ],
    ['{"a"\n'.repeat(50), /Line 11 of boats.db is not valid JSON/],
    ['{"a":1}\n'.repeat(100_001), /limit of 100,000 lines/],
  ])('is refused with the cause (%#)', (text, cause) => expect(names(text)).rejects.toThrow(cause))
})

test.each([
  ['<p>Salt &amp; tar&nbsp;&lt;3</p><p title="a > b">Oakum<br>Pitch', 'Salt & tar <3\nOakum\nPitch'],
  ['<table><tr><th>d4<th>Wind<tr><td>1<td>Fair</table><ol><li>One<li></ol>', 'd4 | Wind\n1 | Fair\n• One'],
  ['<style>p{}</style><!-- <b>no</b> --><a href="https://example.invalid">chart</a>', 'chart'],
  ['@UUID[Actor.abcdefgh12345678]{the mate} is &amp;Reference[condition=prone]', 'the mate is prone'],
  [
    '[[/damage 2d6 type=fire average=true]] damage, [[/r 1d4 # splinters]], [[/item abcdefgh12345678]]{bite}',
    '2d6 fire damage, 1d4, bite',
  ],
  [`Top${'<div>'.repeat(200_000)}Bottom`, 'Top'],
])('the plain text of a description (%#)', (html, text) => expect(plainField('Text', html, [], new Notes())).toBe(text))
