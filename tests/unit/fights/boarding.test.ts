import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { deckAt, spotsOn } from '@shared/fights/boarding/layout'
import { blocker, counterOf, decksOf, feetBetween, spotToward } from '@shared/fights/boarding/places'
import { playersView } from '@shared/papers/players/view'
import { canStand } from '@shared/ships/decks/plan'
import { duel } from './battle'

const BANDITS = ['Bandit 1', 'Bandit 2', 'Bandit 3']

const alongside = (foe = {}, count = 3) =>
  duel({ foe: { design: 'Brig', distance: 3, hands: 20, ...foe } })
    .run('encounter.character', { name: 'Ada', ac: 12, hp: 200 })
    .run('encounter.creature', { creature: 'Bandit', count, aboard: 'Foe' })
const lashed = (foe = {}, count = 3) =>
  alongside(foe, count)
    .start({ 'Bandit 2': 15, Ada: 10, Gull: 5, Foe: 1 })
    .run('fight.board', { who: 'Gull', target: 'Foe', overrule: true, rolls: { check: [20] } })

const decks = (game) => decksOf(game.fight, game.who('Gull'))
const counter = (game, name) => counterOf(decks(game), game.who(name))
const names = (game) => game.encounter.order.map((id) => game.encounter.combatants[id].body.name ?? 'ship')
const freeSquare = (game, name, ship) => {
  const shipId = game.who(ship).id
  const { x, y } = spotsOn(shipId, deckAt(decks(game), { shipId, deck: 'main' })).find(
    (spot) => !blocker(decks(game), counter(game, name), spot),
  )
  return { x, y }
}

describe('counters', () => {
  test('everyone gets a square of their own that can be stood on, and keeps one through automatic turns', () => {
    fc.assert(
      fc.property(
        fc.constantFrom('Sloop', 'Cog', 'Galleon', 'Longship'),
        fc.integer({ min: 2, max: 14 }),
        (design, count) => {
          const all = decks(lashed({ design }, count).run('fight.auto', { group: true }))
          expect(all.counters).toHaveLength(count + 1)
          for (const one of all.counters) {
            expect(canStand(deckAt(all, one.spot), one.spot)).toBe(true)
            expect(blocker(all, one, one.spot)).toBeUndefined()
          }
        },
      ),
      { numRuns: 8, seed: 18 },
    )
  })

  test('nobody shifts when a creature drops', () => {
    const game = lashed()
    const spots = () => decks(game).counters.map(({ spot }) => spot)
    const before = spots()
    game.run('fight.damage', { who: 'Bandit 1', amount: 99 })
    expect([spots(), counter(game, 'Bandit 1').isDown]).toEqual([before, true])
  })

  test('a move to the other ship is stored, and shifts nobody else', () => {
    const game = lashed()
    const [before, square] = [counter(game, 'Bandit 2').spot, freeSquare(game, 'Bandit 1', 'Gull')]
    game.run('fight.place', { aboard: 'Gull', ...square })
    expect(game.lastLine.summary).toBe("Bandit 1 moved to Gull's main deck.")
    expect(game.who('Bandit 1').body).toMatchObject({ aboardId: game.who('Gull').id, square })
    expect(counter(game, 'Bandit 2').spot).toEqual(before)
    expect(game.refusal('fight.place', { who: 'Ada', ...square })).toBe('Bandit 1 is on that square.')
    expect(game.run('encounter.remove', { who: 'Gull' }).who('Ada').body.square).toBeNull()
  })

  test('a counter cannot leave the hull, or cross to a ship that is not lashed', () => {
    expect(lashed().refusal('fight.place', { x: 70, y: 30 })).toMatch(/Nobody can stand/)
    expect(alongside().start().refusal('fight.place', { who: 'Ada', aboard: 'Foe', x: 5, y: 1 })).toMatch(/not lashed/)
  })

  test('boarders start along the rail next to their ship, and defenders across from them', () => {
    const game = lashed().run('encounter.creature', { creature: 'Guard', count: 3, aboard: 'Foe', side: 'party' })
    const rows = (side) =>
      decks(game)
        .counters.filter(({ one, spot }) => one.side === side && spot.shipId === game.who('Foe').id)
        .map(({ spot }) => spot.y)
    const last = decks(game).ships[1].rows - 1
    expect([rows('party'), rows('enemy')]).toEqual([
      [0, 0, 0],
      [last, last, last],
    ])
  })

  test('nobody stands on either half of a mast', () => {
    const game = lashed({ design: 'Warship' })
    const deck = deckAt(decks(game), { shipId: game.who('Foe').id, deck: 'main' })
    const { x, y, height } = deck.things.find(({ name }) => name === 'Mainmast')
    expect(height).toBe(2)
    for (const row of [y, y + 1]) expect(game.refusal('fight.place', { x, y: row })).toMatch(/Nobody can stand/)
  })

  test('those aboard a hidden ship are marked hidden', () => {
    const game = alongside().set('Foe', { hidden: 15 })
    expect([game.tags('Bandit 1'), game.tags('Ada')]).toEqual([['Hidden'], []])
  })

  test('a step in a straight line crosses to the next ship', () => {
    const all = decks(lashed())
    const [ada, foe] = [all.counters[0], all.ships[1]]
    const spots = spotsOn(foe.id, deckAt(all, { shipId: foe.id, deck: 'main' }))
    expect(spotToward(all, ada, spots, { x: 0, y: 1 })).toMatchObject({ shipId: foe.id, x: ada.spot.x })
    expect(spotToward(all, ada, spots, { x: 0, y: -1 })).toBeUndefined()
  })
})

