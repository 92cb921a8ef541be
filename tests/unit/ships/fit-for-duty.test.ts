import { describe, expect, test } from 'vitest'
import { musterOf } from '@shared/ships/crew/muster'
import { duel } from '../fights/battle'
import { atSea } from '../support/table'

const lethal = () => atSea('Cog').run('rule.set', { rule: 'crew.moreLethal.isOn', value: true })
const ada = (game) => Object.values(game.state.people)[0]
const post = (game, role) => musterOf(game.state, game.ship(), game.rules).find((one) => one.role === role)
const working = (game) => game.lastLine.details.join('\n')

describe('a long rest', () => {
  const worn = () =>
    lethal()
      .gull('person.add', { name: 'Ada', role: 'captain', exhaustion: 2, failedSaves: 2 })
      .gull('officer.act', { action: 'rally' })

  test.each([
    ['officer.rest', { rest: 'long' }],
    ['officer.rest', { rest: 'long', ship: 'Gull' }],
    ['person.recover', { person: 'Ada' }],
    ['time.advance', { days: 1 }],
  ])('is the same by %s %o', (type, fields) => {
    expect(ada(worn().run(type, fields))).toMatchObject({ failedSaves: 0, exhaustion: 1, spentActions: [] })
  })

  test('is not a short one, and raises nobody', () => {
    expect(ada(worn().run('officer.rest', { rest: 'short' }))).toMatchObject({ failedSaves: 2, exhaustion: 2 })
    const dead = worn().run('person.fail-save', { person: 'Ada' })
    expect(ada(dead.run('officer.rest', { rest: 'long' })).failedSaves).toBe(3)
  })
})

describe('a dead captain', () => {
  const dead = () =>
    lethal().gull('person.add', { name: 'Ada', role: 'captain' }).run('person.fail-save', { person: 'Ada', count: 3 })

  test('rallies nobody, and rolls for no hazard', () => {
    expect(dead().refusal('officer.act', { ship: 'Gull', action: 'rally' })).toBe('Gull has no captain.')
    expect(working(dead().gull('hazard.face'))).toContain('She has no captain')
  })

  test.each([
    ['officer.act', { action: 'rally', by: 'Ada' }],
    ['hazard.face', { by: { cook: 'Ada' } }],
    ['event.face', { by: 'Ada' }],
    ['crew.read', { by: 'Ada' }],
    ['crew.appoint', { person: 'Ada', role: 'cook' }],
  ])('cannot be named for %s', (type, fields) => {
    expect(dead().refusal(type, { ship: 'Gull', ...fields })).toBe('Ada is dead. Choose someone else.')
  })

  test('leaves the role to a stock officer, until she is raised', () => {
    const game = dead().gull('crew.set', { stockOfficers: true })
    expect(post(game, 'captain')).toMatchObject({ holders: [], modifier: 4, unfit: [{ why: 'is dead' }] })
    game.run('person.edit', { person: 'Ada', failedSaves: 0 })
    expect(post(game, 'captain')).toMatchObject({ holders: [{ name: 'Ada' }], stock: null, unfit: [] })
  })
})

describe('a pilot who is not proficient', () => {
  const appointed = () =>
    duel()
      .gull('person.add', { name: 'Ada', abilities: { dex: 20 } })
      .gull('crew.appoint', { person: 'Ada', role: 'pilot' })

  test('is appointed with a warning', () => {
    expect(appointed().lastLine.summary).toContain(
      'Ada is not proficient with water vehicles, and cannot act as pilot.',
    )
    expect(atSea('Cog').gull('person.add', { name: 'Bo', role: 'pilot' }).lastLine.summary).toContain('not proficient')
  })

  test('neither evades nor rams', () => {
    const game = appointed().run('ship.add', { name: 'Tern', design: 'Cog' })
    game.gull('ship.ram', { target: 'Tern', velocity: 10, rolls: { attack: [14] } })
    expect(game.lastLine.summary).toContain('missed')
    expect(game.start().refusal('fight.officer', { action: 'evasive-maneuvers' })).toMatch(/^Ada is not proficient/)
  })

  test('can do both when Tairos is off', () => {
    const game = appointed().run('rulebook.set', { book: 'tairos', on: false }).start()
    game.run('fight.officer', { action: 'evasive-maneuvers', rolls: { check: [10] } })
    expect(game.lastLine.summary).toContain('attacks on her have disadvantage')
  })
})

test('an officer at 0 HP cannot act', () => {
  const game = duel().gull('person.add', { name: 'Ada', role: 'captain', isPlayerCharacter: true })
  game.start({ Gull: 20, Ada: 10, Foe: 0 }).set('Ada', { hp: 9 }).run('fight.damage', { who: 'Ada', amount: 9 })
  expect(game.refusal('fight.officer', { action: 'rally' })).toMatch(/Ada is at 0 HP/)
})
