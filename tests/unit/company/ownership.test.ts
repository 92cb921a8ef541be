import { describe, expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { sharesFor } from '@shared/company/ownership/buy-and-sell'
import { duesOf } from '@shared/company/ownership/dues-list'
import { statementOf } from '@shared/company/ownership/statement'
import { chainOfTitle } from '@shared/company/ownership/title'
import { whoOwnsWhat } from '@shared/company/ownership/who-owns-what'
import { stakesIn, worthOf } from '@shared/company/ownership/worth'
import { Game, inPort } from '../support/table'
import { balances, owed, owned, shares } from './helpers'

describe('buying a ship', () => {
  const buy = (stakes, more = {}) => new Game().run('ship.buy', { name: 'Gull', design: 'Cog', stakes, ...more })

  test('shares follow the money, and what is left over starts her chest', () => {
    const gull = buy({ Ada: '6,600 gp', Bo: '4,400 gp' })
    expect(shares(gull)).toEqual({ Ada: 60, Bo: 40 })
    expect([...balances(gull, 'Ada', 'Bo'), gull.chest()]).toEqual([gp(-6600), gp(-4400), gp(1000)])
  })

  test.each([
    [[100, 100, 100], undefined, [33, 33, 33]],
    [[123_400, 567_800], undefined, [617, 2839]],
    [[700, 200, 100], 64, [45, 13, 6]],
    [[99_999_999, 33_333_334], undefined, [750_000, 250_000]],
  ])('stakes of %j, of %s shares, give %j', (stakes, inAll, expected) => {
    expect(sharesFor(stakes, inAll)).toEqual(expected)
  })

  test('a stake too small for one share is refused', () => {
    const stakes = { Ada: '9,999 gp', Bo: '1 gp' }
    expect(new Game().refusal('ship.buy', { name: 'Gull', design: 'Cog', stakes, shares: 8 })).toBe(
      "Bo's 1 gp is too little to buy one of 8 shares.",
    )
  })

  test("a port's factor is in her price, and a shortfall is her debt", () => {
    const game = new Game().run('port.add', { name: 'Ember', priceFactor: 1.25 })
    expect(
      game.run('ship.buy', { name: 'Gull', design: 'Cog', port: 'Ember', stakes: { Ada: '12,000 gp' } }).chest(),
    ).toBe(gp(-500))
  })

  test('bought from her owners, the price and her chest go to them', () => {
    const gull = owned({ chest: '400 gp' }).gull('ship.buy', { price: '8,000 gp', stakes: { Cy: '8,000 gp' } })
    expect([...balances(gull, 'Ada', 'Bo', 'Cy'), gull.chest()]).toEqual([gp(6300), gp(2100), gp(-8000), 0])
    expect(shares(gull)).toEqual({ Cy: 100 })
  })
})

describe('calls for funds', () => {
  test('an exempt owner pays nothing, and the others pay it all', () => {
    const gull = owned({ owners: { Ada: 3, Bo: 1, Guild: 4 } }).gull('shares.exempt', { owner: 'Guild' })
    expect(balances(gull.gull('levy', { amount: '100 gp' }), 'Ada', 'Bo', 'Guild')).toEqual([gp(-75), gp(-25), 0])
    expect(balances(gull.gull('payout', { amount: '80 gp' }), 'Guild')).toEqual([gp(40)])
  })

  test('a part left as a promise moves when it is settled, in parts', () => {
    const gull = owned().gull('levy', { amount: '100 gp', promised: ['Bo'] })
    expect([gull.chest(), owed(gull)]).toEqual([gp(75), ['Bo owes Gull 25 gp']])
    const promise = duesOf(gull.state)[0].id
    expect(gull.refusal('promise.settle', { promise, amount: '26 gp' })).toBe('Bo owes Gull 25 gp, not 26 gp.')
    expect(owed(gull.run('promise.settle', { promise, amount: '10 gp' }))).toEqual(['Bo owes Gull 15 gp'])
    gull.run('promise.settle', { promise })
    expect([gull.chest(), gull.balance('Bo'), owed(gull)]).toEqual([gp(100), gp(-25), []])
  })

  test('a part covered by another is owed to them, unless it is a gift', () => {
    const gull = owned().gull('levy', { amount: '100 gp', covered: { Bo: 'Ada' } })
    expect([...balances(gull, 'Ada', 'Bo'), owed(gull)]).toEqual([gp(-100), 0, ['Bo owes Ada 25 gp']])
    expect(owed(owned().gull('levy', { amount: '100 gp', covered: { Bo: 'Ada' }, asGift: true }))).toEqual([])
  })

  test('the odd copper goes round those who pay, too', () => {
    const gull = owned({ owners: { Ada: 1, Bo: 1, Cy: 1 } })
    for (let call = 0; call < 6; call++) gull.gull('levy', { amount: '1 gp' })
    expect(balances(gull, 'Ada', 'Bo', 'Cy')).toEqual([-200, -200, -200])
  })
})

test("prize money goes to the crew's cut, then off the top, then by shares", () => {
  const gull = owned()
    .gull('ship.terms', { crewCut: 25 })
    .run('promise.add', { from: 'Gull', to: 'Quill', percent: 10 })
    .run('promise.add', { from: 'Bo', to: 'Ada', percent: 50, standing: true })
    .gull('prize.split', { amount: '1,000 gp 3 cp' })
  expect(gull.campaign.ledger.map(({ category, amount }) => [category, amount])).toEqual([
    ['prize', 100_003],
    ["crew's cut", 25_000],
    ['promise', 10_000],
    ['payout', 48_752],
    ['payout', 16_251],
    ['promise', 8125],
  ])
  expect([gull.chest(), owed(gull)]).toEqual([0, ['Bo owes Ada 50% of every prize']])
})

describe('parting with her', () => {
  const indebted = () =>
    owned({ chest: '200 gp' })
      .run('loan.add', { borrower: 'Gull', lender: 'The Bank', amount: '1,000 gp', outstanding: true })
      .run('promise.add', { from: 'Gull', to: 'crew', amount: '400 gp' })
      .run('recurring.add', { from: 'Gull', amount: '5 gp', every: 1 })

  test('a sale pays her debts, shares the rest and ends her fees', () => {
    const gull = indebted().gull('ship.sell', { price: '5,200 gp', buyer: 'a Calishite', keep: true })
    gull.run('time.advance', { days: 3 })
    expect([...balances(gull, 'Ada', 'Bo'), gull.chest(), owed(gull)]).toEqual([gp(3000), gp(1000), 0, []])
    expect(chainOfTitle(gull.state, gull.ship()).at(-1)).toMatchObject({
      event: 'Sold to a Calishite, for 5,200 gp',
      holders: 'No owners',
    })
  })

  test('when she is lost with her coin, her owners make good her debts or inherit them', () => {
    expect(balances(indebted().gull('ship.lose', { coinLost: true }), 'Ada', 'Bo')).toEqual([gp(-1050), gp(-350)])
    expect(owed(indebted().gull('ship.lose', { payDebts: false }))).toEqual([
      'Ada owes The Bank 750 gp',
      'Bo owes The Bank 250 gp',
      'Ada owes the crew 300 gp',
      'Bo owes the crew 100 gp',
    ])
  })
})

describe('capture', () => {
  const fight = () => owned().run('ship.add', { name: 'Wolf', design: 'Longship', chest: '90 gp', owners: { Grim: 1 } })

  test("a prize crew goes across, her hands are prisoners, and she is the captor's owners'", () => {
    const game = fight().run('ship.capture', { ship: 'Wolf', by: 'Gull', hands: 5, joining: 4 })
    expect([game.ship().crew.hands, game.ship('Wolf').crew.hands, game.ship('Wolf').prisoners]).toEqual([7, 9, 36])
    expect([shares(game, 'Wolf'), game.chest('Wolf')]).toEqual([{ Ada: 3, Bo: 1 }, gp(90)])
  })

  test('her debts stay with those who lost her', () => {
    const game = fight()
      .run('ledger.add', { from: 'Wolf', amount: '100 gp' })
      .run('promise.add', { from: 'Wolf', to: 'crew', amount: '7 gp' })
      .run('ship.capture', { ship: 'Wolf', by: 'Gull', owners: { Cy: 1 } })
    expect([game.chest('Wolf'), game.balance('Grim'), owed(game)]).toEqual([0, gp(-10), ['Grim owes the crew 7 gp']])
  })

  test('nobody is conjured', () => {
    expect(fight().refusal('ship.capture', { ship: 'Wolf', by: 'Gull', hands: 13 })).toBe(
      'Gull has 12 sailors, so 13 cannot move to the prize.',
    )
    expect(fight().refusal('ship.capture', { ship: 'Wolf', by: 'Gull', joining: 2, prisoners: 39 })).toMatch(
      /^Wolf has 40 sailors/,
    )
  })
})

describe('a shared chest', () => {
  const pair = () =>
    owned({ chest: '100 gp' })
      .run('ship.add', { name: 'Tern', design: 'Keelboat', owners: { Cy: 1 }, chest: '-30 gp' })
      .run('chest.share', { ship: 'Tern', with: 'Gull' })

  test('pays for both, in one entry for each ship and category, and is counted once in their worth', () => {
    const game = pair().run('time.advance', { days: 2 })
    expect([game.chest(), game.chest('Tern')]).toEqual([gp(25), gp(25)])
    expect(game.campaign.ledger.filter(({ category }) => category === 'wages').map(({ amount }) => amount)).toEqual([
      gp(24),
      gp(6),
    ])
    const worth = (name) => worthOf(game.state, game.campaign.balances, game.ship(name)).total
    expect(worth('Gull') + worth('Tern')).toBe(gp(13_025))
  })

  test('passes to another ship when its holder is sold', () => {
    const game = pair().gull('ship.sell', { price: '0 gp' })
    expect([game.chest('Tern'), game.balance('Ada') + game.balance('Bo')]).toEqual([gp(35), gp(35)])
  })

  test('is left with the sum that the GM names', () => {
    const game = pair().run('chest.leave', { ship: 'Tern', take: '5 gp' })
    expect([game.chest(), game.chest('Tern')]).toEqual([gp(65), gp(5)])
  })
})

describe('worth', () => {
  const worth = (game) => worthOf(game.state, game.campaign.balances, game.ship())

  test('is her price, refits and chest, less her repair bill and debts, unless it is set', () => {
    const gull = owned({ chest: '2,000 gp' })
      .gull('mod.install', { mod: 'reinforced-hull' })
      .damage('Hull', 30)
      .run('promise.add', { from: 'Gull', to: 'crew', amount: '50 gp' })
    expect(worth(gull).lines.map(({ amount }) => amount)).toEqual([10_000, 1500, 500, -300, -50].map(gp))
    expect(worth(gull).total).toBe(gp(11_650))
    gull.gull('ship.terms', { value: '10 gp 1 cp' })
    expect(stakesIn(gull.state, gull.campaign.balances, gull.ship()).map((stake) => stake.worth)).toEqual([751, 250])
  })

  test('a wreck is worth nothing, not less', () => {
    expect(worth(inPort('Rowboat').damage('Hull', 40)).total).toBe(0)
  })

  test('the chart of who owns what loses nobody in a crowd', () => {
    const game = new Game()
    for (let n = 0; n < 20; n++)
      game.run('ship.add', { name: `Cog ${n}`, design: 'Cog', owners: { [`Owner ${n}`]: 1, Ada: 2 } })
    const { ships, leftOut, owners } = whoOwnsWhat(game.campaign, {})
    expect([ships.length, leftOut, owners[0].name, owners.at(-1).name]).toEqual([12, 8, 'Ada', '7 others'])
    expect(owners.flatMap(({ values }) => values).reduce((a, b) => a + b)).toBe(gp(120_000))
  })
})

test('a statement says what was put in and taken out, with a reversed mistake counted in neither', () => {
  const gull = owned()
    .gull('levy', { amount: '400 gp' })
    .gull('payout', { amount: '40 gp' })
    .gull('payout', { amount: '4,000 gp' })
    .run('log.reverse', { line: -1 })
  expect(statementOf(gull.campaign, gull.ship().holdings[0].ownerId)).toMatchObject({
    putIn: gp(300),
    takenOut: gp(30),
    balance: gp(-270),
    sharesWorth: gp(7770),
  })
})

test('her chain of title keeps each change of hands, and the name of an owner who is deleted', () => {
  const gull = owned()
  expect(gull.refusal('owner.delete', { owner: 'Bo' })).toBe('Bo holds shares in Gull. Transfer them first.')
  gull
    .gull('shares.transfer', { from: 'Bo', to: 'Cy', shares: 1, price: '2,500 gp' })
    .run('owner.delete', { owner: 'Bo' })
  expect(chainOfTitle(gull.state, gull.ship()).map(({ event, holders }) => [event, holders])).toEqual([
    ['First owners recorded', 'Ada (3 shares) and Bo (1 share)'],
    ['Bo sold 1 share to Cy, for 2,500 gp', 'Ada (3 shares) and Cy (1 share)'],
  ])
})

describe('a boat whose carrier goes', () => {
  const carrying = () =>
    owned()
      .run('ship.add', { name: 'Dinghy', design: 'Rowboat', port: 'Saltwick', owners: { Bo: 1 } })
      .run('ship.add', { name: 'Tern', design: 'Cog', port: 'Saltwick' })
      .gull('ship.carry', { boat: 'Dinghy' })

  test.each([
    ['ship.sell', { price: 100 }],
    ['ship.lose', {}],
    ['ship.capture', { by: 'Tern' }],
    ['ship.buy', { stakes: { Cy: 100 } }],
    ['ship.delete', {}],
  ])('by %s is lowered and keeps her owners, until that is reversed', (type, fields) => {
    const game = carrying().gull(type, fields)
    expect(game.ship('Dinghy')).toMatchObject({ service: 'in-service', carrierId: null })
    expect(shares(game, 'Dinghy')).toEqual({ Bo: 1 })
    expect([game.lastLine.summary, ...game.lastLine.details].join()).toContain('Dinghy is no longer carried')
    game.run('log.reverse', { line: -1 })
    expect(game.ship('Dinghy')).toMatchObject({ service: 'carried', carrierId: game.ship().id })
  })
})

test('her worth, a stake in her and a loan each say how they came about', () => {
  const game = owned()
    .damage('Hull', 20)
    .run('ledger.add', { to: 'Gull', amount: 1000 })
    .gull('mod.install', { mod: 'figurehead', price: 600 })
    .run('loan.add', { borrower: 'Gull', lender: 'the Bank', amount: 500, rate: 2, interest: 15, outstanding: true })
    .run('promise.add', { from: 'Gull', to: 'the crew', amount: 40 })
  const { state, balances } = game.campaign
  expect(worthOf(state, balances, game.ship()).lines.map(({ why }) => why)).toEqual([
    'The list price of her design, Cog',
    'Figurehead 600 gp',
    '',
    "20 HP of damage at the dockyard's 10 gp each",
    '515 gp to the Bank, 40 gp to the crew',
  ])
  expect(stakesIn(state, balances, game.ship())[0].why).toBe('3 of 4 shares in a ship worth 10,245 gp')
  expect(duesOf(state).map(({ why }) => why)).toEqual(['', '500 gp of principal and 15 gp of interest'])
  expect(statementOf(game.campaign, game.ship().holdings[0].ownerId).why).toEqual({
    balance: '0 gp taken out, minus 0 gp put in',
    sharesWorth: '7,683 gp 7 sp 5 cp in Gull',
  })
})
