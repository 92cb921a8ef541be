import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { findingsOf } from '@shared/papers/interchange/found'
import { mentionsIn } from '@shared/papers/interchange/prose/mentions'
import { readImport } from '@shared/papers/interchange/read-import'
import { importReport } from '@shared/papers/interchange/report'

const read = (file) => readImport(file, 'ships.json')
const first = (file) => read(file).ships[0]
const names = ({ design }) => design.components.map(({ name }) => name)
const odd = (ship) => findingsOf(ship, 'odd').map(({ figure, outcome }) => `${figure}: ${outcome}`)

const BOLT = '+6 to hit, range 120/480 ft., one target. Hit: 16 (3d10) piercing damage.'
const gun = (name, text = BOLT) => ({ name, ac: 15, hp: 50, entries: [text] })
const vehicle = (more = {}) => ({ name: 'Heron', vehicleType: 'SHIP', capCrew: 12, hull: { ac: 15, hp: 200 }, ...more })

const actor = (attributes = {}, biography = '', more = {}) => ({
  name: 'Skua',
  type: 'vehicle',
  system: {
    attributes: { ac: { flat: 15 }, hp: { value: 100, max: 100 }, ...attributes },
    details: { biography: { value: biography.replace(/.+/g, '<p>$&</p>') } },
  },
  ...more,
})
const siege = (name, more = {}) => ({
  name,
  type: 'weapon',
  system: { type: { value: 'siege' }, quantity: 1, description: { value: BOLT }, ...more },
})

describe('a count in brackets', () => {
  test('is a count, from either tool', () => {
    expect(names(first(vehicle({ weapon: [gun('Ballista (2)')] })))).toEqual(['Hull', 'Ballista', 'Ballista'])
    expect(names(first(actor({}, '', { items: [siege('Ballista (2)')] })))).toEqual(['Hull', 'Ballista', 'Ballista'])
  })

  test('is a number in a row of them', () => {
    expect(names(first(vehicle({ weapon: [gun('Ballista (1)'), gun('Ballista (2)')] })))).toHaveLength(3)
    expect(names(first(actor({}, '', { items: [siege('Ballista'), siege('Ballista (2)')] })))).toHaveLength(3)
  })
})

test("an object's attack is read from its pieces", () => {
  const attack = {
    type: 'attack',
    attackType: 'RW',
    attackEntries: ['{@hit 4} to hit, range 90/270 ft., one target.'],
    hitEntries: ['9 ({@damage 2d8}) piercing damage.'],
  }
  const raft = { name: 'Raft', vehicleType: 'OBJECT', actionEntries: [{ name: 'Darts', entries: [attack] }] }
  const expected = { toHit: 4, range: 90, longRange: 270, damage: '2d8', damageType: 'piercing' }
  expect(first(raft).design.components[1].attack).toMatchObject(expected)
})

test('"Ranged 150/600ft" is a range', () => {
  const ship = first(
    vehicle({ weapon: [gun('Bow', '+5 to hit, Ranged 150/600ft, one target. Hit (11) 2d10 Piercing')] }),
  )
  expect(ship.design.components[1].attack).toMatchObject({ range: 150, longRange: 600, damage: '2d10' })
  expect(odd(ship)).toEqual([])
})

test('only a plus or a minus is a sign', () => {
  const sails = { name: 'Sails', ac: 12, hp: 50, speed: [{ mode: 'water', entries: ['speed:30 ft.'] }] }
  expect(first(vehicle({ movement: [sails] })).design.components[1].movement.speed).toBe(30)
})

test("a bare capacity is no crew, and Foundry's cargo of 0 is no hold", () => {
  const ship = first(actor({ capacity: { creature: '30', cargo: 0 } }))
  expect(ship.design).toMatchObject({ crew: null, passengers: null, cargoTons: null })
  expect(odd(ship)).toEqual([expect.stringContaining('Creature capacity')])
})

