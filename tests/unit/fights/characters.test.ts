import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { isDecided } from '@shared/fights/encounters/verdict'
import { duel } from './battle'

const withAda = (stats = {}) =>
  duel()
    .gull('person.add', { name: 'Ada', isPlayerCharacter: true, ...stats })
    .run('encounter.monster', {
      name: 'Eel',
      hp: 30,
      speed: 30,
      distance: 0,
      attack: { toHit: 0, damage: '1d6', reach: 100 },
    })
    .start({ Eel: 30, Ada: 20, Gull: 10, Foe: 0 })
const BITE = { target: 'Ada', rolls: { attack: [15], damage: [4] } }
const ASKING = { rolls: false, choices: true }

describe('an attack on a player character', () => {
  test('uses the AC and HP of the person', () => {
    expect(withAda({ ac: 16, hp: 20 }).run('fight.attack', BITE).working).toContain('against AC 16, a miss')
    expect(withAda({ ac: 15, hp: 20 }).run('fight.attack', BITE).health('Ada')).toBe(16)
  })

  test('uses an AC that was given to the person after the fight began', () => {
    expect(withAda().run('person.edit', { person: 'Ada', ac: 18 }).run('fight.attack', BITE).working).toContain('AC 18')
  })

  test('asks for an AC that is not known, and asks only once', () => {
    const game = withAda()
    const attack = { type: 'fight.attack', ...BITE, overrule: true }
    expect(decide(game.campaign, attack, ASKING)).toMatchObject({ question: { text: "What is Ada's AC?" } })
    expect(game.run('fight.attack', { ...BITE, choices: { ac: ['17'] } }).working).toContain('against AC 17, a miss')
    expect(decide(game.campaign, attack, ASKING).kind).toBe('change')
  })

  test('in a script with no answer, says that it took AC 10', () => {
    expect(withAda().run('fight.attack', BITE).working).toContain("What is Ada's AC? AC 10 (the default).")
  })
})

test('a creature at 0 HP gets no turn until it is healed', () => {
  const game = withAda({ hp: 5 }).run('fight.damage', { who: 'Ada', amount: 5 }).run('fight.next')
  expect([game.turn, game.working]).toEqual(['Gull', expect.stringContaining('Ada is at 0 HP and takes no turn')])
  game.run('fight.damage', { who: 'Eel', amount: 30 }).run('fight.heal', { who: 'Ada', amount: 1 })
  expect(game.nextRound().turn).toBe('Ada')
})

test('each step of a crew scene in a fight is in that fight’s log', () => {
  const game = duel()
    .start()
    .gull('scene.begin', { dc: 10, pool: '2d6' })
    .gull('scene.check', { by: 'crew' })
    .gull('scene.end')
  expect(game.campaign.log.slice(-3).map(({ papers }) => papers?.encounterId)).toEqual(Array(3).fill(game.encounter.id))
})

describe('a fight is decided', () => {
  test('against a neutral only once she is beaten', () => {
    const game = duel({ foe: { side: 'neutral' } }).start()
    expect(isDecided(game.fight)).toBe(false)
    expect(isDecided(game.set('Foe', { exit: 'struck' }).fight)).toBe(true)
  })

  test('once the enemy is beaten or taken, though a neutral looks on', () => {
    const game = duel().run('encounter.stranger', { name: 'Trader', design: 'Cog', side: 'neutral' }).start()
    expect(isDecided(game.fight)).toBe(false)
    expect(isDecided(game.set('Foe', { exit: 'struck' }).fight)).toBe(true)
    expect(isDecided(game.run('encounter.prize', { who: 'Foe' }).fight)).toBe(true)
  })

  test('not before the enemy has appeared', () => {
    expect(isDecided(duel({ foe: { waiting: true } }).start({ Gull: 20 }).fight)).toBe(false)
  })
})
