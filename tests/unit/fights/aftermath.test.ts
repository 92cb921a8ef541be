import { describe, expect, test } from 'vitest'
import { billFor, choicesFor } from '@shared/fights/aftermath/choices'
import { homewardWords } from '@shared/fights/aftermath/homeward'
import { portOf } from '@shared/ships/ports/ports'
import { Battle, duel } from './battle'

describe('going back to port', () => {
  const fromPort = () =>
    new Battle()
      .run('port.add', { name: 'Saltwick' })
      .run('ship.add', { name: 'Gull', design: 'Brig', port: 'Saltwick' })
      .run('ship.add', { name: 'Tern', design: 'Sloop' })
      .run('encounter.add', { name: 'Sortie', ship: 'Gull' })
      .run('encounter.ship', { ship: 'Tern' })
      .run('encounter.stranger', { name: 'Foe', design: 'Cog' })
      .start({})
  const portsAfter = (game, toPort) => {
    game.run('encounter.close', { toPort })
    return Object.values(game.state.ships).map((ship) => portOf(game.state, ship)?.name ?? 'sea')
  }

  test('is for those whom the encounter took out, and their prizes, if the GM says', () => {
    const won = () => fromPort().set('Foe', { exit: 'struck' }).run('encounter.prize', { who: 'Foe', by: 'Gull' })
    expect(homewardWords(won().fight)).toBe('Gull and Foe to Saltwick')
    expect(portsAfter(won(), true)).toEqual(['Saltwick', 'sea', 'Saltwick'])
    expect(portsAfter(won(), undefined)).toEqual(['sea', 'sea', 'sea'])
  })

  test.each([
    ['is sinking', 'fight.damage', { who: 'Gull', amount: 400 }],
    ['has struck', 'encounter.set', { who: 'Gull', exit: 'struck' }],
    ['is aground', 'encounter.set', { who: 'Gull', aground: true }],
    ['has no such port now', 'port.delete', { port: 'Saltwick' }],
  ])('is not for one who %s', (_, type, fields) => {
    expect(portsAfter(fromPort().run(type, fields), true)).toEqual(['sea', 'sea'])
  })
})

test('what came of it tells of plunder, and of what a prize fetched', () => {
  const game = duel({ foe: { chest: '90 gp', stores: [{ item: 'silk', quantity: 5 }] } }).start()
  game.set('Foe', { exit: 'struck' }).run('encounter.plunder', { who: 'Foe' }).run('encounter.plunder', { who: 'Foe' })
  game.run('encounter.prize', { who: 'Foe' }).run('encounter.sell', { who: 'Foe', price: '700 gp' })
  expect(game.run('encounter.close').encounter.outcome[1]).toMatch(
    /^Foe: taken and sold, no damage\. Gull plundered 90 gp and 5 sq\. yd\. of Silk\. She was sold for 700 gp\.$/,
  )
})

describe('taking off the people of a wreck', () => {
  const holed = (side) => duel({ foe: { side } }).start().run('fight.damage', { who: 'Foe', amount: 500 })

  test.each([
    ['enemy', [30, 45, 0]],
    ['ally', [75, 0, 0]],
    ['neutral', [30, 0, 45]],
  ])('of the %s side leaves her with these hands, prisoners and passengers: %j', (side, aboard) => {
    const game = holed(side).run('encounter.rescue', { who: 'Foe', hands: 45 })
    const { crew, prisoners } = game.ship()
    expect([crew.hands, prisoners, crew.passengers, game.hers().crew.hands]).toEqual([...aboard, 15])
    expect(game.run('encounter.close').encounter.outcome).toEqual([
      'Gull: afloat, no damage.',
      expect.stringMatching(/^Foe: sinking, lost 500 HP\. Gull rescued 45 sailors, as /),
    ])
  })

  test('brings her officers and characters across', () => {
    const game = duel().gull('person.add', { name: 'Ada', role: 'captain', isPlayerCharacter: true })
    game.run('ship.add', { name: 'Tern', design: 'Sloop' }).run('encounter.ship', { ship: 'Tern' }).start()
    game.run('fight.damage', { who: 'Gull', amount: 400 }).run('encounter.rescue', { who: 'Gull' })
    expect(game.lastLine.summary).toBe('Tern rescued people from Gull: Ada and 30 sailors, as crew.')
    expect([game.ship('Tern').crew.berths.length, game.who('Ada').body.aboardId]).toEqual([1, game.who('Tern').id])
    expect(choicesFor(game.fight, game.who()).has('rescue')).toBe(false)
  })

  test('needs a wreck, and no more hands than she has', () => {
    expect(duel().start().refusal('encounter.rescue', { who: 'Foe' })).toBe('Foe is not a wreck.')
    expect(holed('enemy').refusal('encounter.rescue', { who: 'Foe', hands: 61 })).toBe('Foe has 60 sailors, not 61.')
  })
})

test('a ship that got away still has her repair bill', () => {
  const game = duel().start().run('fight.damage', { amount: 40 }).set('Gull', { exit: 'escaped' })
  expect(billFor(game.fight, game.who())).toEqual({
    amount: 40_000,
    why: '40 HP lost in this encounter, at 10 gp per HP in a dockyard',
  })
})

test('a ship that is destroyed cannot be healed in a fight', () => {
  const game = duel().start().run('fight.damage', { who: 'Foe', amount: 1000 })
  expect(game.refusal('fight.heal', { who: 'Foe', amount: 5 })).toMatch(/is destroyed/)
})

test.each([
  ['fight.damage', { component: 'crew', amount: 30 }],
  ['encounter.set', { hands: 0 }],
  ['encounter.rescue', { by: 'Foe', overrule: true }],
])('a mutiny ends when %s takes her last hand', (type, fields) => {
  const game = duel().start().gull('mutiny.begin')
  expect(game.ship().crew.isMutinous).toBe(true)
  expect(game.run(type, { who: 'Gull', ...fields }).ship().crew.isMutinous).toBe(false)
})
