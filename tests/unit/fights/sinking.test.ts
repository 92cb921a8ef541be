import { describe, expect, test } from 'vitest'
import { load } from '@main/files/load'
import { Battle, duel } from './battle'

/** It is the Gull's turn, and her last round afloat. */
const lastRound = () =>
  duel()
    .start()
    .run('fight.damage', { amount: 400, rolls: { sinking: [1] } })
    .nextRound()
    .nextRound()

describe('a sinking ship', () => {
  test('goes under when her rounds run out', () => {
    const game = lastRound()
    expect(game.tags()).toContain('Sinks in 1 round')
    expect(game.run('fight.next').ship()).toMatchObject({ fate: 'lost', sinksIn: null })
  })

  test.each([
    ['ship.heal', { ship: 'Gull', component: 'Hull', amount: 100 }],
    ['fight.heal', { amount: 100 }],
    ['ship.set', { ship: 'Gull', component: 'Hull', hp: 100 }],
    ['ship.tally', { ship: 'Gull', hp: { Hull: 100 } }],
  ])('floats if %s gives her HP on her last round', (type, fields) => {
    const game = lastRound().run(type, fields).run('fight.next').nextRound()
    expect([game.ship().fate, game.ship().sinksIn, game.hp('Hull')]).toEqual([null, null, 100])
  })

  test('stays afloat if the GM says that she is adrift', () => {
    expect(lastRound().gull('ship.fate', { fate: 'adrift' }).nextRound().ship().fate).toBe('adrift')
  })

  test('gets new rounds if she is saved and holed again', () => {
    const game = lastRound()
      .gull('ship.heal', { amount: 1 })
      .damage('Hull', 30, { rolls: { sinking: [10] } })
    expect(game.tags()).toContain('Sinks in 12 rounds')
  })

  test('floats if the damage is reversed', () => {
    const game = duel().start().damage('Hull', 400).run('log.reverse', { line: -1 })
    expect(game.nextRound().ship()).toMatchObject({ fate: null, sinksIn: null, damage: {} })
  })
})

test('a fight saved in format 1 goes on where it stood', async () => {
  const game = new Battle()
  game.campaign = (await load('tests/fixtures/format-1-fight.harbor')).campaign
  expect([game.encounter.round, game.turn]).toEqual([2, 'Gull'])
  expect([game.tags()[0], game.tags('Foe')[0]]).toEqual(['Sinks in 2 rounds', 'Sinks in 6 rounds'])
  expect([game.who('Ada').body, game.who('Bo').body]).toMatchObject([{ ac: null }, { ac: 17 }])
  expect(game.nextRound().nextRound().ship().fate).toBe('lost')
})

describe('in a fight, the ship. and fight. commands are one rule', () => {
  const begun = () =>
    duel({ gull: { velocity: 30 } })
      .run('ship.add', { name: 'Tern', design: 'Cog' })
      .run('encounter.ship', { ship: 'Tern', side: 'enemy', distance: 10, bearing: 'N' })
      .start({ Gull: 20, Foe: 0, Tern: 0 })
      .damage('Sails', 20)

  test.each([
    ['damage', { component: 'Hull', amount: 400, damageType: 'fire' }, {}],
    ['damage', { component: 'crew', amount: 3 }, {}],
    ['heal', { component: 'Sails', amount: 5 }, {}],
    ['crash', { size: 'Gargantuan', rolls: { save: [1] } }, {}],
    ['ground', { bottom: 'reef' }, { velocity: 30 }],
  ])('%s %j', (name, fields, told) => {
    const [mine, theirs] = [begun().gull(`ship.${name}`, { ...fields, ...told }), begun().run(`fight.${name}`, fields)]
    expect(mine.state).toEqual(theirs.state)
    for (const key of ['summary', 'details', 'papers']) expect(mine.lastLine[key]).toEqual(theirs.lastLine[key])
  })

  test('a ram does the same damage, and stops her', () => {
    const ram = { target: 'Tern', rolls: { attack: [19], damage: [3] } }
    const [mine, theirs] = [begun().gull('ship.ram', { ...ram, velocity: 30 }), begun().run('fight.ram', ram)]
    expect([mine.state.ships, mine.lastLine.summary]).toEqual([theirs.state.ships, theirs.lastLine.summary])
    expect(mine.who().velocity).toBe(0)
  })

  test('a ship outside the fight cannot ram one that is in it', () => {
    const game = begun().run('ship.add', { name: 'Skua', design: 'Cog' })
    expect(game.refusal('ship.ram', { ship: 'Skua', target: 'Gull', velocity: 30 })).toContain(
      'Only one of Skua and Gull is in Duel',
    )
  })
})
