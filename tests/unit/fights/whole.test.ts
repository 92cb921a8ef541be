import fc from 'fast-check'
import { freeze } from 'immer'
import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { checkChange, checkedCampaign } from '@shared/campaign/integrity'
import { overview } from '@shared/campaign/overview'
import { closingOf } from '@shared/fights/odds/closing'
import { weigh } from '@shared/fights/odds/odds'
import { stateForWeighing } from '@shared/fights/odds/stage'
import { ACTION_IDS } from '@shared/fights/officers/aims'
import { sinceInParts } from '@shared/papers/news/since-game-night'
import { compose } from '@shared/papers/print/compose'
import { PrintRequest } from '@shared/papers/print/request'
import { savedForm } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'
import { stockOf } from '@shared/ships/cargo/hold'
import { printed } from '../support/printing'
import { Battle, duel } from './battle'

const privateers = () =>
  new Battle()
    .run('fleet.add', { name: 'Ours', side: 'party' })
    .run('ship.add', { name: 'Gull', design: 'Brig', fleet: 'Ours', stockOfficers: true, owners: { Ada: 2, Bo: 1 } })
    .run('encounter.example', { example: 'privateers', ship: 'Gull' })

const COG = 'Plump Partridge'

function taken() {
  const game = privateers()
    .run('encounter.begin')
    .run('fight.chase')
    .run('fight.chase')
    .run('fight.chase', { rounds: 2 })
    .start({})
  return game.run('fight.board', { target: COG, rolls: { check: [15], contest: [5] } }).nextRound()
}

const small = (game) => freeze(stateForWeighing(game.state, game.encounter), true)
const odds = (game, trials = 60, latecomers = false) => [...weigh(small(game), latecomers, trials)].at(-1)()

describe('the aftermath', () => {
  test('a prize joins the fleet with her cargo and chest, and the rest go away', () => {
    const game = taken()
    expect([game.tags(COG), Object.keys(game.state.ships).length]).toEqual([['Surrendered', 'Boarded'], 1])
    game.run('encounter.end').run('encounter.prize', { who: COG, hands: 8 })
    expect([game.chest(COG), stockOf(game.ship(COG), 'pepper'), game.ship(COG).fleetId]).toEqual([
      180_000,
      600,
      game.ship().fleetId,
    ])
    game.run('ship.sell', { ship: COG, price: '4,200 gp' }).run('encounter.close')
    expect([game.balance('Ada'), game.balance('Bo'), game.ship().crew.hands]).toEqual([400_000, 200_000, 22])
    expect(game.encounter).toMatchObject({
      combatants: {},
      outcome: ['Gull: afloat, no damage.', expect.stringContaining(COG)],
    })
    // Only the plan is kept, so that the encounter can be used again.
    expect(JSON.stringify({ ...game.state, encounters: { ...game.encounter, prepared: null } })).not.toContain(
      'Galleon',
    )
  })

  test('sold, her price and chest are split as prize money, and her prize crew comes home', () => {
    const game = taken().run('encounter.prize', { who: COG, hands: 8 })
    game.run('encounter.sell', { who: COG, price: '8,200 gp 1 cp', crewCut: 10 })
    expect([game.balance('Ada'), game.balance('Bo'), game.chest(), game.ship().crew.hands]).toEqual([
      600_001, 300_000, 0, 30,
    ])
    expect(game.refusal('encounter.sell', { who: COG, price: '1 gp' })).toMatch(/has left the campaign/)
  })

  test('she can be plundered and let go instead, but not before she is beaten', () => {
    expect(privateers().run('encounter.begin').refusal('encounter.plunder', { who: COG })).toMatch(
      /has not surrendered/,
    )
    const game = taken().run('encounter.plunder', { who: COG }).run('encounter.plunder', { who: COG })
    expect([game.chest(), stockOf(game.ship(), 'silk'), game.hers(COG).stores]).toEqual([180_000, 150, []])
  })

  test('a ship that is rolled up leaves no captain or entry in the campaign', () => {
    const game = duel().run('encounter.stranger', { kind: 'pirate', name: 'Rover' })
    expect([game.state.people, game.campaign.ledger, Object.keys(game.state.ships).length]).toEqual([{}, [], 1])
    expect(game.who('Rover').body).toMatchObject({ chest: expect.toSatisfy((chest) => chest > 0) })
  })
})