describe('like creatures', () => {
  test('share one roll, and a latecomer joins them', () => {
    const game = alongside().run('fight.initiative', { totals: { Ada: 8 }, rolls: { initiative: [11] } })
    game.run('encounter.creature', { creature: 'Bandit', aboard: 'Foe' })
    expect(names(game)).toEqual([...BANDITS, 'Bandit 4', 'Ada', 'ship', 'ship'])
    expect(game.who('Bandit 4').initiative).toBe(12)
  })

  test('are played together, except those who are down or stunned', () => {
    const game = lashed({}, 4)
      .run('fight.damage', { who: 'Bandit 2', amount: 50 })
      .run('fight.condition', { targets: ['Bandit 3'], name: 'Stunned' })
      .run('fight.auto', { group: true, rolls: { attack: [15, 2], damage: [4] } })
    expect(game.lastLine.summary).toBe(
      "Bandit × 2 attacked Ada: 1 of 2 hit, for 5 damage. Bandit 3 is stunned, and did nothing. Round 1: Ada's turn.",
    )
    expect(game.working).toContain('Bandit 4 attacked Ada with Scimitar: a miss.')
    expect(feetBetween(decks(game), counter(game, 'Bandit 1'), counter(game, 'Ada'))).toBe(5)
  })

  test('attack the sailors when they can see no creature', () => {
    const game = lashed().set('Ada', { hidden: 20 })
    game.run('fight.auto', { rolls: { attack: [15], damage: [5] } })
    expect(game.lastLine.summary).toMatch(/^Bandit 1 attacked Gull's crew with Scimitar: a hit, and 1 sailor fell/)
  })
})

test('an attack goes by its name, with its extra damage, and counts toward the attacks of the turn', () => {
  const attacks = [
    { name: 'Claw', toHit: 5, damage: '1d6', times: 2 },
    { name: 'Bite', toHit: 5, damage: '1d6', extra: { damage: '1d4', damageType: 'poison' }, note: 'It holds on' },
  ]
  const game = lashed().set('Bandit 1', { attacks, attacksPerTurn: 2 })
  game.run('fight.attack', { target: 'Ada', using: 'bite', rolls: { attack: [15], damage: [3, 2] } })
  expect(game.lastLine.summary).toBe('Bandit 1 attacked Ada with Bite: a hit, for 5 damage.')
  expect(game.working).toContain('It holds on.')
  game.run('fight.attack', { target: 'Ada', using: 'Claw', rolls: { attack: [2] } })
  expect(game.lastLine.summary).toBe('Bandit 1 attacked Ada with Claw: a miss.')
  expect(game.refusal('fight.attack', { target: 'Ada', using: 'Claw' })).toBe('Bandit 1 has attacked this turn.')
})

test('damage to several is halved by a save, and then by a resistance', () => {
  const game = lashed().set('Bandit 3', { resistances: ['fire'] })
  const blast = { targets: BANDITS, amount: '3d6', damageType: 'fire', save: { ability: 'dex', dc: 13 } }
  game.run('fight.damage-many', { ...blast, saved: ['Bandit 3'], rolls: { damage: [9], save: [11, 12] } })
  expect(BANDITS.map((name) => game.health(name))).toEqual([2, 7, 9])
  game.run('fight.heal-many', { targets: [...BANDITS, 'bandit 1'], amount: 3 })
  expect(BANDITS.map((name) => game.health(name))).toEqual([5, 10, 11])
  expect(game.refusal('fight.damage-many', { targets: ['Foe'], amount: 3 })).toMatch(/Foe is not a creature/)
})

test('a condition counts its own turns, but not the one in which it was given', () => {
  const game = lashed()
    .run('fight.condition', { targets: ['Bandit 1', 'Ada'], name: 'Soaked in rum', rounds: 1 })
    .run('fight.condition', { targets: ['Ada'], name: 'Prone' })
  expect(game.tags('Ada')).toEqual(['Soaked in rum, 1 round', 'Prone'])
  expect([game.nextRound().tags('Ada'), game.tags('Bandit 1')]).toEqual([['Prone'], ['Soaked in rum, 1 round']])
  expect(game.run('fight.next').tags('Bandit 1')).toEqual([])
  expect(game.run('fight.end-condition', { who: 'Ada', name: 'prone' }).tags('Ada')).toEqual([])
})

describe('the crews', () => {
  const ROLLS = { rolls: { crew: [16, 6] } }

  test('each defeats a percentage of its own number, once a round, and marines fall first', () => {
    const game = lashed({ marines: 5 }).run('fight.crews', ROLLS)
    expect(game.lastLine.summary).toBe('The crews fought. Gull lost 3 and has 27 left. Foe lost 6 and has 19 left.')
    expect([game.hers('Gull').crew.hands, game.hers().crew.hands]).toEqual([27, 19])
    expect(game.refusal('fight.crews')).toMatch(/have fought this round/)
    for (let turn = 0; turn < 6; turn++) game.run('fight.next')
    expect(game.run('fight.crews', ROLLS).hers().crew.hands).toBe(14)
  })

  test('a beaten crew surrenders only when its creatures are down', () => {
    const game = lashed({ hands: 12, yieldsAt: 25 }).run('fight.crews', ROLLS)
    expect(game.who('Foe').exit).toBeNull()
    game.run('fight.damage-many', { targets: BANDITS, amount: 20 }).nextRound().run('fight.crews', ROLLS)
    expect(game.who('Foe').exit).toBe('struck')
  })

  test('friends do not fight', () => {
    expect(lashed({ side: 'ally' }).refusal('fight.crews', { who: 'Gull' })).toMatch(/not lashed to an enemy/)
  })
})

test("the players see no hidden creature, and no enemy's HP or condition", () => {
  const game = lashed()
    .set('Bandit 3', { hidden: 18 })
    .run('fight.place', { who: 'Bandit 3', ...freeSquare(lashed(), 'Bandit 3', 'Foe') })
    .run('fight.damage-many', { targets: BANDITS, amount: 4 })
    .run('fight.condition', { targets: BANDITS, name: 'Cursed' })
  const view = playersView(game.campaign)
  expect(JSON.stringify(view)).not.toMatch(/Bandit 3|Cursed|of 11 HP/)
  expect(view.state.encounters[game.encounter.id].combatants[game.who('Bandit 1').id].body).toMatchObject({
    hp: null,
    damage: 0,
  })
})
