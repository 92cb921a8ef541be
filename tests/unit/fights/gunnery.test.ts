import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { stockOf } from '@shared/ships/cargo/hold'
import { duel } from './battle'

const officers = { stockOfficers: true }
const cannon = (more = {}) => duel({ ship: officers, guns: [['24-pounder']], ...more }).start()
const fire = (attack, damage = [], more = {}) => ({ target: 'Foe', rolls: { attack, damage }, ...more })

describe('an attack', () => {
  test('shows its arithmetic', () => {
    const game = cannon().run('fight.fire', fire([9], [33]))
    expect(game.lastLine.summary).toBe("Gull fired 24-Pounder at Foe's Hull: a hit, for 33 damage.")
    expect(game.working).toContain('24-Pounder: 9 +6 is 15 against AC 15, a hit.')
    expect(game.working).toContain('Hull: 500 − 33 leaves 467 of 500 HP.')
  })

  test('doubles its dice on a 20, misses on a 1, and does nothing below the threshold', () => {
    expect(
      cannon()
        .run('fight.fire', fire([20], [110]))
        .health(),
    ).toBe(390)
    const sure = duel({ guns: [['24-pounder']] })
      .run('rule.set', { rule: 'encounters.gunnery.hands.ac', value: 0 })
      .start()
    expect(sure.run('fight.fire', fire([1], [], { component: 'crew' })).lastLine.summary).toMatch(/a miss/)
    expect(
      cannon()
        .run('fight.fire', fire([15], [14]))
        .health(),
    ).toBe(500)
  })

  test.each([
    [{ foe: { distance: 501 } }, {}, 'Disadvantage: long range'],
    [{}, { component: 'Sails' }, 'Disadvantage: not aimed at the hull'],
    [{ ship: {} }, {}, 'Disadvantage: no officer directs the guns'],
    [{ foe: { distance: 501 } }, { edge: 'advantage' }, "Advantage: the GM's call"],
  ])('gives its reasons: %j %j', (setup, order, reason) => {
    expect(cannon(setup).run('fight.fire', { target: 'Foe', ...order }).working).toContain(reason)
  })

  test.each([
    [{ foe: { distance: 2001 } }, '24-Pounder reaches only 2,000 ft.'],
    [{ foe: { bearing: 'W' } }, '24-Pounder cannot aim to port.'],
    [{ guns: [['mangonel']], foe: { distance: 50 } }, 'Mangonel cannot hit within 60 ft.'],
    [{ setting: { weather: { sky: 'fog' } }, foe: { distance: 400 } }, 'Gull can see only 300 ft.'],
  ])('is refused with the cause, and can be overruled: %j', (setup, cause) => {
    const game = cannon(setup)
    expect(game.refusal('fight.fire', { target: 'Foe' })).toContain(cause)
    expect(game.run('fight.fire', fire([19], [30], { overrule: true })).health()).toBe(470)
  })

  test('without a map, the GM says which side bears', () => {
    const game = cannon({
      setting: { hasMap: false },
      guns: [['24-pounder'], ['18-pounder', 'port']],
      foe: { bearing: 'N' },
    })
    expect(game.run('fight.fire', { target: 'Foe', side: 'port' }).lastLine.summary).toMatch(/fired 18-Pounder/)
  })

  test("the pilot's skill can give her AC", () => {
    const game = duel({ foe: { arms: [{ weapon: 'swivel-gun' }] } })
      .gull('person.add', {
        name: 'Ada',
        role: 'pilot',
        level: 9,
        abilities: { dex: 20 },
        proficiencies: ['water vehicles'],
      })
      .run('rule.set', { rule: 'encounters.velocity.pilotAc.isOn', value: true })
    expect(game.start({ Foe: 9 }).run('fight.fire', { target: 'Gull' }).working).toContain('against AC 17')
  })
})

