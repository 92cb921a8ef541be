import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { decide, preview } from '@shared/campaign/decide'
import { METHOD_IDS } from '@shared/records/repairs'
import { BOOK_RULES } from '@shared/rulebooks/rules'
import { materialAboard } from '@shared/ships/cargo/materials'
import { quoteRepairs } from '@shared/shipyard/repairs/quote'
import { repairDc } from '@shared/shipyard/repairs/shipwright'
import { atSea, BRIN, inPort, material } from '../support/table'

const quotes = (game, more = {}) => {
  const all = quoteRepairs(game.state, { shipIds: [game.ship().id], componentId: null, by: {}, ...more })
  return Object.fromEntries(all.map((quote) => [quote.method, quote]))
}

describe('paid repairs', () => {
  test("the dockyard charges by the hit point at the port's prices, and itemises the bill", () => {
    const gull = inPort('Sailing Ship', {}, { priceFactor: 1.15 })
      .damage('Hull', 21)
      .damage('Sails', 7)
      .gull('repair', { method: 'dockyard' })
    expect(gull.chest()).toBe(-32_200)
    expect(gull.lastLine.summary).toBe('Dockyard repairs on Gull: 28 HP for 322 gp. It took 6 labour hours (1 day).')
    expect(gull.lastLine.papers.bill).toMatchObject([
      { component: 'Hull', hp: 21, cost: 24_150 },
      { component: 'Sails', hp: 7, cost: 8050 },
    ])
  })

  test("a dockyard's hours run on from one component to the next", () => {
    const gull = inPort('Sailing Ship')
      .damage('Helm', 7)
      .damage('Sails', 10)
      .gull('repair', { method: 'dockyard', times: 2 })
    expect([gull.hp('Helm'), gull.hp('Sails'), gull.chest()]).toEqual([50, 93, -10_000])
  })

  test("a whole hour is paid for, and the port's factor does not reach labour at sea", () => {
    const hourOf = (method) =>
      inPort('Brig', {}, { priceFactor: 2 })
        .damage('Sails', 1)
        .gull('repair', { method, rolls: { restore: [4] } })
        .chest()
    expect([hourOf('port-labour'), hourOf('sea-labour')]).toEqual([-4000, -2500])
  })

  test('a spell costs nothing but slots', () => {
    const gull = atSea('Brig')
      .damage('Sails', 9)
      .gull('repair', { method: 'spell', times: 2, rolls: { restore: [4, 2] } })
    expect([gull.hp('Sails'), gull.chest()]).toEqual([97, 0])
  })

  test('mending a glass bottom mends the hull', () => {
    const gull = inPort('Cog').gull('mod.install', { mod: 'glass-bottom', free: true }).damage('Glass Bottom', 12)
    expect(gull.hp('Hull')).toBe(288)
    expect(gull.gull('repair', { method: 'dockyard', component: 'Glass Bottom' }).hp('Hull')).toBe(300)
  })
})

