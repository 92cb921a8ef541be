import { describe, expect, test } from 'vitest'
import { choicesFor } from '@shared/fights/aftermath/choices'
import { atSea, BRIN, material } from '../support/table'
import { duel } from './battle'

const GUNNER = { name: 'Ada', role: 'master-gunner' }
const broadside = (rolls, more = {}) =>
  ['fight.officer', { action: 'order-broadside', target: 'Foe', rolls, ...more }] as const

describe('Order Broadside', () => {
  const between = (distance, side = 'enemy') =>
    duel({ guns: [['24-pounder'], ['24-pounder', 'port']], foe: { distance: 50 } })
      .run('encounter.stranger', {
        name: 'Other',
        design: 'Cog',
        bearing: 'W',
        heading: 'N',
        distance,
        side,
        yieldsAt: 0,
      })
      .gull('person.add', GUNNER)
      .start({ Gull: 20, Foe: 0, Other: 0 })

  test.each([
    [15, 470, 260],
    [2, 485, 280],
  ])('fires both sides on one roll of %i', (attack, foe, other) => {
    const game = between(40).run(...broadside({ attack: [attack], damage: [30, 40] }))
    expect([game.health(), game.health('Other'), game.who().spent.fired.length]).toEqual([foe, other, 2])
  })

  test.each([
    [100, 'enemy'],
    [40, 'neutral'],
    [40, 'ally'],
  ])('spares a ship %i ft. off who is %s', (distance, side) => {
    const game = between(distance, side).run(...broadside({ attack: [15], damage: [30] }))
    expect([game.health('Other'), game.who().spent.fired.length]).toEqual([300, 1])
  })
})

describe('an airship whose engine is destroyed', () => {
  const rolls = { save: [2], damage: [90] }

  test('crashes at once, and only once', () => {
    const game = atSea('Airship').damage('Elemental Engine', 99)
    expect(game.hp('Hull')).toBe(300)
    expect(game.damage('Elemental Engine', 1, { rolls }).lastLine.summary).toContain('she has crashed')
    expect(game.damage('Elemental Engine', 50).hp('Hull')).toBe(210)
  })

  test('takes no damage if she saves', () => {
    const game = atSea('Airship').damage('Elemental Engine', 100, { rolls: { save: [9] } })
    expect([game.hp('Hull'), game.block().alerts]).toEqual([300, expect.arrayContaining(['Crashed'])])
  })

  test('stops, and fires no more until it is repaired', () => {
    const game = duel({ design: 'Airship' }).start()
    game.run('fight.damage', { who: 'Gull', component: 'Elemental Engine', amount: 100, rolls })
    expect([game.health('Gull'), game.who().velocity]).toEqual([210, 0])
    expect(game.refusal('fight.fire', { target: 'Foe' })).toContain('the ship has crashed')
    game.gull('ship.heal', { component: 'Elemental Engine', amount: 30 }).run('fight.fire', { target: 'Foe' })
    expect(game.who().spent.fired).toHaveLength(4)
  })
})

describe('running aground', () => {
  const components = [{ id: 'hull', kind: 'hull', name: 'Hull', ac: 15, hp: 300, threshold: 15 }]
  const aground = (bottom, impact, more) =>
    atSea('Cog')
      .run('ships.import', {
        designs: [{ name: 'Tern', components, resistances: ['piercing'], vulnerabilities: ['slashing'] }],
      })
      .run('ship.ground', { ship: 'Tern', velocity: 10, bottom, rolls: { impact: [impact], bottom: [more] } })

  test.each([
    ['rock', 280],
    ['reef', 250],
    ['dock', 270],
  ])('on %s deals its own type of damage, in one hit', (bottom, hp) => {
    expect(aground(bottom, 10, 20).hp('Hull', 'Tern')).toBe(hp)
  })
})

describe('a fire barrel', () => {
  const barrels = (game) => Object.values(game.encounter.combatants).filter(({ body }) => body.kind === 'barrel')
  const dropped = (initiative) =>
    duel({ stores: { 'fire-barrel': 1 }, gull: { velocity: 0 }, foe: { distance: 1000 } })
      .run('encounter.character', { name: 'Bo', hp: 40, aboard: null, bearing: 'S', distance: 8 })
      .run('encounter.character', { name: 'Cy', hp: 40 })
      .start({ Gull: 10, Foe: 0, Bo: 5, Cy: 4 })
      .run('fight.barrel', { fuse: 2, rolls: { initiative: [initiative] } })

  test.each([1, 20])('lit in round 1 with a fuse of 2 explodes in round 3, on initiative %i', (initiative) => {
    const game = dropped(initiative)
    while (game.encounter.round < 2 || game.turn !== 'Foe') game.run('fight.next')
    expect(barrels(game)).toHaveLength(1)
    while (game.encounter.round < 3 || game.turn !== 'Foe') game.run('fight.next')
    expect(barrels(game)).toHaveLength(0)
  })

  test('hits a character in the water beside it', () => {
    const game = dropped(1)
    while (game.encounter.round < 3 || game.turn !== 'Cy') game.run('fight.next')
    game.run('fight.next', { rolls: { blast: [30], save: [3] } })
    expect([game.health('Bo'), game.health('Cy')]).toEqual([10, 40])
  })
})