test.each([
  ['a Foundry biography', actor({}, 'Speed: 2 1/2 mph'), 25],
  ['a 5etools pace', vehicle({ pace: 3 }), 30],
  ['sails with no speed', vehicle({ pace: 4, movement: [{ name: 'Sails', ac: 12, hp: 50 }] }), 40],
  ['a speed of her own', vehicle({ pace: 4, speed: 25 }), 25],
])('%s gives her a speed in a fight', (_, file, speed) => {
  expect(first(file).design.components.flatMap(({ movement }) => movement?.speed ?? [])).toEqual([speed])
})

test('a biography that only lists her stats leaves no trait', () => {
  expect(first(actor({}, 'Speed: 6 mph\nDamage Threshold: —\nCost: 7,000 GP')).design.traits).toEqual([])
})

test.each(['0.01', '0.01 ton', ' .01'])('a cargo of "%s" is a hold, and no trait', (capCargo) => {
  expect(first(vehicle({ capCargo })).design).toMatchObject({ cargoTons: 0.01, traits: [] })
})

describe('an actor of another game', () => {
  test.each([
    [{ _stats: { systemId: 'pf2e' } }, /is for Pathfinder 2e/],
    [{ flags: { core: { sourceId: 'Compendium.pf2e.vehicles.abc' } } }, /Pathfinder 2e/],
    [{ img: 'systems/sfrpg/icons/ship.webp' }, /Starfinder/],
    [{ _stats: { systemId: 'moth-ships' } }, /"moth-ships"/],
    [{ type: 'character', _stats: { systemId: 'swade' } }, /Savage Worlds/],
  ])('is refused by name: %j', (marks, cause) => expect(() => read(actor({}, '', marks))).toThrow(cause))

  test.each([
    { _stats: { systemId: 'sw5e' } },
    { _stats: { systemId: 'dnd5e' }, img: 'systems/pf2e/icons/ship.webp' },
    { flags: { core: { sourceId: 'Compendium.my-ships.boats.abc' } } },
  ])('is not one built on the fifth edition, or one that names no game: %j', (marks) => {
    expect(read(actor({}, '', marks)).ships).toHaveLength(1)
  })

  test('is left out of a mixed file, by name', () => {
    const { ships, left } = read([actor(), actor({}, '', { _stats: { systemId: 'pf2e' } })])
    expect([ships.length, left]).toEqual([1, ['1 actor for Pathfinder 2e (pf2e)']])
  })
})

describe('a ship that 5etools keeps as an item', () => {
  const cutter = { name: 'Cutter', type: 'SHP', value: 450_000, crew: 6, vehAc: 14, vehHp: 160, vehDmgThresh: 10 }

  test('is imported, though its numbers are text', () => {
    const item = { ...cutter, type: 'AIR|XDMG', value: '450000', vehHp: '160', vehSpeed: '3', capCargo: '0.01' }
    const ship = first({ item: [item] })
    expect(ship.design).toMatchObject({ crew: 6, mph: 3, cargoTons: 0.01, price: 450_000, traits: [] })
    expect(ship.design.components).toMatchObject([
      { ac: 14, hp: 160, threshold: 10 },
      { movement: { medium: 'air', speed: 30 } },
    ])
    expect(odd(ship)).toEqual([])
  })

  test('is left out if it repeats a vehicle, as are weapons and other items', () => {
    const item = [cutter, { ...cutter, name: 'heron' }, { ...cutter, type: 'SHPW' }, { name: 'Cart', type: 'VEH' }]
    const { ships, left } = read({ vehicle: [vehicle()], item })
    expect(ships.map(({ design }) => design.name)).toEqual(['Heron', 'Cutter'])
    expect(left).toEqual(['2 items', '1 item that repeats a vehicle'])
  })
})