describe('a shipwright', () => {
  const torn = (stock) => {
    const gull = atSea('Sailing Ship').gull('person.add', BRIN).damage('Sails', 50)
    return stock > 0 ? gull.gull('store.buy', material(stock)) : gull
  }

  test('repairing 50 damage of 100 HP is DC 14', () => {
    expect([24, 25, 50, 100].map((damage) => repairDc(damage, 100, BOOK_RULES.repairs.shipwright))).toEqual([
      10, 12, 14, 18,
    ])
  })

  test.each([
    ['a success', 20, { check: [8], restore: [5] }, 61, 9],
    ['a failure', 20, { check: [7], patch: [3] }, 53, 17],
    ['a success that the stock cannot cover', 6, { check: [8], restore: [5], patch: [2] }, 56, 0],
    ['a patch that beats the stock', 1, { check: [8], restore: [5], patch: [4] }, 54, 0],
    ['a patch with no stock', 0, { check: [1], patch: [4] }, 54, 0],
  ])('%s', (_name, stock, rolls, hp, left) => {
    const gull = torn(stock).gull('repair', { method: 'shipwright', times: 1, rolls })
    expect([gull.hp('Sails'), materialAboard(gull.ship())]).toEqual([hp, left])
  })

  test('a success is capped at the HP missing before the stock is counted', () => {
    const gull = torn(3)
      .gull('ship.set', { component: 'Sails', hp: 97 })
      .gull('repair', { method: 'shipwright', rolls: { check: [20], restore: [10], patch: [1] } })
    expect([gull.hp('Sails'), gull.lastLine.papers.bill[0].attempts]).toEqual([100, 1])
  })

  test("in port she can buy what a success lacks, at the port's price", () => {
    const gull = torn(4).run('port.add', { name: 'Saltwick', priceFactor: 2 }).gull('ship.move', { port: 'Saltwick' })
    gull.gull('repair', { method: 'shipwright', times: 1, buyMaterial: true, rolls: { check: [8], restore: [5] } })
    expect([gull.hp('Sails'), materialAboard(gull.ship()), gull.chest()]).toEqual([61, 0, -7000])
    expect(quotes(gull, { buysMaterial: true }).shipwright.estimate.days.mean).toBeLessThan(
      quotes(gull).shipwright.estimate.days.mean / 2,
    )
  })

  test('cannot work from a ship that is somewhere else', () => {
    const game = inPort('Cog')
      .gull('person.add', BRIN)
      .run('ship.add', { name: 'Tern', design: 'Cog', hp: { Hull: 1 } })
    expect(game.refusal('repair', { ship: 'Tern', method: 'shipwright', by: 'Brin' })).toMatch(
      /^Brin is aboard Gull, at Saltwick, and Tern is at sea/,
    )
  })

  test('without proficiency she needs tools aboard, and rolls at disadvantage', () => {
    const gull = atSea('Sloop').gull('person.add', { name: 'Mae' }).damage('Sails', 5)
    expect(gull.refusal('repair', { ship: 'Gull', method: 'shipwright' })).toMatch(
      /Mae is not proficient.*no set aboard/,
    )
    gull
      .gull('store.buy', { item: 'shipwright’s tools', quantity: 1, free: true })
      .gull('repair', { method: 'shipwright', times: 1 })
    expect(gull.lastLine.details[0]).toMatch(/1d20 with disadvantage/)
  })

  test('expertise doubles the bonus on the check, and a stock bosun has +4', () => {
    const checkBy = (game) =>
      game.damage('Sails', 5).gull('repair', { method: 'shipwright', times: 1 }).lastLine.details[0]
    expect(checkBy(atSea('Sloop').gull('person.add', { ...BRIN, expertise: BRIN.proficiencies }))).toMatch(
      /^Brin .*\(\+9, DC 10\)/,
    )
    expect(checkBy(atSea('Sloop', { stockOfficers: true }))).toMatch(/^The standard bosun .*\(\+4, DC 10\)/)
  })
})

describe('the bosun', () => {
  test('mends every part with one roll, but not a hull at 0', () => {
    const gull = inPort('Sailing Ship', { stockOfficers: true }).damage('Hull', 300).damage('Helm', 50)
    gull.gull('repair', { method: 'bosun', rolls: { check: [11], restore: [3] } })
    expect([gull.hp('Hull'), gull.hp('Helm')]).toEqual([0, 7])
    expect(gull.refusal('repair', { ship: 'Gull', method: 'bosun', component: 'Hull' })).toMatch(
      /cannot raise Gull's hull from 0/,
    )
  })

  test('restores at least 1 with the worst of crews, and nothing on a 14', () => {
    const day = (check) =>
      atSea('Sloop', { stockOfficers: true, quality: -9 })
        .damage('Sails', 9)
        .gull('repair', { method: 'bosun', rolls: { check: [check], restore: [6] } })
    expect([day(11).hp('Sails'), day(10).hp('Sails')]).toEqual([92, 91])
  })
})

