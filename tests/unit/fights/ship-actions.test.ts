import { describe, expect, test } from 'vitest'
import { actionCrewFrom } from '@shared/papers/interchange/fivetools/vehicle'
import { Battle } from './battle'

const gull = (design, count) =>
  new Battle()
    .run('rulebook.set', { book: 'saltmarsh', on: true })
    .run('ship.add', { name: 'Gull', design: `${design} (Saltmarsh)` })
    .gull('crew.set', { count })

const fight = (count, terms = {}, game = gull('Sailing Ship', count)) =>
  game
    .run('encounter.add', { name: 'Duel', style: 'component' })
    .run('encounter.ship', { ship: 'Gull', heading: 'N', ...terms })
    .run('encounter.stranger', { name: 'Foe', design: 'Galleon', bearing: 'E', distance: 150, yieldsAt: 0 })
    .start()

const fire = (...weapons) => ['fight.fire', { target: 'Foe', ...(weapons.length > 0 && { weapons }) }] as const

test.each([
  ['Galley', [2, 3, 19, 20, 39, 40], [0, 1, 1, 2, 2, 3]],
  ['Warship', [2, 3, 9, 10, 19, 20], [0, 1, 1, 2, 2, 3]],
  ['Sailing Ship', [2, 3, 9, 10, 19, 20], [0, 1, 1, 2, 2, 3]],
  ['Keelboat', [0, 1, 2], [0, 1, 2]],
  ['Longship', [0, 1, 40], [0, 1, 1]],
  ['Rowboat', [0, 1], [0, 1]],
])("a %s's actions follow her crew", (design, crews, actions) => {
  expect(crews.map((count) => gull(design, count).figures().manning.actions)).toEqual(actions)
})

test.each([
  ['Galley', 40, 30],
  ['Warship', 20, 20],
  ['Longship', 20, 20],
])("a %s's oars need %i crew", (design, least, speed) => {
  expect([least - 1, least].map((count) => gull(design, count).part('Oars').speed.now)).toEqual([0, speed])
})

test('the stat block gives her actions, even after her book is turned off', () => {
  const game = gull('Sailing Ship', 12).run('rulebook.set', { book: 'saltmarsh', on: false })
  expect(JSON.stringify(game.block())).toContain('2 actions now (3 actions with 20 crew, 2 with 10, 1 with 3)')
  expect(game.figures().pace.mph).toBe(5)
})

test('imported thresholds become actions, and bad ones are left out', () => {
  expect(actionCrewFrom({ 0: 0, 1: 3, 2: 10, 3: 20 })).toEqual({ actionCrew: [3, 10, 20] })
  expect(actionCrewFrom({ 2: 5 })).toEqual({ actionCrew: [5, 5] })
  expect(actionCrewFrom({ 1: -1, 2: 'many', 999: 4 })).toEqual({})
})

describe('in a fight', () => {
  test('one action moves her or fires one kind of weapon', () => {
    const moved = fight(9).run('fight.move', { feet: 10 }).run('fight.move', { feet: 10 })
    expect(moved.refusal(...fire())).toContain('only 1 action')
    const fired = fight(9).run(...fire())
    expect(fired.who().spent.fired).toHaveLength(1)
    expect(fired.refusal('fight.move')).toContain('has used her 1 action')
    expect(fired.tags()).toContain('Actions left: 0 of 1')
    expect(fired.nextRound().tags()).toContain('Actions left: 1 of 1')
  })

  test('one action fires every ballista', () => {
    const game = fight(0, {}, gull('Galley', 3)).run(...fire('Ballista 1'))
    expect(game.run(...fire()).who().spent.fired).toHaveLength(4)
  })

  test.each([
    [20, 'attack', 2],
    [9, 'attack', 1],
    [10, 'flee', 1],
    [9, 'flee', 0],
    [2, 'attack', 0],
  ])('with %i crew, playing by herself to %s, she fires %i weapons', (count, intent, shots) => {
    expect(fight(count, { intent }).run('fight.auto').who().shots).toBe(shots)
  })

  test('an overloaded ship cannot move', () => {
    const game = gull('Keelboat', 3).gull('store.buy', {
      item: 'Raw Repair Material',
      quantity: 500,
      free: true,
      overrule: true,
    })
    expect(game.figures().pace.mph).toBe(0)
    expect(fight(0, {}, game).refusal('fight.move')).toContain('overloaded')
    expect(game.run('rulebook.set', { book: 'saltmarsh', on: false }).figures().pace.mph).toBe(3)
  })

  test('an area spell catches 1d6 sailors for each level', () => {
    const spell = { who: 'Gull', level: 3, rolls: { caught: [6, 2, 1] } }
    const game = fight(30).run('fight.area-spell', spell)
    expect([game.lastLine.summary, game.ship().crew.hands]).toEqual([expect.stringContaining('9 sailors'), 30])
    expect(game.run('fight.area-spell', { ...spell, kills: true }).ship().crew.hands).toBe(21)
  })

  test('Fire at Will is called Take Aim', () => {
    const game = fight(30).gull('crew.set', { stockOfficers: true })
    expect(game.run('fight.fire-at-will', { weapon: 'Ballista' }).lastLine.summary).toContain('Take Aim')
  })
})
