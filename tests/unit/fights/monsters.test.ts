import { describe, expect, test } from 'vitest'
import { Battle, duel } from './battle'

/** The Gull heads north, with an eel 20 ft. to port. */
const withEel = (eel = {}, gull = {}) =>
  duel({ guns: [['24-pounder', 'port']], foe: { distance: 900 }, gull }).run('encounter.monster', {
    ...{ name: 'Eel', hp: 200, speed: 40, distance: 20, bearing: 'W', yieldsAt: 0 },
    attack: { toHit: 50, damage: '20', reach: 30 },
    ...eel,
  })

describe('defences', () => {
  const defences = {
    immunities: ['Lightning'],
    resistances: ['bludgeoning', 'cold'],
    vulnerabilities: ['fire', 'cold'],
  }

  test.each([
    ['lightning', 0],
    ['bludgeoning', 15],
    ['fire', 62],
    ['cold', 30],
    ['acid', 31],
    [undefined, 31],
  ])('31 %s damage does %i', (damageType, taken) => {
    const game = withEel(defences).start().run('fight.damage', { who: 'Eel', amount: 31, damageType })
    expect([game.health('Eel'), game.lastLine.summary]).toEqual([200 - taken, `Eel took ${taken} damage.`])
  })

  test('hold against shot, and a knowledge check reveals them', () => {
    const game = withEel(defences).start({ Gull: 30 })
    game.run('fight.fire', { target: 'Eel', rolls: { attack: [15], damage: [41] } })
    expect([game.health('Eel'), game.working]).toEqual([180, expect.stringContaining('Eel resists bludgeoning')])
    expect(game.run('fight.recall', { target: 'Eel', rolls: { check: [20] } }).working).toContain(
      'Immune to lightning; resists bludgeoning and cold; vulnerable to fire and cold.',
    )
  })

  test('are for creatures, and of known kinds', () => {
    expect(duel().refusal('encounter.set', { who: 'Foe', resistances: ['fire'] })).toMatch(/is not a creature/)
    expect(withEel().refusal('encounter.set', { who: 'Eel', resistances: ['fir'] })).toMatch(/resistances/)
  })
})

test.each([
  ['ship', 40, 0],
  ['crew', 0, 2],
  ['both', 20, 1],
])('left to itself for two rounds, one that goes for %s takes %i HP and %i hands', (prey, hp, hands) => {
  const game = withEel({ prey }, { velocity: 0 }).start({ Eel: 30 })
  for (let round = 0; round < 2; round++) game.run('fight.auto', { rolls: { attack: [10] } }).nextRound()
  expect([400 - game.health('Gull'), 30 - game.ship().crew.hands]).toEqual([hp, hands])
})

describe('diving', () => {
  const dived = () => withEel().start({ Eel: 30, Gull: 20 }).run('fight.dive', { under: 'Gull' })

  test('puts it out of reach, and it comes up on her other side, wherever she has got to', () => {
    expect(dived().refusal('fight.attack', { target: 'Gull' })).toMatch(/under water/)
    const game = dived().run('fight.next')
    expect(game.refusal('fight.fire', { target: 'Eel' })).toBe('Eel is under water until its next turn.')
    expect(game.nextRound().working).toContain('Eel surfaces, to starboard of Gull.')
    expect([game.tags('Eel'), game.range('Gull', 'Eel'), Math.round(game.who('Eel').y)]).toEqual([[], 0, 30])
  })

  test('needs her within its speed', () => {
    expect(withEel({ distance: 41 }).start({ Eel: 30 }).refusal('fight.dive', { under: 'Gull' })).toMatch(
      /can swim 40 ft/,
    )
  })

  test('ends if she is taken out', () => {
    expect(dived().run('encounter.remove', { who: 'Gull' }).tags('Eel')).toEqual([])
  })
})

test('a ship pushes aside what is too small to stop her', () => {
  const game = withEel({ distance: 10, bearing: 'N' }).start({ Gull: 30 }).run('fight.move', { feet: 30 })
  expect(game.working).toContain('Eel is too small to stop Gull, and is pushed aside.')
  expect(Math.abs(game.who('Eel').x)).toBeGreaterThan(12)
  expect(game.who().y).toBe(30)
})

test('under More Lethal, a character who drops in a fight gains a level of exhaustion, once', () => {
  const exhaustion = (isOn) => {
    const game = new Battle().run('rule.set', { rule: 'crew.moreLethal.isOn', value: isOn })
    game.run('person.add', { name: 'Ada' }).run('encounter.example', { example: 'kraken' })
    game.run('encounter.character', { person: 'Ada', hp: 10 }).start({})
    for (const amount of [6, 6, 6]) game.run('fight.damage', { who: 'Ada', amount })
    return Object.values(game.state.people)[0].exhaustion
  }
  expect([exhaustion(true), exhaustion(false)]).toEqual([1, 0])
})
