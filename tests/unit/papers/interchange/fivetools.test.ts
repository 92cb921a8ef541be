import { describe, expect, test } from 'vitest'
import { importAll } from '@shared/campaign/import-all'
import { findingsOf } from '@shared/papers/interchange/found'
import { readImport } from '@shared/papers/interchange/read-import'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { bookDesigns } from '@shared/ships/designs/book-designs'
import { Game } from '../../support/table'
import { cinderCart, comet, heron, homebrew, mothwing, stiltWalker } from './vehicles'

const read = (content) => readImport(content, 'boats.json')
const last = (content) => read(content).ships.at(-1)
const part = (ship, name) => ship.design.components.find((component) => component.name === name)
const flagged = (ship, kind) => findingsOf(ship, kind).map((finding) => finding.figure)

describe('a ship', () => {
  test('comes in with her components in stat-block order, one for each weapon', () => {
    const game = new Game().run('ships.import', { designs: [last(heron).design] })
    expect(game.figures('Heron').parts.map(({ name, kind, ac, maxHp }) => [name, kind, ac, maxHp])).toEqual([
      ['Hull', 'hull', 14, 220],
      ['Tiller', 'control', 15, 40],
      ['Sails', 'movement', 11, 90],
      ['Oars', 'movement', 12, 80],
      ['Ballista 1', 'weapon', 15, 50],
      ['Ballista 2', 'weapon', 15, 50],
      ['Ballista 3', 'weapon', 15, 50],
      ['Bronze Ram', 'ram', 19, 80],
    ])
    game.run('ship.damage', { ship: 'Heron', component: 'Sails', amount: 45 })
    expect(game.part('Sails', 'Heron').speed.now).toBe(20)
  })

  test('has her prose as figures, and keeps the prose', () => {
    const ship = last(heron)
    expect(part(ship, 'Sails').movement).toMatchObject({ speed: 40, intoWind: 25, withWind: 45, loss: 'halves' })
    expect(part(ship, 'Sails').text).toContain('HP 90 (they burn easily).')
    expect(part(ship, 'Oars').movement).toMatchObject({ speed: 25, loss: { feet: 5, perDamage: 20 } })
    expect(ship.design.actions).toEqual([
      { name: '', text: 'She acts twice.' },
      { name: 'Loose', text: 'Her ballistas shoot.' },
    ])
    expect(ship.design.immunities).toEqual(['poison', 'fire and cold while afloat'])
    expect(ship.design.silhouette).toBe('galley')
    expect(ship.findings).toContainEqual({
      kind: 'read',
      figure: 'Sails HP',
      outcome: '90',
      original: '90 (they burn easily)',
    })
  })

  test('links a weapon to ours only when it has the name and the damage', () => {
    const ours = bookDesigns(BOOK_RULES).find(({ id }) => id === 'keelboat')
    expect(part(last(heron), 'Ballista').attack).toEqual(part(ours, 'Ballista').attack)
    const heavy = last({ ...heron, weapon: [{ name: 'Ballista', entries: ['+6 to hit. Hit: 4d10 piercing damage.'] }] })
    expect(part(heavy, 'Ballista').attack).toMatchObject({ damage: '4d10', weaponId: null, actions: null })
  })

  test('with only a name has no invented figure', () => {
    const ship = last({ vehicle: [{ name: 'Rumour' }] })
    expect(ship.design).toMatchObject({
      crew: null,
      mph: null,
      cargoTons: null,
      components: [{ name: 'Hull', ac: null, hp: null }],
    })
    expect(flagged(ship, 'missing')).toEqual(expect.arrayContaining(['Hull AC', 'Hull HP', 'Crew', 'Pace', 'Speed']))
  })

  test('survives odd fields, each of which is flagged', () => {
    const weapon = [{ name: 'Guns', count: 1e9, entries: ['+4 to hit. Hit: 9999d6 fire damage.'] }]
    const ship = last({ ...heron, capCrew: -3, pace: 'brisk', hull: { ac: 14, hp: 1e12 }, weapon })
    expect(flagged(ship, 'odd').sort()).toEqual(['Crew', 'Gun', 'Gun damage', 'Guns count', 'Hull HP', 'Pace'])
    expect(ship.design).toMatchObject({ crew: null, mph: null, passengers: 6 })
    expect(part(ship, 'Gun').attack).toMatchObject({ toHit: 4, damage: null })
  })

  test('with more components than a design holds keeps the first 500', () => {
    const ship = last({
      ...comet,
      weapon: [
        { name: 'Guns', count: 400 },
        { name: 'Spikes', count: 400 },
      ],
    })
    expect(ship.design.components).toHaveLength(500)
    expect(flagged(ship, 'odd')).toEqual(['Spike', 'Movement', 'Particulars'])
  })

  test('takes crew, cargo, speed and price from prose when she has no fields for them', () => {
    const ship = last(comet)
    expect(ship.design).toMatchObject({ crew: 9, passengers: 21, cargoTons: 14, price: 3_200_000, mph: null })
    expect(part(ship, 'Movement')).toMatchObject({ hp: null, movement: { speed: 2500 } })
    expect(JSON.stringify(ship.design)).not.toContain('example.invalid')
  })

  test.each([
    [{ pace: '3 miles per hour (24 miles per day)' }, { mph: 3, hoursPerDay: 8 }],
    [{ trait: [{ name: 'Tiring', entries: ['She can be rowed for 10 hours a day.'] }] }, { hoursPerDay: 10 }],
    [{ capCargo: '500 lb.' }, { cargoTons: 0.25 }],
    [{ dimensions: ['90 ft. x 25 ft.'] }, { length: 90, beam: 25 }],
    [{ size: 'huge' }, { size: 'Huge' }],
  ])('reads %j', (fields, figures) => expect(last({ ...heron, ...fields }).design).toMatchObject(figures))
})

