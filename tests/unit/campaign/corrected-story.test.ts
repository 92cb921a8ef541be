import { describe, expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { perform } from '@shared/campaign/script'
import { statementOf } from '@shared/company/ownership/statement'
import { chainOfTitle } from '@shared/company/ownership/title'
import { worthOf } from '@shared/company/ownership/worth'
import { importCommand, planImport } from '@shared/papers/interchange/csv/plan'
import { readRows } from '@shared/papers/interchange/csv/read-rows'
import { openSheet } from '@shared/papers/interchange/csv/sheet'
import { exportLedger } from '@shared/papers/interchange/csv/write-ledger'
import { owned, shares } from '../company/helpers'
import { Battle } from '../fights/battle'
import { checkCorrections, snapshot } from '../support/correction-properties'
import { atSea, inPort } from '../support/table'
import { bill } from '@shared/papers/print/layouts/bill'
import { printed } from '../support/printing'

const deed = (game) => chainOfTitle(game.state, game.ship()).map(({ event, holders }) => `${event}: ${holders}`)
const amend = (game, line, changes) => game.run('log.amend', { line, changes })
const fitted = (game) => game.ship().fittings.map(({ name }) => name)

describe('a modification', () => {
  const haggled = (port = {}) => inPort('Cog', {}, port).gull('mod.install', { mod: 'reinforced-hull', paid: 1200 })

  test('amended to a lower price gives back the difference, and she is worth no less', () => {
    const game = haggled()
    const worth = () => worthOf(game.state, game.campaign.balances, game.ship()).total
    const before = worth()
    amend(game, -1, { paid: 900 })
    expect([game.chest(), worth() - before]).toEqual([gp(-900), gp(300)])
  })

  test('is charged the price that is typed, whatever the port adds', () => {
    expect(amend(haggled({ priceFactor: 1.5 }), -1, { paid: 800 }).chest()).toBe(gp(-800))
  })

  test('does not pass its haggled price to another, or keep it under a new list price', () => {
    expect(amend(haggled(), -1, { mod: 'reinforced-rudder' }).chest()).toBe(gp(-500))
    expect(amend(haggled(), -1, { price: 900 }).chest()).toBe(gp(-900))
  })

  test('that was finished as days passed is amended to one that is finished too', () => {
    const game = owned().gull('mod.install', { mod: 'reinforced-hull', later: true }).run('time.advance', { days: 9 })
    expect([fitted(amend(game, -2, { mod: 'ram' })), game.ship().builds]).toEqual([['Ram'], []])
  })

  test('that is half done keeps its progress when its price is amended', () => {
    const game = owned().gull('mod.install', { mod: 'reinforced-hull', later: true }).run('time.advance', { days: 1 })
    expect(amend(game, -2, { paid: 7 }).ship().builds).toMatchObject([{ successes: 1, fitting: { paid: gp(7) } }])
  })

  test("stays on a weapon whose price is amended, as does the weapon's damage", () => {
    const game = owned().gull('weapon.buy', { weapon: 'Ballista' }).gull('mod.install', { mod: 'improved-munitions' })
    amend(game.damage('Ballista', 20), -3, { price: 1 })
    expect([fitted(game), game.hp('Ballista')]).toEqual([['Improved Munitions'], 30])
  })
})

describe('her deed', () => {
  const traded = () =>
    owned()
      .gull('shares.transfer', { from: 'Ada', to: 'Dee', shares: 1, price: 512 })
      .run('time.set', { date: 'in 9 days' })
      .gull('shares.transfer', { from: 'Bo', to: 'Cy', shares: 1 })

  test('has an amended sale once, on its day, however often it is amended', () => {
    const game = amend(amend(traded(), -3, { price: 437 }), -1, { price: 300 })
    expect(game.ship().title.map(({ day, price }) => [day, price])).toEqual([
      [0, null],
      [0, gp(300)],
      [9, null],
    ])
    expect(game.lastLine.details).toEqual([])
  })

  test('lists the right owners after each later sale', () => {
    expect(deed(amend(traded(), -3, { shares: 2 })).slice(1)).toEqual([
      'Ada sold 2 shares to Dee, for 512 gp: Ada (1 share), Bo (1 share) and Dee (2 shares)',
      'Bo gave 1 share to Cy: Ada (1 share), Dee (2 shares) and Cy (1 share)',
    ])
    expect(deed(traded().run('log.reverse', { line: -3 })).slice(1)).toEqual([
      'Bo gave 1 share to Cy: Ada (3 shares) and Cy (1 share)',
    ])
  })

  test.each([
    ['ship.sell', { price: 1000 }],
    ['ship.lose', {}],
    ['ship.capture', { by: 'Tern' }],
    ['shares.set', { owners: { Cy: 1 } }],
  ])('and her exempt owner are as before when %s is reversed', (type, fields) => {
    const game = owned().run('ship.add', { name: 'Tern', design: 'Cog' }).gull('shares.exempt', { owner: 'Bo' })
    const before = game.ship()
    expect(game.gull(type, fields).run('log.reverse', { line: -1 }).ship()).toEqual(before)
  })

  test('pays those who sold her, when the price is amended after she has new owners', () => {
    const game = owned()
      .gull('ship.sell', { price: 400, keep: true })
      .gull('shares.set', { owners: { Cy: 1 } })
    amend(game, -2, { price: 800 })
    expect([game.balance('Ada'), game.balance('Cy'), shares(game)]).toEqual([gp(600), 0, { Cy: 1 }])
  })
})

describe('a prize', () => {
  const struck = () =>
    new Battle()
      .run('ship.add', { name: 'Gull', design: 'Brig', owners: { Ada: 1 } })
      .run('encounter.add', { name: 'Duel' })
      .run('encounter.ship', { ship: 'Gull' })
      .run('encounter.stranger', { name: 'Foe', design: 'Cog', distance: 100, bearing: 'E' })
      .start()
      .set('Foe', { exit: 'struck' })

  test('whose sale is reversed has her named people back', () => {
    const game = struck()
      .run('encounter.prize', { who: 'Foe' })
      .run('person.add', { name: 'Ulf', ship: 'Foe', role: 'captain' })
    const [before, command] = [snapshot(game.campaign), { type: 'encounter.sell', who: 'Foe', price: 100 }]
    perform(game.campaign, command)
    expect(checkCorrections(before, command, game.campaign)).toBe(true)
    game.run('log.reverse', { line: -1 })
    expect([game.ship('Foe').crew.berths[0].roles, game.ship().crew.berths]).toEqual([['captain'], []])
  })

  test('who was taken by mistake is a stranger again, and can be taken again', () => {
    const game = struck().run('encounter.prize', { who: 'Foe', hands: 4 }).run('log.reverse', { line: -1 })
    expect(game.run('encounter.prize', { who: 'Foe', hands: 6 }).ship('Foe').crew.hands).toBe(6)
  })
})

describe('an instalment that an advance paid', () => {
  function paid() {
    const game = owned().run('loan.add', { borrower: 'Gull', lender: 'Bank', amount: 1000, rate: 10, instalment: 300 })
    game.run('time.advance', { days: 30 })
    const entryOf = (kind) => game.campaign.ledger.findLast(({ category }) => category === kind).id
    const debt = () =>
      Object.values<{ principal; interest }>(game.state.loans).flatMap((loan) => [loan.principal, loan.interest])
    return { game, entryOf, debt, chest: game.chest() }
  }

  test('goes back on the debt as it goes back in the chest', () => {
    const { game, entryOf, debt, chest } = paid()
    game.run('log.reverse', { entry: entryOf('loan') }).run('log.reverse', { entry: entryOf('interest') })
    expect([...debt(), game.chest() - chest]).toEqual([1000, 100, 300].map(gp))
  })

  test('pays the same debt when it is amended, but no more than was owed', () => {
    const { game, entryOf, debt } = paid()
    game.run('log.amend', { entry: entryOf('loan'), changes: { amount: 50 } })
    expect(debt()).toEqual([gp(950), 0])
    amend(game, -1, { amount: 70 })
    expect(debt()).toEqual([gp(930), 0])
    expect(game.refusal('log.amend', { line: -1, changes: { amount: 1001 } })).toMatch(
      /^That is 1 gp more than was owed/,
    )
  })
})

describe('what has changed since', () => {
  test('a wreck that was ruled lost stays lost when her damage is amended', () => {
    const game = atSea('Cog').damage('Hull', 305).gull('ship.fate', { fate: 'lost' })
    expect(amend(game, -2, { amount: 310 }).ship().fate).toBe('lost')
  })

  test('is left alone, and the line says so', () => {
    const game = owned().gull('crew.set', { count: 20, quality: 6 }).gull('crew.set', { count: 21, quality: 8 })
    game.run('log.reverse', { line: -2 })
    expect(game.ship().crew).toMatchObject({ hands: 13, quality: 8 })
    expect(game.lastLine.details).toContain('Not corrected, because it was changed later: Gull, quality.')
  })

  test('a recurring payment ends when it is reversed, though it has been running', () => {
    const game = owned().run('recurring.add', { from: 'Gull', amount: 5, every: 7 }).run('time.advance', { days: 9 })
    expect(game.run('log.reverse', { line: -2 }).state.recurring).toEqual({})
  })

  test('someone who has joined another ship stays there', () => {
    const game = owned().run('ship.add', { name: 'Tern', design: 'Cog', port: 'Saltwick' })
    game.run('person.add', { name: 'Ulf', ship: 'Tern' }).run('ship.capture', { ship: 'Tern', by: 'Gull' })
    game.run('crew.appoint', { ship: 'Gull', person: 'Ulf', role: 'cook' }).run('log.reverse', { line: -2 })
    expect([game.ship('Tern').crew.berths, game.ship().crew.berths.length]).toEqual([[], 1])
  })
})

test('a ledger with corrections, exported and imported, gives the same statement, and is not booked twice', () => {
  const game = owned().gull('levy', { amount: 400 }).run('log.reverse', { line: -1 }).gull('payout', { amount: 40 })
  amend(amend(game, -1, { amount: 80 }).run('time.advance', { days: 3 }), -1, { ship: 'Gull', hands: 8 })
  const { state } = game
  const sheet = openSheet(state, exportLedger(game.campaign, null).text, 'sheet')
  const read = readRows(state, sheet, sheet.columns, {})
  const planned = (into) =>
    planImport(into, 'sheet', sheet.columns, read, { accountId: null, meaningOf: () => undefined }).entries
  const blank = { ...game.campaign, ledger: [], log: [], balances: new Map() }
  perform(blank, importCommand('sheet', planned(blank), []))
  const [ada] = Object.keys(state.owners)
  expect(statementOf(blank, ada)).toEqual(statementOf(game.campaign, ada))
  expect(statementOf(blank, ada)).toMatchObject({ putIn: 0, takenOut: gp(60) })
  expect(planned(game.campaign).map(({ duplicate }) => duplicate)).toEqual(Array(4).fill('same'))
})

test('a reversed repair has no bill, and an amended one has one, for the day of the work', async () => {
  const game = owned().damage('Hull', 30).gull('repair', { method: 'dockyard' }).run('time.set', { date: 'in 9 days' })
  amend(game, -2, { times: 2 })
  expect(bill.subject.choices(game.campaign).map(({ name }) => name)).toEqual(['No. 6: Gull, 1 Hammer 1492'])
  expect((await printed(game, { layout: 'bill' })).text).toContain('work done on 1 Hammer 1492')
  expect(bill.subject.choices(game.run('log.reverse', { line: -1 }).campaign)).toEqual([])
})

describe('a trace', () => {
  test('is not kept for a change of name, and is short for a hit', () => {
    const game = owned().gull('ship.rename', { name: 'Auk' })
    expect(game.lastLine.trace).toBeUndefined()
    game.run('ship.damage', { ship: 'Auk', component: 'Hull', amount: 30 })
    expect(game.lastLine.trace.edits).toEqual([{ at: ['ships', game.ship('Auk').id, 'damage', 'hull'], became: 30 }])
  })

  test('that names no real place, or holds a wrong value, changes nothing', () => {
    const game = owned().gull('payout', { amount: 4 })
    const before = game.ship()
    game.lastLine.trace.edits = [
      { at: ['__proto__', 'polluted'], was: 1 },
      { at: ['ships', 'ship-99', 'damage', 'hull'], was: 1 },
      { at: ['ships', before.id, 'crew'], was: 'nobody', became: before.crew },
      { at: ['ships', before.id, 'fittings', 'fitting-1'], was: { id: 'fitting-1' } },
      { at: ['ships', before.id, 'name'], became: 'Gull' },
    ]
    expect(game.run('log.reverse', { line: -1 }).ship()).toEqual(before)
  })
})
