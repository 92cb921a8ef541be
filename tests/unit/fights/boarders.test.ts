import { freeze } from 'immer'
import { expect, test } from 'vitest'
import { clearance } from '@shared/fights/encounters/geometry'
import { outlineOf } from '@shared/fights/encounters/ranges'
import { weigh } from '@shared/fights/odds/odds'
import { stateForWeighing } from '@shared/fights/odds/stage'
import { duel } from './battle'

const board = { target: 'Foe', overrule: true, rolls: { check: [20] } }

/** The Gull's 30 hands and the Tern's 15 have both boarded the Foe, coming from the same side. */
const boardedTwice = (foe = {}) =>
  duel({ foe: { distance: 3, ...foe } })
    .run('encounter.stranger', { name: 'Tern', design: 'Sloop', side: 'ally', distance: 5, bearing: 'S', heading: 'N' })
    .start({ Foe: 20, Gull: 10, Tern: 5 })
    .run('fight.board', { ...board, who: 'Gull' })
    .run('fight.board', { ...board, who: 'Tern' })

test('a second boarder holds her too, from the other beam', () => {
  const game = boardedTwice()
  expect(game.lastLine.summary).toBe('Tern boarded Foe, who is restrained by Gull and Tern.')
  expect(game.refusal('fight.move')).toMatch(/^Foe is lashed to Gull and Tern\./)
  expect([game.limits(0, 'Gull'), game.range('Gull'), game.range('Tern')]).toEqual([[0, 0], 0, 0])
  const [gull, tern] = ['Gull', 'Tern'].map((name) => outlineOf(game.fight, game.who(name)))
  expect(Math.round(clearance(gull, tern))).toBe(30)
})

test('her one check is against each boarder, and she is free only of those that it beats', () => {
  const game = boardedTwice().run('fight.free', { rolls: { check: [10], contest: [9, 6] } })
  expect([game.lastLine.summary, game.tags('Foe')]).toEqual(['Foe broke free of Gull and Tern.', []])
  const held = boardedTwice().run('fight.free', { rolls: { check: [10], contest: [9, 10] } })
  expect([held.lastLine.summary, held.tags('Foe')]).toEqual([
    'Foe broke free of Gull. Tern kept hold of Foe.',
    ['Boarded'],
  ])
})

test.each([
  ['casts off', 'fight.free', { overrule: true }],
  ['strikes', 'encounter.set', { exit: 'struck' }],
  ['is taken out', 'encounter.remove', {}],
])('when one boarder %s, the other still holds her', (_, type, fields) => {
  const game = boardedTwice().run(type, { who: 'Gull', ...fields })
  expect(game.tags('Foe')).toEqual(['Boarded'])
  expect(game.run(type, { who: 'Tern', ...fields }).tags('Foe')).toEqual([])
})

test('in the odds, 45 boarders usually beat 30, often beat 45, and seldom beat 70', () => {
  const won = (foe) => {
    const game = boardedTwice(foe)
    const small = freeze(stateForWeighing(game.state, game.encounter), true)
    return [...weigh(small, false, 60)].at(-1)().endings.won
  }
  expect(won({ hands: 30 })).toBeGreaterThan(85)
  expect(won({ hands: 45 })).toBeGreaterThan(20)
  expect(won({ hands: 45 })).toBeLessThan(80)
  expect(won({ hands: 70 })).toBeLessThan(15)
  expect(won({ hands: 35, marines: 10 })).toBe(won({ hands: 45 }))
})