describe('what reached no stat', () => {
  test.each([
    [
      { weapon: [gun('Bow', '+6 to hit, carries 90 paces. Hit: 16 (3d10) piercing damage.')] },
      'Bow: Kept as text, not as a stat: 90',
    ],
    [{ weapon: [gun('Bow', `${BOLT} It must make a DC 15 save.`)] }, 'Bow: Kept as text, not as a stat: 15'],
    [
      { trait: [{ name: 'Sting', entries: ['Melee Weapon Attack: as a spear.'] }] },
      'Sting: Kept as text, not as a stat: an attack',
    ],
    [{ shields: { points: 200 } }, 'Field "shields": Left out: 200'],
    [{ weapon: [{ ...gun('Bow'), reload: 3 }] }, 'Bow: Left out: 3'],
  ])('is flagged in a 5etools vehicle: %j', (more, flag) => expect(odd(first(vehicle(more)))).toEqual([flag]))

  test.each([
    [actor({ hp: { max: 100, shields: 350 } }), 'Field "attributes": Left out: 350'],
    [actor({}, 'Her bell rings 7 times.'), 'Description: Kept as text, not as a stat: 7'],
    [actor({ hp: { max: 100 } }, 'Her bell rings.\nHP: 120'), 'Description: Kept as text, not as a stat: 120'],
    [actor({}, '', { items: [siege('Bow', { uses: { max: '3' } })] }), 'Bow: Left out: 3'],
  ])('is flagged in a Foundry actor (%#)', (file, flag) => expect(odd(first(file))).toEqual([flag]))

  test('does not include the steps that add up to a stat', () => {
    const text = `${BOLT} It takes 2 actions to load it, and 1 action to fire it.`
    expect(odd(first(vehicle({ weapon: [gun('Bow', text)] })))).toEqual([])
  })

  test('is flagged in an upgrade', () => {
    const entries = ['The hull gains a +2 bonus to AC. It sheds light for 30 feet.']
    const [upgrade] = read({ vehicleUpgrade: [{ name: 'Glow', upgradeType: ['SHP:H'], entries }] }).extras
    expect(odd(upgrade)).toEqual(['Text: Kept as text, not as a stat: 30'])
  })

  test("is in the command line's default report", () => {
    const found = read(vehicle({ shields: 75 }))
    const launched = [{ name: 'Heron', design: found.ships[0].design }]
    expect(importReport(found, { launched, notes: [] })).toContain('Left out: 75 (from "shields: 75")')
  })

  test('is flagged wherever it is, whatever words are round it', () => {
    const words = fc.array(
      fc.constantFrom('range', 'speed', 'crew', 'AC', 'hit points', 'ft.', 'tons', 'gp', 'the', ','),
      { maxLength: 4 },
    )
    const places = [
      (text) => vehicle({ trait: [{ name: 'Note', entries: [text] }] }),
      (text) => vehicle({ weapon: [gun('Bow', text)] }),
      (text) => vehicle({ unheardOf: [{ deep: text }] }),
      (text) => actor({}, text),
      (text) => actor({ unheardOf: text }),
    ]
    fc.assert(
      fc.property(
        words,
        words,
        fc.integer({ min: 601, max: 999 }),
        fc.constantFrom(...places),
        (before, after, number, place) => {
          const ship = first(place([...before, number, ...after].join(' ')))
          const stats = JSON.stringify(ship.design, (key, value) => (key === 'text' ? undefined : value))
          expect(stats + JSON.stringify(findingsOf(ship, 'odd'))).toContain(String(number))
        },
      ),
    )
  })

  test('is found as a reader would count it', () => {
    const text = '16 (3d10 + 2), (11) 2d10, 600/2,400 ft., 2 1/2 mph, ½ ton, 5/20 ft., .5, 0'
    expect(mentionsIn(text).map(({ value }) => value)).toEqual(['3d10 + 2', '2d10', 600, 2400, 2.5, 0.5, 5, 20, 0.5])
  })
})