describe('weighing', () => {
  test('the privateer gains 10 ft. a round', () => {
    expect(closingOf(small(privateers())).marks).toEqual([
      { feet: 250, rounds: 35 },
      { feet: 0, rounds: 57 },
    ])
  })

  test('a faster quarry is never caught', () => {
    const game = privateers().set(COG, { speed: 60 })
    expect(closingOf(small(game))).toMatchObject({
      marks: [{ rounds: null }, { rounds: null }],
      lostAfter: expect.any(Number),
    })
    expect(odds(game, 10).endings['they-escape']).toBe(100)
  })

  test('the brig takes the cog, and the galleon turns the odds', () => {
    expect(odds(privateers()).endings.won).toBeGreaterThan(90)
    expect(odds(privateers(), 30, true).endings.won).toBeLessThan(50)
  })

  test('the kraken leave off after ten rounds', () => {
    const { rounds, bill } = odds(new Battle().run('encounter.example', { example: 'kraken' }))
    expect([rounds.high <= 10, bill.mean > 0]).toEqual([true, true])
  })

  test('equal ships split the honours, and the bill is the dockyard’s for the damage', () => {
    const arms = [{ weapon: '24-pounder', count: 3 }]
    const game = new Battle().run('encounter.add', { name: 'Even', style: 'component' })
    for (const side of ['party', 'enemy']) game.run('encounter.stranger', { design: 'Brig', side, arms, yieldsAt: 0 })
    const { endings, bill } = odds(game, 300)
    expect(Math.abs(endings.won - 50)).toBeLessThan(10)
    expect(bill.high).toBe(400 * 1000)
  })
})

test('without deck plans it prints as one page, and a card for each ship', async () => {
  const { pages } = await printed(privateers(), { layout: 'encounter', noDecks: true })
  expect(pages).toHaveLength(3)
})

test("the players' copy gives away neither intent, latecomers nor figures", () => {
  const { campaign } = privateers()
  const printed = (players) =>
    JSON.stringify([...compose(campaign, PrintRequest.parse({ layout: 'encounter', players })).pieces])
  for (const secret of ['Sovereign', 'surrenders a round', 'spice and silk', '"maxHp":300']) {
    expect([printed(false).includes(secret), printed(true).includes(secret)], secret).toEqual([true, false])
  }
})

test.each(['velocity', 'component'])('a design with only a name can be fought, in the %s style', (style) => {
  const game = new Battle()
    .run('design.add', { figures: { name: 'Thing' } })
    .run('ship.add', { name: 'Gull', design: 'Thing' })
  game.run('encounter.add', { name: 'Fog', style }).run('encounter.ship', { ship: 'Gull' })
  game.run('encounter.stranger', { name: 'Foe', design: 'Warship', distance: 100 }).start()
  expect(game.refusal('fight.fire', { target: 'Foe' })).toBe('Gull has no weapons that deal damage.')
  for (let turn = 0; turn < 6; turn++) game.run('fight.auto')
  expect([game.who('Foe').shots > 0, odds(game, 3).trials]).toEqual([true, 3])
})

