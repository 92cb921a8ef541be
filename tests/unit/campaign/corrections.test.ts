import { describe, expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { balances, owed, owned, shares } from '../company/helpers'

const two = () => owned().run('ship.add', { name: 'Tern', design: 'Cog', port: 'Saltwick', owners: { Cy: 1 } })
const material = { item: 'Raw Repair Material' }
const stock = (game) => game.ship().stores[0]?.quantity ?? 0

describe('a refit on the wrong ship', () => {
  const refitted = () => {
    const game = two().gull('mod.install', { mod: 'reinforced-hull' })
    const line = game.lastLine.id
    game.gull('ship.move', { port: null }).run('ship.move', { ship: 'Tern', port: null }).damage('Hull', 40)
    return { game: game.run('time.set', { date: 'in 20 days' }), line }
  }

  test('moves with its cost and its date, though both have sailed, and later damage stays', () => {
    const { game, line } = refitted()
    game.gull('ship.rename', { name: 'Petrel' }).run('log.amend', { line, changes: { ship: 'Tern' } })
    expect([game.hp('Hull', 'Petrel'), game.hp('Hull', 'Tern')]).toEqual([260, 360])
    expect([game.chest('Petrel'), game.chest('Tern'), game.ship('Tern').portId]).toEqual([0, gp(-1500), null])
    expect(game.campaign.ledger.map(({ day, reverses }) => [day, reverses])).toEqual([
      [0, undefined],
      [0, 1],
      [0, undefined],
    ])
    expect(game.lastLine.papers.corrects).toBe(line)
  })

  test('is corrected once, but its amendment can be corrected in turn', () => {
    const { game, line } = refitted()
    game.run('log.amend', { line, changes: { ship: 'Tern' } })
    expect(game.refusal('log.reverse', { line })).toBe(
      `That was already corrected, by line ${game.lastLine.id} of the log.`,
    )
    game.run('log.amend', { line: -1, changes: { mod: 'reinforced-rudder' } })
    expect([game.hp('Hull', 'Tern'), game.chest('Tern')]).toEqual([300, gp(-500)])
    game.run('log.reverse', { line: -1 })
    expect([game.chest(), game.chest('Tern'), game.ship('Tern').fittings]).toEqual([0, 0, []])
    expect(game.refusal('log.reverse', { line: -1 })).toMatch(/line is a correction/)
  })

  test('left as a job, it comes off though it has been finished since', () => {
    const game = two().gull('mod.install', { mod: 'reinforced-hull', later: true }).run('time.advance', { days: 5 })
    expect(game.hp('Hull')).toBe(360)
    expect(game.run('log.reverse', { line: -2 }).hp('Hull')).toBe(300)
  })
})

describe('a payout', () => {
  const paid = () =>
    owned().gull('payout', { amount: '100 gp' }).gull('shares.transfer', { from: 'Ada', to: 'Cy', shares: 2 })

  test('on the wrong shares is split again by the right ones', () => {
    const game = paid().run('log.amend', { line: -2, changes: { shares: { Ada: 1, Bo: 1, Cy: 2 } } })
    expect([...balances(game, 'Ada', 'Bo', 'Cy'), game.chest()]).toEqual([25, 25, 50, -100].map(gp))
  })

  test('of the wrong amount keeps the shares of its own day', () => {
    const game = paid().run('log.amend', { line: -2, changes: { amount: '40 gp' } })
    expect(balances(game, 'Ada', 'Bo', 'Cy')).toEqual([30, 10, 0].map(gp))
  })

  test('that is reversed gives back its turn at the odd copper', () => {
    const game = owned({ owners: { Ada: 1, Bo: 1 } })
      .gull('payout', { amount: '1 cp' })
      .run('log.reverse', { line: -1 })
    expect(balances(game.gull('payout', { amount: '1 cp' }), 'Ada', 'Bo')).toEqual([1, 0])
  })
})

describe('upkeep for too many hands', () => {
  test('is refunded for that ship alone, and can be amended again', () => {
    const game = two().run('time.advance', { days: 10 })
    const line = game.lastLine.id
    game.run('log.amend', { line, changes: { ship: 'Gull', hands: 8 } })
    expect([game.chest(), game.chest('Tern'), game.ship().crew.hands]).toEqual([gp(-120), gp(-180), 12])
    game.run('log.amend', { line, changes: { ship: 'Gull', hands: 9, still: true } })
    expect([game.chest(), game.ship().crew.hands, game.state.day]).toEqual([gp(-135), 9, 10])
    expect(game.refusal('log.amend', { line, changes: { ship: 'Gull', hands: 9 } })).toBe(
      'Gull was charged for 9 sailors already.',
    )
    expect(game.refusal('log.reverse', { line })).toMatch(/^Days that have passed/)
    expect(game.refusal('log.reverse', { entry: 1 })).toMatch(/already corrected/)
  })

  test('comes off the wages that were only promised', () => {
    const game = owned().gull('crew.pay', { whenShort: 'promise' }).run('time.advance', { days: 10 })
    game.run('log.amend', { line: -1, changes: { ship: 'Gull', hands: 8 } })
    expect([owed(game), game.chest()]).toEqual([['Gull owes the crew 80 gp'], gp(-40)])
  })
})

describe('under later history', () => {
  test('stores that have been used cannot be unbought, but their price can be amended', () => {
    const game = owned()
      .gull('store.buy', { ...material, quantity: 20 })
      .gull('store.remove', { ...material, quantity: 15 })
    expect(game.refusal('log.reverse', { line: -2 })).toBe(
      'Gull no longer has enough Raw Repair Material (15 too few). Reverse or amend that first.',
    )
    game.run('log.amend', { line: -2, changes: { price: '2 gp', quantity: 18 } })
    expect([stock(game), game.chest()]).toEqual([3, gp(-36)])
  })

  test('a repair is taken back with its HP and its materials', () => {
    const game = owned()
      .gull('store.buy', { ...material, quantity: 20, free: true })
      .run('person.add', { name: 'Mae', ship: 'Gull', proficiencies: ["shipwright's tools"] })
      .damage('Hull', 50)
      .gull('repair', { method: 'shipwright', times: 1, rolls: { check: [20], restore: [6] } })
      .damage('Hull', 20)
    expect([game.hp('Hull'), stock(game)]).toEqual([238, 12])
    game.run('log.reverse', { line: -2 })
    expect([game.hp('Hull'), stock(game)]).toEqual([230, 20])
  })

  test('an amended repair keeps its dice, and mends nothing that was broken later', () => {
    const game = owned().damage('Hull', 30).gull('repair', { method: 'port-labour' })
    const [line, cost] = [game.lastLine.id, game.chest()]
    game
      .damage('Hull', 20)
      .damage('Sails', 9)
      .run('log.amend', { line, changes: { component: 'Hull' } })
    expect([game.hp('Hull'), game.chest()]).toEqual([280, cost])
    game.run('log.amend', { line: -1, changes: { method: 'dockyard', component: null } })
    expect([game.hp('Hull'), game.hp('Sails'), game.chest()]).toEqual([280, 66, gp(-300)])
  })

  test('damage that was partly mended is amended by its difference', () => {
    const game = owned().damage('Hull', 50).gull('ship.heal', { component: 'Hull', amount: 30 })
    expect(game.run('log.amend', { line: -2, changes: { amount: 40 } }).hp('Hull')).toBe(290)
  })

  test('a blow that destroyed her is reversed with all its consequences', () => {
    const gull = owned().gull('ship.move', { port: null }).damage('Hull', 900).run('log.reverse', { line: -1 })
    expect([gull.hp('Hull'), gull.ship().destroyed, gull.ship().fate]).toEqual([300, false, null])
  })

  test('shares that were sold on cannot be unsold, but their price can be amended', () => {
    const game = owned()
      .gull('shares.transfer', { from: 'Ada', to: 'Cy', shares: 2, price: '100 gp' })
      .gull('shares.transfer', { from: 'Cy', to: 'Bo', shares: 1 })
    expect(game.refusal('log.reverse', { line: -2 })).toMatch(/^Cy no longer has 1 of those shares/)
    game.run('log.amend', { line: -2, changes: { price: '900 gp' } })
    expect([shares(game), game.balance('Cy')]).toEqual([{ Ada: 1, Bo: 2, Cy: 1 }, gp(-900)])
  })

  test('a weapon goes back to the chandler, unless it has been improved', () => {
    const game = owned().gull('weapon.buy', { weapon: 'Ballista' }).gull('mod.install', { mod: 'improved-munitions' })
    expect(game.refusal('log.reverse', { line: -2 })).toBe(
      'That weapon has since been given Improved Munitions. Reverse that first.',
    )
    game.run('log.reverse', { line: -1 }).run('log.reverse', { line: -3 })
    expect([game.part('Ballista'), game.chest()]).toEqual([undefined, 0])
  })

  test('a sale that is reversed brings back the ship, her owners, her chest and her debts', () => {
    const game = owned({ chest: '50 gp' }).run('promise.add', { from: 'Gull', to: 'crew', amount: '7 gp' })
    game.gull('ship.sell', { price: '900 gp' }).run('log.amend', { line: -1, changes: { price: '957 gp' } })
    expect(balances(game, 'Ada', 'Bo')).toEqual([gp(750), gp(250)])
    game.run('log.reverse', { line: -1 })
    expect([shares(game), game.chest(), owed(game), game.balance('Ada')]).toEqual([
      { Ada: 3, Bo: 1 },
      gp(50),
      ['Gull owes the crew 7 gp'],
      0,
    ])
  })

  test("nothing is refunded into a sold ship's chest, where nobody would see it", () => {
    const game = owned().gull('mod.install', { mod: 'ram' }).gull('ship.sell', { price: '900 gp' })
    expect(game.refusal('log.reverse', { line: -2 })).toMatch(/^Gull has left the campaign/)
  })

  test('a call for funds takes its promise with it, unless that has been paid', () => {
    const game = owned().gull('levy', { amount: '100 gp', promised: ['Bo'] })
    game.run('promise.settle', { promise: '1 of 4 shares', amount: '5 gp' })
    expect(game.refusal('log.reverse', { line: -2 })).toMatch(/since been paid/)
    expect(owed(game.run('log.reverse', { line: -1 }))).toEqual(['Bo owes Gull 25 gp'])
    expect([owed(game.run('log.reverse', { line: -3 })), game.chest()]).toEqual([[], 0])
  })
})

test('one entry of an import is amended alone, and reversing the import passes it over', () => {
  const entries = [
    { to: 'Gull', amount: '5 gp' },
    { to: 'Gull', amount: '70 gp', date: 'yesterday', memo: 'Fares' },
  ]
  const game = owned()
    .run('ledger.import', { entries })
    .run('log.amend', { entry: 2, changes: { amount: '7 gp' } })
  expect(game.campaign.ledger.at(-1)).toMatchObject({ day: -1, amount: gp(7), memo: 'Fares' })
  expect(game.run('log.reverse', { line: -2 }).chest()).toBe(gp(7))
})

test.each([
  [{ line: 99 }, 'There is no log line 99: there are 2.'],
  [{ line: 1 }, 'It changed no money, HP, cargo or shares, so there is nothing to correct.'],
  [{}, 'Give the number of either a log "line" or a ledger "entry".'],
])('reversing %j is refused', (which, message) => {
  expect(owned().refusal('log.reverse', which)).toBe(message)
})

test('a cost paid from a shared chest is refunded to the chest that she has now', () => {
  const game = two().run('chest.share', { ship: 'Tern', with: 'Gull' }).run('mod.install', { ship: 'Tern', mod: 'ram' })
  game.gull('ship.sell', { price: '0 gp' }).run('log.reverse', { line: -2 })
  expect(game.chest('Tern')).toBe(gp(500))
})

test('a correction warns of a later count that may have made up for the mistake', () => {
  const game = owned().run('ledger.add', { to: 'Gull', amount: '50 gp' }).gull('chest.count', { counted: 0 })
  expect(game.run('log.reverse', { line: -2 }).lastLine.details).toEqual([
    expect.stringMatching(/was counted after this/),
  ])
})

describe("a reversal puts a ship's service back with her hands and her money", () => {
  test('laying her up', () => {
    const game = owned().gull('ship.lay-up').run('log.reverse', { line: -1 })
    expect(game.ship()).toMatchObject({ service: 'in-service', crew: { hands: 12 } })
    expect(game.run('time.advance', { days: 1 }).chest()).toBe(gp(-18))
  })

  test('but not once she has a new crew', () => {
    const game = owned().gull('ship.lay-up').gull('ship.commission')
    expect(game.refusal('log.reverse', { line: -2 })).toBe('Gull is now in service. Reverse that first.')
  })

  test('hoisting in a boat', () => {
    const game = owned().run('ship.add', { name: 'Jolly', design: 'Rowboat', port: 'Saltwick' })
    const before = structuredClone(game.ship('Jolly'))
    expect(game.gull('ship.carry', { boat: 'Jolly' }).run('log.reverse', { line: -1 }).ship('Jolly')).toEqual(before)
  })

  test('recruiting, until she has begun to trade', () => {
    const game = owned().gull('ship.manage').run('log.reverse', { line: -1 })
    expect([game.chest(), game.ship().management]).toEqual([0, null])
    game.gull('ship.manage').run('time.advance', { days: 7 })
    expect(game.refusal('log.reverse', { line: -2 })).toMatch(/has begun to trade/)
  })
})

describe('a ship that changed hands by mistake', () => {
  const sharing = () =>
    two().run('ledger.add', { to: 'Gull', amount: 1000 }).run('chest.share', { ship: 'Tern', with: 'Gull' })

  test.each(['Gull', 'Tern'])('%s shares her chest again', (ship) => {
    const game = sharing().run('ship.sell', { ship, price: 100 }).run('log.reverse', { line: -1 })
    expect([game.chest(), game.chest('Tern')]).toEqual([gp(1000), gp(1000)])
  })

  test('the chest takes in what the other ship has spent since', () => {
    const game = sharing().gull('ship.sell', { price: 100 }).run('ledger.add', { from: 'Tern', amount: 30 })
    game.run('log.reverse', { line: -2 })
    expect([game.chest(), game.chest('Tern')]).toEqual([gp(970), gp(970)])
  })

  test('an amended price keeps her part of the shared chest, each time', () => {
    const game = sharing().run('ship.sell', { ship: 'Tern', price: 100 })
    for (const price of [200, 300]) {
      game.run('log.amend', { line: -1, changes: { price } })
      expect([game.balance('Cy'), game.chest()]).toEqual([gp(500 + price), gp(500)])
    }
  })

  test('has her officers and her hired captain back', () => {
    const game = two()
      .run('person.add', { name: 'Ulf', ship: 'Tern', role: 'captain' })
      .run('ship.manage', { ship: 'Tern' })
    const { crew, management } = structuredClone(game.ship('Tern'))
    game.run('ship.capture', { ship: 'Tern', by: 'Gull', hands: 3 }).run('log.reverse', { line: -1 })
    expect(game.ship('Tern')).toMatchObject({ crew, management })
  })

  test('a purchase that is reversed says what later entries leave in her chest', () => {
    const game = owned().run('ship.buy', { name: 'Tern', design: 'Cog', price: 100, stakes: { Cy: 100 } })
    game.run('time.advance', { days: 1 }).run('log.reverse', { line: -2 })
    expect(game.lastLine.details).toContain("Later entries stay, and leave −18 gp in Tern's chest.")
  })
})