test.each([
  [3, { 'nautical-chart': 1 }, ["navigator's tools"], true],
  [5, { 'nautical-chart': 1 }, ["navigator's tools"], true],
  [6, { 'nautical-chart': 1 }, ["navigator's tools"], false],
  [5, { 'nautical-chart': 1 }, [], false],
  [5, {}, ["navigator's tools"], false],
])('chase complication %i, with %o and %o, has advantage from a chart: %s', (complication, stores, tools, isAided) => {
  const game = duel({ stores })
    .gull('person.add', { name: 'Ada', role: 'pilot', proficiencies: ['water vehicles', ...tools] })
    .run('encounter.begin')
    .run('fight.complication', { who: 'Gull', rolls: { complication: [complication] } })
  expect(game.working.includes('Advantage: a nautical chart')).toBe(isAided)
})

describe('special shot', () => {
  const loaded = (shot) => {
    const game = duel({
      guns: [['24-pounder']],
      foe: { distance: 50, arms: [{ weapon: 'swivel-gun' }, { weapon: '24-pounder' }] },
    })
    return game
      .gull('store.buy', { item: game.rules.encounters.shot[shot].item, quantity: 1, free: true })
      .gull('person.add', GUNNER)
      .start()
  }

  test.each([
    [15, 1],
    [2, 0],
  ])('a broadside of shells that rolls %i starts %i fires', (attack, fires) => {
    const game = loaded('shell').run(...broadside({ attack: [attack], damage: [32] }, { shot: 'shell' }))
    expect(game.encounter.effects.filter(({ kind }) => kind === 'burning')).toHaveLength(fires)
  })

  test.each([
    ['Swivel Gun', 15 - 10],
    ['24-Pounder', 55 - 10 - 4],
  ])('chain shot leaves a %s %i HP', (component, hp) => {
    const rolls = { attack: [19], damage: [10], ...(component === '24-Pounder' && { extra: [4] }) }
    expect(
      loaded('chain').run('fight.fire', { target: 'Foe', component, shot: 'chain', rolls }).partHp(component),
    ).toBe(hp)
  })
})

describe('a rescue', () => {
  const wreck = (count) =>
    duel({ foe: { side: 'ally' } })
      .run('ship.add', { name: 'Tern', design: 'Cog' })
      .run('crew.set', { ship: 'Tern', count, passengers: 9, rowingPassengers: 4 })
      .run('encounter.ship', { ship: 'Tern', side: 'ally' })
      .run('encounter.begin')
      .run('fight.damage', { who: 'Tern', amount: 300 })

  test('takes off the passengers with the crew', () => {
    const game = wreck(5).run('encounter.rescue', { who: 'Tern', by: 'Gull' })
    expect(game.ship().crew).toMatchObject({ hands: 35, passengers: 9 })
    expect(game.ship('Tern').crew).toMatchObject({ hands: 0, passengers: 0, rowingPassengers: 0 })
  })

  test('is offered while only passengers are left', () => {
    const game = wreck(0).run('encounter.rescue', { who: 'Tern', by: 'Gull', passengers: 7 })
    expect(choicesFor(game.fight, game.who('Tern'))).toContain('rescue')
    expect(game.refusal('encounter.rescue', { who: 'Tern', passengers: 3 })).toBe('Tern has 2 passengers, not 3.')
  })
})

test.each([
  [4, -5, 5],
  [3, 1, 3],
])('at quality %i with an effect of %i, a day of raising morale leaves %i', (quality, effect, after) => {
  const game = atSea('Cog')
    .gull('crew.set', { quality })
    .gull('person.add', { name: 'Ada', role: 'first-mate' })
    .gull('effect.add', { name: 'Plague', quality: effect, days: 5 })
    .gull('voyage.plan', { name: 'Out', miles: 900, heading: 'E' })
    .run('voyage.sail', {
      voyage: 'Out',
      rolls: { event: [99], wind: [5], rain: [1], ...(effect < 0 && { morale: [20], mutiny: [20] }) },
    })
  expect(game.ship().crew.quality).toBe(after)
})

describe('Tairos by the letter', () => {
  test.each([
    [false, 258],
    [true, 252],
  ])('patching when short (%s): a success with too little material leaves %i HP', (value, hp) => {
    const game = atSea('Cog')
      .run('rule.set', { rule: 'repairs.shipwright.isPatchWhenShort', value })
      .gull('person.add', BRIN)
      .gull('store.buy', material(8))
      .damage('Hull', 50)
      .gull('repair', { method: 'shipwright', times: 1, rolls: { check: [15], restore: [9], patch: [2] } })
    expect(game.hp('Hull')).toBe(hp)
  })

  test.each([
    [false, 0],
    [true, 2],
  ])('morale on every roll (%s) adds %i', (value, added) => {
    const game = duel({ guns: [['24-pounder']] })
      .run('rule.set', { rule: 'crew.morale.isOnEveryRoll', value })
      .gull('crew.set', { morale: 2 })
    expect(
      game.gull('hazard.face', { danger: 'mild', rolls: { crew: [10], damage: [10, 10, 10] } }).lastLine.summary,
    ).toContain(`with a total of ${14 + added}.`)
    game.start().run('fight.fire', { target: 'Foe', rolls: { attack: [8] } })
    expect(game.working).toContain(`is ${14 + added} against AC 15`)
  })
})
