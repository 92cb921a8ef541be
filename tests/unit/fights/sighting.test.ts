import { describe, expect, test } from 'vitest'
import { speedOn } from '@shared/fights/helm/speed'
import { duel } from './battle'

const sighted = (more = {}) => duel(more).run('encounter.begin')

describe('lookouts', () => {
  test('a scan tells her kind, state and flag, with advantage from a spyglass or aloft', () => {
    const game = sighted({ stores: { spyglass: 1 }, foe: { distance: 9000, flag: 'a black flag' } })
    game.run('fight.scan', { who: 'Gull', target: 'Foe', aloft: true, rolls: { check: [6] } })
    expect(game.lastLine.summary).toBe(
      'Gull got a clear look at Foe: a sound Galleon, heading north, flying a black flag.',
    )
    expect(game.working).toContain('Advantage: a spyglass, a lookout up the mast')
    expect(
      game.run('encounter.edit', { weather: { rain: 'light' } }).refusal('fight.scan', { who: 'Gull', target: 'Foe' }),
    ).toMatch(/can see only 1 mile\./)
  })

  test.each([
    ['Foe', 'history'],
    ['Shark', 'nature'],
    ['Weird', 'arcana'],
  ])('knowing %s takes %s', (target, skill) => {
    const monster = { hp: 50, speed: 40, notes: 'It hates bells.' }
    const game = sighted({ foe: { notes: 'It hates bells.' } })
      .run('encounter.monster', { name: 'Shark', ...monster })
      .run('encounter.monster', { name: 'Weird', nature: 'magical', ...monster })
    expect(game.run('fight.recall', { who: 'Gull', target, rolls: { check: [14] } }).working).not.toContain('bells')
    expect(game.run('fight.recall', { who: 'Gull', target, rolls: { check: [15] } }).working).toMatch(
      new RegExp(`${skill}[^]*bells`),
    )
  })

  test('hiding needs cover, and lasts until she is found or fires', () => {
    expect(sighted().refusal('fight.hide', { who: 'Gull' })).toMatch(/nowhere to hide/)
    const game = sighted({
      setting: { hasCover: true },
      guns: [['swivel-gun']],
      foe: { arms: [{ weapon: 'swivel-gun' }] },
    })
    expect(game.run('fight.hide', { who: 'Gull', rolls: { stealth: [10] } }).tags()).toEqual([])
    game.run('fight.hide', { who: 'Gull', rolls: { stealth: [11] } }).start({ Foe: 9 })
    expect(game.refusal('fight.fire', { target: 'Gull' })).toMatch(/hidden/)
    expect([game.run('fight.next').run('fight.fire', { target: 'Foe' }).working, game.tags()]).toEqual([
      expect.stringContaining('Advantage: unseen'),
      [],
    ])
  })

  test('a false flag is a contest', () => {
    const hoist = (check) =>
      sighted().run('fight.flag', {
        who: 'Gull',
        flag: 'crown colours',
        deceives: 'Foe',
        rolls: { check: [check], contest: [10] },
      }).lastLine.summary
    expect([hoist(15), hoist(14)]).toEqual([
      'Gull raised crown colours, and Foe is deceived.',
      'Gull raised crown colours, and Foe is not deceived.',
    ])
  })

  test('a latecomer appears at her distance from where the party is by then', () => {
    const game = sighted({ foe: { waiting: true, distance: 5280, bearing: 'N' } })
      .nextRound()
      .nextRound()
      .start({})
    expect(game.encounter.order).toHaveLength(1)
    expect([game.run('fight.arrive', { who: 'Foe' }).range(), game.encounter.order.length]).toEqual([5280, 2])
  })
})

test('a fire barrel bursts under a pursuer when its fuse runs out', () => {
  const game = sighted({
    stores: { 'fire-barrel': 1 },
    gull: { intent: 'hold' },
    foe: { bearing: 'S', distance: 100, velocity: 25, intent: 'hold' },
  })
  expect(game.refusal('fight.barrel', { who: 'Gull', fuse: 11 })).toMatch(/2 to 10 rounds/)
  expect(game.run('fight.barrel', { who: 'Gull' }).lastLine.summary).toMatch(/fuse of 4 rounds/)
  game.run('fight.chase', { rounds: 3 })
  expect(game.health()).toBe(500)
  expect(game.run('fight.next', { rolls: { blast: [30], save: [11] } }).health()).toBe(470)
  expect([Object.keys(game.encounter.combatants).length, game.ship().stores]).toEqual([2, []])
})

describe('a chase', () => {
  const chase = () =>
    sighted({
      gull: { speed: 45, intent: 'board' },
      foe: { speed: 35, velocity: 35, intent: 'flee', bearing: 'N', distance: 1300 },
    })

  test('runs to the next range band, or for so many rounds', () => {
    expect(chase().run('fight.chase').lastLine.summary).toBe('After 10 rounds (1 minute), Foe is 1,200 ft. from Gull.')
    expect(chase().run('fight.chase', { rounds: 3 }).range()).toBe(1270)
  })

  test.each([
    [1, 14, 0, 400, 270],
    [2, 9, 22, 400, 0],
    [3, 9, 15, 400, 0],
    [5, 9, 15, 380, 0],
    [6, 9, 15, 380, 0],
    [7, 9, 15, 380, 0],
    [8, 13, 0, 400, 90],
    [9, 14, 0, 400, 0],
    [9, 15, 22, 400, 0],
    [1, 15, 45, 400, 0],
    [11, 1, 45, 400, 0],
  ])(
    'complication %i with a check of %i leaves speed %i, %i HP and heading %i, for one round',
    (complication, check, speed, hp, heading) => {
      const game = chase().run('fight.complication', {
        who: 'Gull',
        rolls: { complication: [complication], check: [check], damage: [20] },
      })
      const speedNow = () => speedOn(game.fight, game.who(), 0)
      expect([speedNow(), game.hp('Hull'), game.who().heading]).toEqual([speed, hp, heading])
      game.nextRound()
      expect(speedNow()).toBe(45)
    },
  )

  test('complication 4 brings a monster, and 10 a fog', () => {
    const meet = (complication) =>
      chase().run('fight.complication', { who: 'Gull', rolls: { complication: [complication], check: [14] } })
    expect(meet(4).range('Gull', 'Sea monster')).toBe(250)
    expect(meet(10).refusal('fight.scan', { who: 'Gull', target: 'Foe' })).toMatch(/can see only 200 ft/)
  })
})

test('a crew scene stands in for a round', () => {
  const game = duel()
    .start()
    .run('fight.scene', { dc: 12, pool: '4d10', checks: [{ by: 'crew' }], rolls: { check: [15], damage: [9] } })
  expect([game.hp('Hull'), game.encounter.round, game.turn]).toEqual([391, 2, 'Gull'])
})
