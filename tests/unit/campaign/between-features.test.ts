import { describe, expect, test } from 'vitest'
import { playersDigest } from '@shared/papers/players/history'
import { playersView } from '@shared/papers/players/view'
import { playersOutputs } from '../support/secrets'
import { atSea, inPort } from '../support/table'

const withShark = (game) =>
  game
    .run('fleet.add', { name: 'Shadows', side: 'enemy' })
    .run('ship.add', { name: 'Shark', design: 'Cog', fleet: 'Shadows', owners: { Vex: 1 }, chest: 5000 })

describe('secrets', () => {
  test("a captured ship's past is one opening balance, until the capture is reversed", () => {
    const game = withShark(atSea('Brig', { owners: { Ada: 1 } }))
      .run('game-night.mark')
      .run('ledger.add', { to: 'Shark', amount: 55, memo: 'Sold to the duke' })
      .run('loan.add', { borrower: 'Shark', lender: 'Black Bank', amount: 900, rate: 2, instalment: 50 })
      .run('time.advance', { days: 31 })
      .run('ship.rename', { ship: 'Shark', name: 'Orca' })
      .run('ship.capture', { ship: 'Orca', by: 'Gull' })
    const [line, captured, { id }] = [game.lastLine.id, game.chest('Orca'), game.ship('Orca')]
    game.run('ledger.add', { to: 'Orca', amount: 1, memo: 'Fares' })
    const hers = playersView(game.campaign).ledger.filter(({ from, to }) => from === id || to === id)
    expect(hers.map(({ amount, category, memo }) => [amount, memo || category])).toEqual([
      [captured, 'opening balance'],
      [100, 'Fares'],
    ])
    expect(
      Object.values(playersOutputs(game.campaign))
        .join()
        .match(/.{0,60}(duke|Black Bank|Shark).{0,20}/g),
    ).toBeNull()
    expect(game.run('log.reverse', { line }).ship('Orca').secretUntil).toBe(0)
  })

  test('a payment from someone secret shows its amount, and not its category', () => {
    const game = withShark(inPort('Cog', { owners: { Ada: 1 } }))
      .run('recurring.add', { from: 'Vex', to: 'Gull', amount: 11, every: 7, category: 'Hush money' })
      .run('loan.add', { borrower: 'Gull', lender: 'Shark', amount: 900, instalment: 100, days: 5 })
      .run('time.advance', { days: 14 })
    expect(Object.values(playersOutputs(game.campaign)).join()).not.toMatch(/hush/i)
    expect(playersDigest(game.state, game.lastLine.papers.digest).sums.map(({ text }) => text)).toEqual(
      expect.arrayContaining(['She paid 100 gp to someone unknown.', 'She received 22 gp from someone unknown.']),
    )
  })
})

describe('corrections', () => {
  test('amended damage gives no HP left, since she may have been changed since', () => {
    const game = inPort('Cog').damage('Hull', 100).gull('mod.install', { mod: 'Reinforced Hull', free: true })
    expect(game.run('log.amend', { line: -2, changes: { amount: 120 } }).lastLine.summary).toMatch(/took 120 damage\.$/)
  })

  test("an owner's statement lists what should have been", () => {
    const game = inPort('Cog', { owners: { Ada: 1 }, chest: 900 }).gull('payout', { amount: 512 })
    const { statement } = playersOutputs(game.run('log.amend', { line: -1, changes: { amount: 437 } }).campaign)
    expect([statement.includes('437'), statement.includes('512')]).toEqual([true, false])
  })
})

test.each([
  ['log.reverse', { line: 1 }],
  ['time.set', { date: '5 Ches' }],
  ['crew.treat', { ship: 'Gull', treat: 'shore-leave' }],
])('%s waits for a fight to end', (type, fields) => {
  const game = atSea('Brig', { chest: 50 }).gull('encounter.example', { example: 'kraken' }).run('encounter.begin')
  expect(game.refusal(type, fields)).toContain('End the encounter first.')
})
