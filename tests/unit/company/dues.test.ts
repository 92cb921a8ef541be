import { expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { comingDues, moneyWorries } from '@shared/company/ownership/dues'
import { inPort } from '../support/table'
import { owed } from './helpers'

/** She has no owners, so she pays no upkeep. */
const gull = () => inPort('Cog')
const loan = { borrower: 'Gull', lender: 'The Bank', amount: '1,000 gp', rate: 10, memo: 'Refit' }
const worries = (game) => moneyWorries(game.state, game.campaign.balances).map(({ text }) => text)

test('interest is simple: it is never charged on interest', () => {
  const game = gull().run('loan.add', loan)
  expect(owed(game.run('time.advance', { days: 27 }))).toEqual(['Gull owes The Bank 1,000 gp'])
  expect([owed(game.run('time.advance', { days: 57 })), game.chest()]).toEqual([
    ['Gull owes The Bank 1,300 gp'],
    gp(1000),
  ])
})

test('an instalment meets the interest first, and the last is only what is left', () => {
  const game = gull().run('loan.add', { ...loan, instalment: '600 gp', outstanding: true })
  expect(owed(game.run('time.advance', { days: 28 }))).toEqual(['Gull owes The Bank 500 gp'])
  expect([owed(game.run('time.advance', { days: 100 })), game.chest()]).toEqual([[], gp(-1150)])
})

test('an owner who lends is paid into their account, and the period is a house rule', () => {
  const game = gull().run('owner.add', { name: 'Ada' }).run('rule.set', { rule: 'ownership.interestDays', value: 10 })
  game.run('loan.add', { ...loan, lender: 'Ada', paysInterest: true }).run('time.advance', { days: 20 })
  expect(game.refusal('loan.repay', { loan: 'refit', amount: '1,001 gp' })).toBe(
    "Only 1,000 gp is owed on Gull's loan from Ada.",
  )
  expect(game.run('loan.repay', { loan: 'refit' }).balance('Ada')).toBe(gp(200))
})

test('setting the date charges nothing, and skips no period', () => {
  const game = gull().run('loan.add', loan).run('time.set', { date: 'in 100 days' })
  expect(owed(game.run('time.advance', { days: 28 }))).toEqual(['Gull owes The Bank 1,100 gp'])
})

test('a berthing fee is not charged at sea, nor to a deleted ship', () => {
  const game = gull().run('recurring.add', { from: 'Gull', amount: '5 gp', every: 7, inPortOnly: true })
  game.run('time.advance', { days: 14 }).gull('ship.move', { port: null }).run('time.advance', { days: 14 })
  game.gull('ship.move', { port: 'Saltwick' }).gull('ship.delete').run('time.advance', { days: 14 })
  expect(game.gull('ship.restore').chest()).toBe(gp(-10))
})

test('a promise is due at the next port even if that is the one she left, and stays due', () => {
  const game = gull().run('promise.add', { from: 'Gull', to: 'crew', amount: '30 gp', due: 'next port' })
  expect(worries(game.gull('ship.move', { port: null }))).toEqual([])
  game.gull('ship.move', { port: 'Saltwick' }).gull('ship.move', { port: null })
  expect(worries(game)).toEqual(['Gull owes the crew 30 gp, due now that she has reached a port.'])
})

test('what is coming is listed soonest first', () => {
  const game = gull()
    .run('loan.add', { ...loan, instalment: '150 gp' })
    .run('promise.add', { from: 'Gull', to: 'Quill', amount: '30 gp', due: '4 Hammer' })
    .run('recurring.add', { to: 'Gull', amount: '5 gp', every: 7, memo: 'Stipend' })
  expect(comingDues(game.state).map(({ day, text }) => [day, text])).toEqual([
    [3, 'Gull owes Quill 30 gp'],
    [7, 'Stipend: Gull receives 5 gp'],
    [28, "A payment of 150 gp on Gull's loan from The Bank"],
  ])
})

test('a promise needs one side in the books', () => {
  expect(gull().refusal('promise.add', { from: 'Gul', to: 'crew', amount: '1 gp' })).toBe(
    'There is no ship or owner called "Gul". Did you mean Gull?',
  )
})