describe('dice', () => {
  const command = { type: 'repair', ship: 'Gull', method: 'sea-labour', times: 2 }
  const asking = { rolls: true, choices: true }

  test('the window is asked for each roll in turn, and may leave one to the campaign', () => {
    const { campaign } = atSea('Brig').damage('Sails', 30)
    expect(decide(campaign, command, asking)).toMatchObject({
      kind: 'question',
      question: { name: 'restore', lowest: 1, highest: 4 },
    })
    expect(decide(campaign, { ...command, rolls: { restore: [3] } }, asking)).toMatchObject({
      kind: 'question',
      soFar: [expect.stringMatching(/showed 3, as typed/)],
    })
    expect(decide(campaign, { ...command, rolls: { restore: [3, null] } }, asking).kind).toBe('change')
  })

  test('a result that the dice cannot show is refused', () => {
    expect(
      atSea('Brig')
        .damage('Sails', 30)
        .refusal('repair', { ...command, rolls: { restore: [5] } }),
    ).toBe('1d4 cannot show 5: the "restore" roll must be from 1 to 4.')
  })

  test('one seed gives one story, and a preview does not give it away', () => {
    const play = (run) =>
      run(atSea('Brig').damage('Hull', 200).campaign, { ...command, times: 40 }).change.log[0].details
    expect(play(decide)).toEqual(play(decide))
    expect(play(preview)).not.toEqual(play(decide))
  })
})

describe('jobs', () => {
  const twoInAnOutpost = () =>
    inPort('Cog', {}, { size: 'outpost' })
      .run('fleet.add', { name: 'Ours' })
      .gull('ship.move', { fleet: 'Ours' })
      .run('ship.add', { name: 'Tern', design: 'Cog', port: 'Saltwick', fleet: 'Ours', hp: { Hull: 280 } })
      .damage('Hull', 100)

  test('ships in one port share its labour, and one that finishes leaves it all to the other', () => {
    const game = twoInAnOutpost()
      .run('fleet.repair', { fleet: 'Ours', method: 'dockyard', later: true })
      .run('time.advance', { days: 1 })
    expect([game.hp('Hull'), game.hp('Hull', 'Tern'), game.chest()]).toEqual([220, 300, -20_000])
    expect(game.run('time.advance', { days: 1 }).hp('Hull')).toBe(260)
    expect(game.run('time.advance', { days: 9 }).ship()).toMatchObject({
      repairJobs: [],
      finishedJobs: [{ day: 3, text: 'Dockyard repairs are done: 100 HP in 3 days, for 1,000 gp.' }],
    })
  })

  test.each([
    ['repair', { method: 'dockyard' }],
    ['ship.heal', { component: 'Hull', amount: 500 }],
    ['ship.set', { component: 'Hull', hp: 300 }],
  ])('a job whose damage goes by %s is over, and never pays for later damage', (type, fields) => {
    const gull = twoInAnOutpost().gull('repair', { method: 'dockyard', later: true }).gull(type, fields)
    expect(gull.damage('Sails', 40).run('time.advance', { days: 2 }).hp('Sails')).toBe(35)
  })

  test('a dockyard job waits while she is at sea', () => {
    const gull = twoInAnOutpost()
      .gull('repair', { method: 'dockyard', later: true })
      .gull('ship.move', { port: null })
      .run('time.advance', { days: 5 })
    expect([gull.hp('Hull'), gull.ship().repairJobs.length]).toEqual([200, 1])
  })

  test('a person makes one check a day, whether repairing or building', () => {
    const gull = atSea('Sailing Ship').gull('person.add', BRIN).gull('store.buy', material(40)).damage('Sails', 1)
    gull
      .gull('repair', { method: 'shipwright', later: true })
      .gull('mod.build', { mod: 'reinforced-rudder', later: true })
    expect(gull.run('time.advance', { days: 1, rolls: { check: [20, 20] } }).ship().fittings).toHaveLength(0)
    expect(gull.run('time.advance', { days: 1, rolls: { check: [20] } }).ship().fittings).toHaveLength(1)
  })

  test('a fleet repair passes over a ship that cannot use the method, and says why', () => {
    const game = twoInAnOutpost()
      .run('ship.move', { ship: 'Tern', port: null })
      .run('fleet.repair', { fleet: 'Ours', method: 'dockyard' })
    expect(game.lastLine.summary).toBe('Repairs on 1 ship of Ours (1 skipped): 100 HP for 1,000 gp. It took 3 days.')
    expect(game.lastLine.details[0]).toMatch(/Tern is at sea/)
  })

  test('whatever the method, the bill agrees with her HP, her hold and her chest', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...METHOD_IDS),
        fc.integer({ min: 15, max: 299 }),
        fc.nat(100),
        fc.nat(60),
        fc.integer({ min: 1, max: 90 }),
        (method, hull, sails, stock, times) => {
          const gull = inPort('Sailing Ship', { stockOfficers: true })
            .run('rulebook.set', { book: 'srd-2024', on: true })
            .damage('Hull', hull)
            .damage('Sails', sails)
            .gull('store.buy', material(stock + 1))
          const { bill } = gull.gull('repair', { method, times }).lastLine.papers
          const total = (column) => bill.reduce((all, line) => all + line[column], 0)
          expect(gull.hp('Hull') + gull.hp('Sails')).toBe(400 - hull - sails + total('hp'))
          expect([gull.chest() + total('cost'), materialAboard(gull.ship()) + total('materials')]).toEqual([
            0,
            stock + 1,
          ])
          expect(total('attempts')).toBeLessThanOrEqual(times)
        },
      ),
    )
  })
})

