import { describe, expect, test } from 'vitest'
import { choicesFor } from '@shared/fights/aftermath/choices'
import { sinceInParts } from '@shared/papers/news/since-game-night'
import { suggestedPrizeCrew } from '@shared/sea/voyages/prizes'
import { companyOf, positionOf } from '@shared/sea/voyages/voyages'
import { Battle, duel } from './battle'

/** The Gull is a day out of Saltwick, and has a cog at her mercy. */
function atSea() {
  return new Battle()
    .run('rule.set', { rule: 'seaEvents.percent', value: 0 })
    .run('port.add', { name: 'Saltwick' })
    .run('port.add', { name: 'Ember' })
    .run('port.pin', { port: 'Saltwick', at: { x: 100, y: 100 } })
    .run('port.pin', { port: 'Ember', at: { x: 900, y: 100 } })
    .run('ship.add', { name: 'Gull', design: 'Brig', port: 'Saltwick', owners: { Ada: 1 } })
    .gull('voyage.plan', { route: [{ port: 'Ember', miles: 200, heading: 'E' }] })
    .gull('voyage.sail', { skipChecks: true })
    .run('encounter.add', { name: 'Duel' })
    .run('encounter.ship', { ship: 'Gull' })
    .run('encounter.stranger', { name: 'Foe', design: 'Cog', distance: 100, bearing: 'E' })
    .start()
    .set('Foe', { exit: 'struck' })
}
const company = (game) => companyOf(game.state, Object.values(game.state.voyages)[0]).map(({ name }) => name)

describe('a prize taken on a voyage', () => {
  test('sails on with her captor, and makes port with her', () => {
    const game = atSea().run('encounter.prize', { who: 'Foe', hands: 6, joining: 6 }).run('encounter.close')
    expect(company(game)).toEqual(['Gull', 'Foe'])
    game.gull('voyage.sail', { days: 60, skipChecks: true })
    expect(game.ship('Foe').portId).toBe(game.ship().portId)
    expect(game.state.ports[game.ship().portId].name).toBe('Ember')
  })

  test('with no crew does not hold her captor up, and the GM is told what to send', () => {
    const game = atSea().run('encounter.prize', { who: 'Foe' })
    expect(game.lastLine.summary).toMatch(
      /Foe has no crew.* A prize crew of \d+ is suggested\. She stays where she was captured\./,
    )
    expect(company(game.run('encounter.close'))).toEqual(['Gull'])
  })

  test('stays on the chart where she was captured, and sails on if she gets a crew before the encounter closes', () => {
    const taken = () => atSea().run('encounter.end').run('encounter.prize', { who: 'Foe' })
    const game = taken()
    const where = positionOf(game.state, game.ship())
    expect(where).not.toBeNull()
    game.gull('voyage.sail', { skipChecks: true }).run('encounter.close')
    expect(positionOf(game.state, game.ship('Foe'))).toEqual(where)
    expect(company(taken().run('crew.set', { ship: 'Foe', count: 9 }).run('encounter.close'))).toEqual(['Gull', 'Foe'])
  })

  test('with the suggested crew, leaves neither ship short-handed, and joins at once', () => {
    const game = atSea()
    game.run('encounter.prize', { who: 'Foe', hands: suggestedPrizeCrew(game.hers(), game.ship(), game.rules) })
    expect(['Gull', 'Foe'].map((name) => game.figures(name).manning.isShortHanded)).toEqual([false, false])
    expect(company(game)).toEqual(['Gull', 'Foe'])
  })

  test('hands her prisoners and passengers to her captor when she is sold', () => {
    const game = atSea()
      .run('encounter.prize', { who: 'Foe', prisoners: 7 })
      .run('crew.set', { ship: 'Foe', passengers: 2 })
    game.run('encounter.sell', { who: 'Foe', price: '100 gp' })
    expect([game.ship().prisoners, game.ship().crew.passengers]).toEqual([7, 2])
    expect(game.lastLine.summary).toContain('7 prisoners and 2 passengers moved to Gull.')
    expect(Object.values(game.state.voyages)[0].members).toHaveLength(1)
  })

  test('hands them over too if she is sold later, or the log says that they went with her', () => {
    const taken = () => atSea().run('encounter.prize', { who: 'Foe', prisoners: 7 }).run('encounter.close')
    const sale = { ship: 'Foe', price: '100 gp' }
    expect(taken().run('ship.sell', sale).ship().prisoners).toBe(7)
    const apart = taken().run('ship.move', { ship: 'Foe', port: 'Ember' }).run('ship.sell', sale)
    expect(apart.lastLine.summary).toContain('7 prisoners went with her')
  })

  test('is not brought along once sold', () => {
    const game = atSea().run('encounter.prize', { who: 'Foe', hands: 6, joining: 6 })
    expect(company(game.run('encounter.sell', { who: 'Foe', price: '1 gp' }).run('encounter.close'))).toEqual(['Gull'])
  })

  test('joins too when she is captured outside any encounter', () => {
    const game = atSea().run('ship.add', { name: 'Tern', design: 'Cog' })
    expect(company(game.run('ship.capture', { ship: 'Tern', by: 'Gull', joining: 12 }))).toEqual(['Gull', 'Tern'])
  })
})

