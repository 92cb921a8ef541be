import { describe, expect, test } from 'vitest'
import { atSea } from '../support/table'
import { duel } from './battle'

const TOOLS = ['water vehicles', 'medicine']

/** Ada, at +2 in everything and proficient, holds the role; Bo is a character on deck with 20 HP. */
function withOfficer(role, { level = 1, foe = {}, ...more } = {}) {
  const abilities = { dex: 14, int: 14, wis: 14, cha: 14 }
  return duel({
    guns: [['24-pounder'], ['24-pounder']],
    foe: { distance: 50, arms: [{ weapon: 'swivel-gun' }], ...foe },
    ...more,
  })
    .gull('person.add', { name: 'Ada', role, level, abilities, proficiencies: TOOLS })
    .run('encounter.character', { name: 'Bo', hp: 20, attack: { toHit: 5, damage: '1d8', reach: 150 } })
    .start({ Gull: 20, Foe: 10, Bo: 5 })
}

const act = (action, more = {}) => ['fight.officer', { action, ...more }] as const

describe('the twelve', () => {
  test("Captain's Orders lets an ally attack out of turn, once", () => {
    const game = withOfficer('captain')
    expect(game.refusal('fight.attack', { who: 'Bo', target: 'Foe' })).toMatch(/not Bo's/)
    game.run(...act('captains-orders', { target: 'Bo' })).run('fight.attack', { who: 'Bo', target: 'Foe' })
    expect(game.refusal('fight.attack', { who: 'Bo', target: 'Foe' })).toMatch(/not Bo's/)
  })

  test("Rally is a reaction, and lasts to the end of the ally's next turn", () => {
    const game = withOfficer('captain')
      .run('fight.next')
      .run(...act('rally', { who: 'Gull', target: 'Bo' }))
    expect([game.run('fight.next').tags('Bo'), game.run('fight.next').tags('Bo')]).toEqual([['Rallied'], []])
  })

  test('Terrify spoils one roll, within 60 ft.', () => {
    expect(withOfficer('first-mate', { foe: { distance: 61 } }).refusal(...act('terrify', { target: 'Foe' }))).toMatch(
      /reaches 60 ft/,
    )
    const game = withOfficer('first-mate')
      .run(...act('terrify', { target: 'Foe' }))
      .run('fight.next')
    expect([game.run('fight.fire', { target: 'Gull' }).working, game.tags('Foe')]).toEqual([
      expect.stringContaining('Disadvantage: terrified'),
      [],
    ])
  })

  test('Weak Spot needs DC 15, and helps only the next attack', () => {
    expect(
      withOfficer('first-mate')
        .run(...act('weak-spot', { target: 'Foe', rolls: { check: [10] } }))
        .tags('Foe'),
    ).toEqual([])
    const game = withOfficer('first-mate').run(...act('weak-spot', { target: 'Foe', rolls: { check: [11] } }))
    expect(game.run('fight.fire', { target: 'Foe' }).working.match(/a weak spot/g)).toHaveLength(1)
  })

  test("Evasive Maneuvers lasts until the pilot's next turn", () => {
    const game = withOfficer('pilot')
      .run(...act('evasive-maneuvers', { rolls: { check: [11] } }))
      .run('fight.next')
    expect(game.run('fight.fire', { target: 'Gull' }).working).toContain('Disadvantage: evasive maneuvers')
    expect(game.nextRound().tags()).toEqual([])
  })

  test('Full Sail doubles her velocity for a round', () => {
    const game = withOfficer('pilot').run(...act('full-sail', { rolls: { check: [11] } }))
    expect(game.limits()).toEqual([30, 60])
    expect(game.run('fight.move').nextRound().who()).toMatchObject({ y: 60, velocity: 30 })
  })

  test.each([
    [1, '1d4+2', '1d6+2'],
    [5, '1d6+2', '2d6+2'],
    [10, '1d8+2', '3d6+2'],
    [15, '1d10+2', '4d6+2'],
  ])('at level %i, Order Repairs and Medical Miracle restore %s, and Emergency Repairs %s', (level, small, large) => {
    const bosun = withOfficer('bosun', { level }).damage('Hull', 220)
    expect(bosun.run(...act('order-repairs', { rolls: { restore: [4] } })).working).toContain(small)
    expect(bosun.run(...act('emergency-repairs', { rolls: { restore: [5] } })).working).toContain(large)
    expect(bosun.hp('Hull')).toBe(193)
    const surgeon = withOfficer('surgeon', { level }).run('fight.damage', { who: 'Bo', amount: 15 })
    expect(surgeon.run(...act('medical-miracle', { target: 'Bo', rolls: { restore: [3] } })).working).toContain(small)
    expect(surgeon.health('Bo')).toBe(10)
  })

  test('Emergency Repairs waits for half her hull, and repairs can save a sinking ship', () => {
    expect(
      withOfficer('bosun')
        .damage('Hull', 199)
        .refusal(...act('emergency-repairs')),
    ).toMatch(/at 50% HP or less/)
    const game = withOfficer('bosun').run('fight.damage', { amount: 400 })
    expect(game.tags()[0]).toMatch(/^Sinks in/)
    expect(game.run(...act('order-repairs')).tags()).toEqual([])
  })

  test('Careful Aim helps every cannon', () => {
    expect(
      withOfficer('master-gunner')
        .run(...act('careful-aim'))
        .run('fight.fire', { target: 'Foe' })
        .working.match(/careful aim/g),
    ).toHaveLength(2)
  })

  test.each([
    [9, 430],
    [8, 465],
  ])('Order Broadside rolls once, and on %i leaves her %i HP', (attack, hp) => {
    const game = withOfficer('master-gunner').run(
      ...act('order-broadside', { target: 'Foe', rolls: { attack: [attack], damage: [30, 40] } }),
    )
    expect([game.health(), game.working]).toEqual([hp, expect.stringContaining('Advantage: an ordered broadside')])
    expect(game.refusal('fight.fire', { target: 'Foe' })).toMatch(/has fired/)
  })

  test('Smelling Salts wakes someone who is down, at disadvantage while she sinks', () => {
    const game = withOfficer('surgeon')
    expect(game.refusal(...act('smelling-salts', { target: 'Bo' }))).toBe('Bo is not at 0 HP.')
    game.run('fight.damage', { who: 'Bo', amount: 30 }).run('fight.damage', { amount: 400 })
    game.run(...act('smelling-salts', { target: 'Bo', rolls: { check: [11] } }))
    expect([game.health('Bo'), game.working]).toEqual([1, expect.stringContaining('Disadvantage: she is sinking')])
  })

  test('Medical Miracle does nothing for the undead', () => {
    expect(
      withOfficer('surgeon')
        .set('Bo', { nature: 'unliving' })
        .refusal(...act('medical-miracle', { target: 'Bo' })),
    ).toMatch(/undead/)
  })
})

describe('rests', () => {
  const spent = () =>
    atSea('Brig', { stockOfficers: true })
      .gull('person.add', { name: 'Ada', role: 'bosun' })
      .damage('Hull', 100)
      .gull('officer.act', { action: 'order-repairs' })
      .gull('officer.act', { action: 'rally' })
  const left = (game) => [
    ...Object.values<{ spentActions: string[] }>(game.state.people)[0].spentActions,
    ...game.ship().crew.spentActions,
  ]

  test('a used action says which rest it needs', () => {
    expect(spent().refusal('officer.act', { ship: 'Gull', action: 'order-repairs' })).toBe(
      'Order Repairs has been used. It recharges when Ada has had a long rest.',
    )
  })

  test('a short rest brings back some, and a long rest or a new day all', () => {
    expect(left(spent().run('officer.rest', { rest: 'short' }))).toEqual(['order-repairs'])
    expect(left(spent().gull('officer.rest', { rest: 'long' }))).toEqual([])
    expect(left(spent().run('time.advance', { days: 1 }))).toEqual([])
  })
})

describe('the two calls', () => {
  const warship = () =>
    duel({ design: 'Warship', ship: { stockOfficers: true }, setting: { style: 'component' } }).start()

  test('of two Full Speed Aheads the higher counts, until her next turn ends', () => {
    const game = warship()
      .run('fight.full-speed', { rolls: { speed: [4] } })
      .run('fight.full-speed', { rolls: { speed: [2] } })
    expect([game.limits()[1], game.nextRound().limits()[1], game.nextRound().limits()[1]]).toEqual([70, 70, 50])
  })

  test('Fire at Will helps one attack of one weapon, and each officer has one action', () => {
    const game = warship().run('fight.fire-at-will', { weapon: 'Ballista 2' })
    expect(game.run('fight.fire', { target: 'Foe' }).working).toMatch(/Ballista 2:.*Advantage: fire at will/)
    expect([game.working.match(/fire at will/g).length, game.tags()]).toEqual([1, []])
    expect(game.run('fight.full-speed').run('fight.full-speed').refusal('fight.full-speed')).toMatch(
      /has already taken an action/,
    )
  })
})