describe('a quote', () => {
  const battered = () => inPort('Sailing Ship', { owners: { Ada: 1 }, stockOfficers: true }).damage('Hull', 150)

  test("gives the dockyard's exact price and days, with the upkeep for those days", () => {
    const { estimate, isQuickest } = quotes(battered()).dockyard
    expect([estimate.days, estimate.total]).toEqual([
      { mean: 2, low: 2, high: 2 },
      { mean: 159_000, low: 159_000, high: 159_000 },
    ])
    expect(isQuickest).toBe(true)
  })

  test('comes close to the odds that can be worked out', () => {
    const all = quotes(battered())
    // 150 HP at 2.5 an hour, and the last hour's overshoot of 1 HP on average.
    expect(all['port-labour'].estimate.attempts.mean).toBeCloseTo(60.4, 0)
    // Half his days restore 7.5 HP.
    expect(all.bosun.estimate.days.mean / 40.9).toBeCloseTo(1, 1)
    expect(all.bosun.estimate.days.low).toBeLessThan(all.bosun.estimate.days.high)
  })

  test('marks the cheapest by its total, and says why a method is closed', () => {
    const all = quotes(battered().gull('ship.move', { port: null }))
    expect([all.dockyard.estimate, all.spell.estimate]).toEqual([null, null])
    expect(all.dockyard.obstacles[0]).toMatch(/at sea/)
    const open = Object.values(all).filter((quote) => quote.estimate)
    expect(open.find((quote) => quote.isCheapest).estimate.total.mean).toBe(
      Math.min(...open.map((quote) => quote.estimate.total.mean)),
    )
  })

  test("counts the labour that other ships' jobs are taking", () => {
    const game = battered().run('ship.add', { name: 'Tern', design: 'Galleon', port: 'Saltwick', hp: { Hull: 1 } })
    game.run('repair', { ship: 'Tern', method: 'dockyard', later: true })
    expect(quotes(game).dockyard.estimate.days.mean).toBe(3)
  })

  test('never marks a method that leaves her a wreck', () => {
    const all = quotes(battered().damage('Hull', 150).damage('Helm', 1))
    expect(all.bosun).toMatchObject({ isComplete: false, isCheapest: false, isQuickest: false })
  })
})