test('a beaten ship whose turn is played for her strikes without firing', () => {
  const arms = [{ weapon: '24-pounder', facing: 'port', count: 2 }]
  const play = (amount) =>
    duel({ foe: { arms, yieldsAt: 50 } })
      .start({ Foe: 20, Gull: 0 })
      .run('fight.damage', { who: 'Foe', amount })
      .run('fight.auto')
  expect(play(20).who('Foe').shots).toBe(2)
  const beaten = play(300)
  expect([beaten.who('Foe').shots, beaten.who('Foe').exit]).toEqual([0, 'struck'])
  expect(beaten.lastLine.summary).toMatch(/^Foe surrenders\./)
})

test("the news since the last game has debts, the GM's notes, and for the players their own side of a fight", () => {
  const game = atSea()
    .run('game-night.mark')
    .run('loan.add', { borrower: 'Gull', lender: 'The Bank', amount: '975 gp' })
    .run('note.add', { text: 'The cook is a spy.' })
    .run('encounter.close')
  const { players, gm } = sinceInParts(game.campaign)
  expect(players.ships[0].changes).toContainEqual({ label: 'Owes', from: 'none', to: '975 gp to The Bank' })
  expect(players.events).toMatchObject([{ ship: 'Gull', text: 'After a fight: afloat, no damage.' }])
  expect(gm.events).toMatchObject([
    { ship: null, text: 'The cook is a spy.' },
    { ship: 'Foe', text: 'After a fight: surrendered, no damage.' },
  ])
})

describe('plunder', () => {
  const plundered = () =>
    duel({ ship: { owners: { Ada: 1 } }, foe: { chest: '2,310 gp' } })
      .start()
      .set('Foe', { exit: 'struck' })
      .run('encounter.plunder', { who: 'Foe' })
  const canSplit = (game) => choicesFor(game.fight, game.who()).has('split')

  test('is split from the chest, once', () => {
    const game = plundered()
    expect(canSplit(game)).toBe(true)
    game.gull('prize.split', { amount: '2,310 gp', crewCut: 0 })
    expect([game.chest(), game.balance('Ada'), canSplit(game)]).toEqual([0, 231_000, false])
  })

  test('is offered no more once it has been paid out', () => {
    expect(canSplit(plundered().gull('payout', { amount: '2,310 gp' }))).toBe(false)
  })

  test('is not mistaken for another prize', () => {
    const game = plundered().gull('prize.split', { amount: '500 gp', crewCut: 0 })
    expect([game.chest(), game.balance('Ada'), canSplit(game)]).toEqual([231_000, 50_000, true])
  })
})