describe('a broadside', () => {
  const guns = [['24-pounder'], ['24-pounder'], ['24-pounder', 'port'], ['swivel-gun', 'all-round']]

  test('fires all that bears, takes typed dice in order, and asks for none', () => {
    const game = cannon({ guns })
    expect(decide(game.campaign, { type: 'fight.fire', target: 'Foe' }, { rolls: true, choices: true }).kind).toBe(
      'change',
    )
    game.run('fight.fire', fire([12, 3, 18], [30, 16]))
    expect([game.lastLine.summary, game.health()]).toEqual([
      "Gull fired 3 weapons at Foe's Hull: 2 of 3 hit, for 46 damage.",
      454,
    ])
    expect(game.refusal('fight.fire', { target: 'Foe' })).toMatch(/has fired this round/)
  })

  test('is halved when she is short-handed', () => {
    const game = cannon({ guns: Array(4).fill(['24-pounder']), ship: { hands: 15 } })
    expect(game.run('fight.fire', { target: 'Foe' }).who().shots).toBe(2)
  })

  test.each([
    ['24-pounder', 3, [1, 2, 3, 4]],
    ['24-pounder', 1, [1, 1, 1, 2]],
    ['swivel-gun', 2, [1, 2, 3, 4]],
    ['swivel-gun', 1, [1, 1, 2, 2]],
  ])('a %s with %i at the gun has fired %j by each round', (weapon, gunners, shots) => {
    const game = cannon({ guns: [[weapon]], gull: { gunners, velocity: 0 } })
    const fired = shots.map(() => {
      if (decide(game.campaign, { type: 'fight.fire', target: 'Foe' }).kind === 'change')
        game.run('fight.fire', fire([1]))
      return game.nextRound().who().shots
    })
    expect(fired).toEqual(shots)
  })
})

describe('shot', () => {
  const stores = { 'chain-shot': 1, 'explosive-shell': 1, grapeshot: 1 }

  test('chain adds 2d6 to a ship, and comes out of the hold', () => {
    const game = cannon({ stores })
    game.run('fight.fire', {
      target: 'Foe',
      component: 'Sails',
      shot: 'chain',
      rolls: { attack: [10], damage: [18], extra: [7] },
    })
    expect([game.partHp('Sails'), stockOf(game.ship(), 'chain-shot')]).toEqual([100, 0])
    expect(game.nextRound().refusal('fight.fire', { target: 'Foe', shot: 'chain' })).toMatch(
      /no Chain and Bar Shot left/,
    )
  })

  test('a smaller gun throws a die fewer', () => {
    expect(
      cannon({ stores, guns: [['18-pounder']] }).run('fight.fire', fire([15], [], { shot: 'grape' })).working,
    ).toContain('3d8')
  })

  test('a shell sets her alight until the fire is put out', () => {
    const game = cannon({ stores }).run('fight.fire', fire([15], [20], { shot: 'shell' }))
    expect(game.run('fight.next', { rolls: { fire: [4] } }).health()).toBe(476)
    expect(game.run('fight.clear', { effect: 'burning' }).nextRound().nextRound().health()).toBe(476)
  })

  test('grape at the crew fells the hand hit and those near who fail', () => {
    const rolls = { attack: [15], damage: [18], near: [3], splash: [7], save: [12, 11, 2] }
    const game = cannon({ stores }).run('fight.fire', { target: 'Foe', component: 'crew', shot: 'grape', rolls })
    expect([game.hers().crew.hands, game.health(), game.hers().crew.prompts]).toEqual([57, 500, ['casualties']])
  })

  test('balls and powder are counted only if the GM says', () => {
    const game = cannon({ stores: { 'cannonball-24': 2, 'gunpowder-keg': 1 }, gull: { velocity: 0 } }).run(
      'fight.fire',
      fire([1]),
    )
    expect(stockOf(game.ship(), 'cannonball-24')).toBe(2)
    game.run('rule.set', { rule: 'encounters.gunnery.tracksAmmunition', value: true })
    game
      .nextRound()
      .run('fight.fire', fire([1]))
      .nextRound()
      .run('fight.fire', fire([1]))
    expect([game.ship().stores, game.ship().loosePowderLb]).toEqual([[], 15])
    expect(game.nextRound().refusal('fight.fire', { target: 'Foe' })).toMatch(/no Cannonball \(24-pounder\) left/)
  })
})

test('a monster attacks within its reach, and withdraws when badly hurt', () => {
  const attack = { toHit: 7, damage: '3d8+5', reach: 20, times: 2 }
  const game = duel()
    .run('encounter.monster', { name: 'Eel', ac: 12, hp: 80, speed: 50, attack, distance: 60, bearing: 'W' })
    .start({ Eel: 20 })
  expect(game.refusal('fight.attack', { target: 'Gull' })).toBe('Gull is 60 ft. away, and Eel reaches only 20 ft.')
  game
    .run('fight.move', { toward: 'Gull', feet: 45 })
    .run('fight.attack', { target: 'Gull', rolls: { attack: [8, 7], damage: [15] } })
  expect(game.hp('Hull')).toBe(380)
  expect(game.run('fight.damage', { amount: 60 }).run('fight.next').tags('Eel')).toEqual(['Escaped'])
})
