import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { filteredLedger } from '@shared/ships/ledger/view'
import { inPort, withTern } from '../support/table'

const owned = () => inPort('Cog', { owners: { Ada: 1 }, chest: 6000 })
const indebted = () =>
  owned().run('loan.add', { borrower: 'Gull', lender: 'The Bank', amount: 1000, rate: 5, paysInterest: true })

describe('deleting a ship that has money', () => {
  test('names her chest and her loan, and keeps them until she is restored', () => {
    const gull = indebted().gull('ship.delete')
    expect(gull.lastLine.summary).toBe(
      "Deleted the ship Gull. Her chest holds 7,000 gp. Gull's loan from The Bank has 1,000 gp to pay. Restore her to settle this.",
    )
    expect(gull.gull('ship.restore').chest()).toBe(700_000)
  })

  test('offers to settle, which pays the loan and gives her owners the rest', () => {
    const gull = indebted()
    const asked = decide(gull.campaign, { type: 'ship.delete', ship: 'Gull' }, { rolls: false, choices: true })
    expect(asked).toMatchObject({ question: { name: 'money', text: expect.stringContaining('7,000 gp') } })
    gull.gull('ship.delete', { choices: { money: ['settle'] } }).gull('ship.restore')
    expect([gull.chest(), gull.balance('Ada')]).toEqual([0, 600_000])
    expect(Object.values(gull.state.loans)).toMatchObject([{ principal: 0 }])
  })

  test('asks nothing if there is none, or if it stays in a shared chest', () => {
    for (const game of [inPort('Cog'), withTern(owned()).run('chest.share', { ship: 'Tern', with: 'Gull' })]) {
      const decision = decide(game.campaign, { type: 'ship.delete', ship: 'Gull' }, { rolls: false, choices: true })
      expect(decision.kind).toBe('change')
    }
  })

  test('and deleting an owner names what they owe', () => {
    const game = owned().run('owner.add', { name: 'Bo' }).run('promise.add', { from: 'Bo', to: 'Gull', amount: 50 })
    expect(game.run('owner.delete', { owner: 'Bo' }).lastLine.summary).toContain('Bo owes Gull 50 gp.')
  })
})

describe('two ships that share a chest', () => {
  const sharing = () =>
    owned()
      .run('ship.add', { name: 'Tern', design: 'Cog', owners: { Ada: 1 }, chest: 500 })
      .run('chest.share', { ship: 'Tern', with: 'Gull' })

  test('have one running balance', () => {
    const game = sharing().run('ledger.add', { to: 'Tern', amount: 10 })
    const { lines } = filteredLedger(game.campaign, { shipId: game.ship('Tern').id })
    expect(lines.map(({ amount, balance }) => [amount, balance])).toEqual([
      [600_000, 600_000],
      [50_000, null],
      [50_000, 650_000],
      [1000, 651_000],
    ])
  })

  test('have it once in a digest, as a shared one', () => {
    const { sums } = sharing().run('time.advance', { days: 2 }).lastLine.papers.digest
    expect(sums.flatMap(({ text }) => /Her .*chest has/.exec(text)?.[0] ?? [])).toEqual(['Her shared chest has'])
  })
})

test('recurring payments and loans of one category each have their own entry', () => {
  const game = indebted().run('loan.add', {
    borrower: 'Gull',
    lender: 'The Guild',
    amount: 200,
    rate: 5,
    paysInterest: true,
  })
  for (const terms of [{ memo: 'Berth' }, { memo: 'Pilot' }, { to: 'The Crown' }])
    game.run('recurring.add', { from: 'Gull', amount: 5, every: 10, category: 'fees', ...terms })
  const { ledger } = game.run('time.advance', { days: 30 }).campaign
  const named = (wanted) => ledger.flatMap(({ category, memo }) => (category === wanted ? memo.split(',')[0] : []))
  expect(named('fees')).toEqual(['Berth', 'Pilot', 'To The Crown'])
  expect(named('interest')).toEqual(["Gull's loan from The Bank", "Gull's loan from The Guild"])
})
