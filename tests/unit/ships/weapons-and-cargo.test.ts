import fc from 'fast-check'
import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { atSea, BRIN, inPort, material, withTern } from '../support/table'

const names = (game, ship?) => game.figures(ship).parts.map((part) => part.name)

describe('weapons', () => {
  test('bought guns take up the hold, and are numbered with their twins', () => {
    const gull = inPort('Sailing Ship')
      .gull('weapon.buy', { weapon: '18-pounder', facing: 'port', quantity: 2 })
      .gull('weapon.buy', { weapon: 'Ballista' })
    expect(names(gull).slice(3)).toEqual(['Ballista 1', 'Mangonel', '18-Pounder 1', '18-Pounder 2', 'Ballista 2'])
    expect([gull.figures().cargo.usedLb, gull.chest(), gull.part('18-Pounder 2').attack.facing]).toEqual([
      9250,
      -425_000,
      'port',
    ])
  })

  test('a weapon moves with its damage and its munitions, and weighs on its new ship', () => {
    const game = withTern(inPort('Keelboat')).gull('mod.install', { mod: 'improved-munitions' }).damage('Ballista', 10)
    game.gull('weapon.move', { weapon: 'Ballista', to: 'Tern' })
    expect(game.part('Ballista', 'Tern')).toMatchObject({ hp: 40, attack: { damage: '4d10+2' }, addedLb: 1000 })
    expect([game.ship().fittings, game.ship().damage]).toEqual([[], {}])
  })

  test("a port's factor scales the lot, not each gun", () => {
    expect(
      inPort('Galleon', {}, { priceFactor: 1.5 }).gull('weapon.buy', { weapon: '32-Pounder', quantity: 3 }).chest(),
    ).toBe(-1_499_998)
  })

  test.each(['weapon.sell', 'weapon.remove'])('%s will not throw away work that has been paid for', (type) => {
    const gull = inPort('Keelboat').gull('mod.install', { mod: 'improved-munitions', later: true })
    expect(gull.refusal(type, { ship: 'Gull', weapon: 'Ballista' })).toMatch(/still being fitted/)
  })

  test('a damaged weapon sells for less, and the sale shows its loss', () => {
    const gull = inPort('Cog')
      .gull('weapon.buy', { weapon: 'Ballista' })
      .damage('Ballista', 10)
      .gull('weapon.sell', { weapon: 'Ballista' })
    expect(gull.lastLine.summary).toBe('Gull sold Ballista at Saltwick for 400 gp: a loss of 100 gp.')
  })

  describe('a sale counts what was paid for its modifications', () => {
    const mod = 'improved-munitions'
    const armed = () => inPort('Cog', {}, { priceFactor: 1.25 }).gull('weapon.buy', { weapon: 'Ballista' })
    const sold = (game, price) => game.gull('weapon.sell', { weapon: 'Ballista', price }).lastLine.summary

    test.each([{}, { free: true }])('at a dockyard, %o', (terms) => {
      const game = armed().gull('mod.install', { mod, ...terms })
      expect(sold(game, `${-game.chest()} cp`)).toMatch(/no profit or loss/)
    })

    test('in material, with what was wasted', () => {
      const game = armed().gull('person.add', BRIN)
      game.gull('store.buy', { item: 'Raw Repair Material', quantity: 200, insist: true })
      const check = (shown) => game.gull('mod.build', { mod, by: 'Brin', rolls: { check: [shown] } })
      check(1)
      while (game.ship().builds.length > 0) check(20)
      expect(sold(game, `${-game.chest() - game.ship().stores[0].cost} cp`)).toMatch(/no profit or loss/)
    })

    test('or list price, where a campaign has no record of it', () => {
      const game = armed().gull('mod.install', { mod })
      const { value } = game.ship().fittings[0]
      game.campaign.state = produce(game.state, (state) => void delete state.ships[game.ship().id].fittings[0].paid)
      expect(sold(game, `${62_500 + value} cp`)).toMatch(/no profit or loss/)
      expect(game.lastLine.details.join(' ')).toMatch(/with its modifications at list price/)
    })
  })

  test('arming one ship leaves her design, and her sisters, alone', () => {
    const game = withTern(inPort('Keelboat'), 'Keelboat').gull('weapon.mount', { weapon: 'Ballista', facing: 'bow' })
    expect([game.part('Ballista').attack.facing, game.part('Ballista', 'Tern').attack.facing]).toEqual([
      'bow',
      'all-round',
    ])
  })
})

describe('the hold', () => {
  test('300 lb in a 0.25 ton hold shows as 60% full, with units', () => {
    const gull = inPort('Rowboat').gull('store.buy', { item: 'Salt', quantity: 300 })
    expect(gull.block().vitals.find(({ key }) => key === 'hold')).toMatchObject({
      value: '0.15 of 0.25',
      note: 'tons, 60% full',
    })
  })

  test('loading past capacity names the excess, unless the GM insists', () => {
    const load = { ship: 'Gull', item: 'Iron', quantity: 512 }
    expect(inPort('Rowboat').refusal('store.buy', load)).toMatch(/^That is 12 lb more than Gull can carry/)
    expect(
      inPort('Rowboat')
        .run('store.buy', { ...load, insist: true })
        .block().alerts,
    ).toEqual(['Overloaded'])
  })

  test("a port's own price stands in place of its factor, and a sale shows its profit", () => {
    const gull = inPort('Cog', {}, { priceFactor: 0.8 }).gull('store.buy', { item: 'Pepper', quantity: 100 })
    gull
      .run('port.price', { port: 'Saltwick', item: 'Pepper', price: '3 gp' })
      .gull('store.sell', { item: 'pepper', quantity: 40 })
    expect(gull.lastLine.summary).toBe('Gull sold 40 Pepper at Saltwick for 120 gp: a profit of 56 gp.')
    expect(gull.ship().stores).toMatchObject([{ quantity: 60, cost: 9600 }])
  })

  test('stores pass only between ships that are together', () => {
    const game = withTern(atSea('Cog').run('port.add', { name: 'Saltwick' })).gull('store.buy', material(5))
    expect(game.refusal('store.move', { ship: 'Gull', to: 'Tern', item: 'Raw Repair Material', quantity: 2 })).toMatch(
      /Gull is at sea and Tern is at Saltwick/,
    )
  })

  test("renaming the GM's own item renames it in every hold", () => {
    const gull = inPort('Cog')
      .run('item.add', { name: 'Rum', price: '4 gp', lb: 100 })
      .gull('store.buy', { item: 'Rum', quantity: 3 })
    expect(gull.run('item.edit', { item: 'Rum', name: 'Grog', lb: 50 }).ship().stores).toMatchObject([
      { name: 'Grog', lb: 50, cost: 1200 },
    ])
  })

  test('moving stores about neither makes nor loses a unit, or a copper of their cost', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 1, max: 40 })), { maxLength: 10 }), (moves) => {
        const game = withTern(inPort('Cog', {}, { priceFactor: 1.07 })).gull('store.buy', {
          item: 'Salt',
          quantity: 97,
        })
        for (const [isOutward, quantity] of moves) {
          const [ship, to] = isOutward ? ['Gull', 'Tern'] : ['Tern', 'Gull']
          if (game.ship(ship).stores[0]?.quantity >= quantity)
            game.run('store.move', { ship, to, item: 'Salt', quantity })
        }
        const lots = [...game.ship().stores, ...game.ship('Tern').stores]
        expect(['quantity', 'cost'].map((key) => lots.reduce((all, lot) => all + lot[key], 0))).toEqual([
          97,
          -game.chest(),
        ])
      }),
    )
  })
})