describe('other types of vehicle', () => {
  test('a spelljammer', () => {
    const ship = last(mothwing)
    expect(ship.design).toMatchObject({ mph: 5.5, price: 1_800_000 })
    expect(part(ship, 'Hull').threshold).toBeNull()
    expect(part(ship, 'Flight').movement).toMatchObject({ speed: 50, medium: 'space' })
    expect(part(ship, 'Ballista').attack).toMatchObject({ damage: '3d10', actions: 3, crew: 2 })
  })

  test('a war machine, whose cargo is in pounds', () => {
    const ship = last(cinderCart)
    expect(ship.design).toMatchObject({ cargoTons: 0.25, mph: 8, crew: 3, passengers: 2, silhouette: 'land-vehicle' })
    expect(part(ship, 'Hull')).toMatchObject({ ac: 21, hp: 70, threshold: 5, text: 'Mishap threshold 15.' })
    expect(ship.design.components.filter(({ name }) => name === 'Nail Thrower')).toHaveLength(2)
    expect(ship.design.actions[0].name).toBe('Swerve (reaction)')
  })

  test('a creature, whose attacks are its weapons', () => {
    const ship = last(stiltWalker)
    expect(part(ship, 'Hull')).toMatchObject({ ac: 16, hp: 45 })
    expect(part(ship, 'Kick').attack).toMatchObject({ toHit: 5, range: 10, damage: '1d8+3' })
    expect(ship.design.actions.map(({ name }) => name)).toEqual(['Crouch'])
  })
})

describe('a copy', () => {
  const copy = (_mod, more = {}) => ({
    name: 'Egret',
    source: 'T:Fens',
    _copy: { name: 'heron', source: 'T:Fens', _mod },
    ...more,
  })

  test('has the original’s figures under its own, with its changes made', () => {
    const mods = {
      weapon: [
        { mode: 'removeArr', names: 'Ballistas' },
        { mode: 'appendArr', items: { name: 'Net' } },
      ],
      '*': { mode: 'replaceTxt', replace: '\\bshe\\b', with: 'The egret', flags: 'i' },
      _: { mode: 'setProp', prop: 'hull.hp', value: 300 },
      control: 'remove',
    }
    const [egret, original] = read([copy(mods, { capCrew: 30 }), heron]).ships
    expect(egret.design).toMatchObject({ name: 'Egret', crew: 30, passengers: 6 })
    expect(egret.design.components.map(({ name }) => name)).toEqual(['Hull', 'Oars', 'Sails', 'Bronze Ram', 'Net'])
    expect(egret.design.actions[0].text).toBe('The egret acts twice.')
    expect([part(egret, 'Hull').hp, part(original, 'Hull').hp]).toEqual([300, 220])
  })

  test('of something absent, of itself, or by a pattern that could run for ever is flagged', () => {
    const runaway = copy({ action: { mode: 'replaceTxt', replace: '(a+)+$', with: '' } })
    for (const file of [[copy({})], [copy({}, { name: 'Heron' })], [heron, runaway]]) {
      expect(flagged(last(file), 'odd')).toEqual(['Copy'])
    }
  })

  test('that multiplies its text without end is refused', () => {
    const grow = { mode: 'replaceTxt', replace: 'e', with: 'e'.repeat(1000) }
    expect(() => read([heron, copy({ action: Array(9).fill(grow) })])).toThrow(/copied vehicles .* limit of 50 MB/)
  })
})

describe('a file', () => {
  test('gives the same ship however it is wrapped', () => {
    const { vehicleType: _type, ...old } = heron
    for (const file of [{ vehicle: [heron] }, { ship: [old] }, [heron], [{ vehicle: [heron] }], { vehicle: heron }]) {
      expect(read(file).ships).toEqual([{ ...last(heron), original: expect.any(String) }])
    }
  })

  test('is reported with what was taken and what was left', () => {
    const found = read(homebrew)
    const report = importAll(new Game().campaign, found)
    expect(found.ships[0].design.source).toBe('Boats of the Fens')
    expect(report).toMatch(/^Imported 5 ships and 2 modifications from a 5etools file\.\n {2}Heron: 8 components/)
    expect(report).toMatch(/Left out: 1 item\.$/)
  })

  test.each([
    [{ _meta: {}, spell: [{}, {}] }, /boats.json holds no vehicle to import. It has only 2 spells/],
    [null, /no vehicle/],
    [Array(1001).fill(comet), /1,001 vehicles, more than the limit of 1,000/],
    [
      Array(9).fill({ ...comet, weapon: [{ name: 'Guns', count: 400, entries: ['x'.repeat(19_000)] }] }),
      /limit of 50 MB/,
    ],
  ])('is refused with the cause (%#)', (file, cause) => expect(() => read(file)).toThrow(cause))
})