test('whatever the GM does, the campaign can be saved, shown and weighed, and each step undone', () => {
  const who = fc.constantFrom('Gull', 'Foe', 'Eel', 'Ada', 'Late', undefined)
  const target = fc.constantFrom('Gull', 'Foe', 'Eel', 'Ada', 'Late')
  const overrule = fc.boolean()
  const order = (types, fields = {}) => fc.record({ type: fc.constantFrom(...types), who, overrule, ...fields })
  const command = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({
        type: fc.constantFrom('fight.next', 'fight.auto', 'fight.round', 'fight.initiative', 'fight.lull'),
      }),
    },
    fc.record({ type: fc.constant('fight.chase'), rounds: fc.constant(5), complications: fc.boolean() }),
    order(['fight.fire', 'fight.ram', 'fight.board', 'fight.attack', 'fight.scan', 'fight.recall'], { target }),
    order([
      'fight.free',
      'fight.float',
      'fight.ground',
      'fight.hide',
      'fight.barrel',
      'fight.complication',
      'fight.arrive',
      'fight.full-speed',
    ]),
    order(['encounter.remove', 'encounter.prize', 'encounter.plunder', 'encounter.keep', 'encounter.rescue']),
    order(['fight.dive'], { under: target }),
    order(['fight.move'], { turn: fc.integer({ min: -180, max: 180 }), feet: fc.nat(60) }),
    order(['fight.damage', 'fight.heal'], { amount: fc.constantFrom(0, 40, 500, 2000) }),
    order(['fight.officer'], { action: fc.constantFrom(...ACTION_IDS), target }),
    order(['encounter.set'], { waiting: fc.boolean(), side: fc.constantFrom('party', 'enemy', 'neutral') }),
    fc.constantFrom(
      { type: 'ship.delete', ship: 'Gull' },
      { type: 'ship.restore', ship: 'Gull' },
      { type: 'ship.move', ship: 'Gull', port: 'Home' },
      { type: 'ship.set', ship: 'Gull', component: 'Hull', hp: 0 },
      { type: 'ship.set', ship: 'Gull', component: 'Hull', hp: 50 },
      { type: 'weapon.sell', ship: 'Gull', weapon: '24-Pounder 1' },
      { type: 'person.delete', person: 'Ada' },
      { type: 'time.advance', days: 1 },
      { type: 'rulebook.set', book: 'naval-combat', on: false },
    ),
  )
  fc.assert(
    fc.property(
      fc.constantFrom('velocity', 'component'),
      fc.boolean(),
      fc.array(command, { minLength: 25, maxLength: 40 }),
      (style, hasMap, commands) => {
        const game = duel({
          setting: { style, hasMap },
          ship: { stockOfficers: true },
          guns: [['24-pounder'], ['24-pounder']],
          foe: { distance: 20, arms: [{ weapon: 'swivel-gun' }] },
        })
          .run('port.add', { name: 'Home' })
          .gull('person.add', { name: 'Ada', role: 'pilot', isPlayerCharacter: true })
          .run('encounter.monster', {
            name: 'Eel',
            hp: 60,
            speed: 40,
            attack: { toHit: 5, damage: '4d10' },
            distance: 10,
          })
          .run('encounter.stranger', { name: 'Late', design: 'Galley', waiting: true, intent: 'ram', distance: 60 })
          .start()
        for (const command of commands) {
          const decision = decide(game.campaign, JSON.parse(JSON.stringify(command)))
          if (decision.kind !== 'change') continue
          const before = game.state
          checkChange(decision.state, decision.change)
          const { change, undo } = JSON.parse(JSON.stringify({ change: decision.change, undo: decision.undo }))
          applyChange(game.campaign, change)
          applyChange(game.campaign, undo)
          expect(JSON.parse(JSON.stringify(game.state))).toEqual(JSON.parse(JSON.stringify(before)))
          applyChange(game.campaign, change)
        }
        checkedCampaign(JSON.parse(JSON.stringify(savedForm(game.campaign))), 'It')
        overview(game.campaign)
        odds(game, 1, true)
      },
    ),
    { numRuns: 30 },
  )
})

test('what came of a fight is among what has happened since the last game night, and a stranger is for the GM only', () => {
  const game = duel().run('game-night.mark').start().run('encounter.end').run('encounter.close')
  const { players, gm } = sinceInParts(game.campaign)
  expect(gm.events.map(({ ship }) => ship)).toEqual(['Foe'])
  expect(players.events.map(({ ship }) => ship)).toEqual(['Gull'])
})
