import { describe, expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { FAIR } from '@shared/records/weather'
import { milesPerDay, wayOf } from '@shared/sea/voyages/way'
import { speedInWind } from '@shared/ships/weather/wind'
import { quoteRepairs } from '@shared/shipyard/repairs/quote'
import { Game } from '../support/table'

const gull = (design = 'Warship', more = {}, size = 'town') =>
  new Game()
    .run('rulebook.set', { book: 'srd-2024', on: true })
    .run('port.add', { name: 'Saltwick', size })
    .run('ship.add', { name: 'Gull', design: `${design} (2024)`, ...more })
const docked = (size) => gull('Warship', { port: 'Saltwick' }, size).damage('Hull', 31)

test.each([
  ['Airship', 8, 10, 20, 1, 13, 300, null, 40_000],
  ['Galley', 4, 80, 0, 150, 15, 500, 20, 30_000],
  ['Keelboat', 1, 1, 6, 0.5, 15, 100, 10, 3000],
  ['Longship', 3, 40, 150, 10, 15, 300, 15, 10_000],
  ['Rowboat', 1.5, 1, 3, 0, 11, 50, null, 50],
  ['Sailing Ship', 2, 20, 20, 100, 15, 300, 15, 10_000],
  ['Warship', 2.5, 60, 60, 200, 15, 500, 20, 25_000],
])('the %s has one pool of HP', (name, mph, crew, passengers, cargoTons, ac, hp, threshold, price) => {
  const game = gull(name)
  expect(game.ship().design).toMatchObject({ mph, crew, passengers, cargoTons, price: gp(price) })
  expect(game.figures().parts.filter((part) => part.hp !== null)).toMatchObject([{ ac, hp, threshold }])
  expect(game.figures().parts[1].speed.now).toBe(10 * mph)
})

test.each([
  ['Galley', 'strong', 180, 0.5],
  ['Galley', 'strong', 0, 1],
  ['Galley', 'light', 180, 1],
  ['Galley', 'calm', 0, 1],
  ['Sailing Ship', 'strong', 180, 0.5],
  ['Sailing Ship', 'strong', 0, 1],
  ['Sailing Ship', 'calm', 0, 0],
] as const)('a %s in a %s wind toward north, heading %i, keeps %d of her speed', (name, wind, heading, share) => {
  const game = gull(name)
  const { mph } = game.ship().design
  const weather = { ...FAIR, wind, toward: 'N' as const }
  const conditions = { ways: [wayOf(game.ship(), game.rules)], weather, mph: null, percentSaved: null }
  expect(milesPerDay(conditions, heading, game.rules)).toBe(mph * 24 * share)
  expect(speedInWind(game.figures().parts[1], weather, heading, game.rules)).toBe(mph * 10 * share)
})

describe('repair at a berth', () => {
  test.each([
    ['town', 620, 31],
    ['city', 310, 16],
    ['great-port', 310, 16],
  ])('in a %s costs %i gp and takes %i days, at once, as a job and in the quote', (size, cost, days) => {
    const now = docked(size).gull('repair', { method: 'berth' })
    expect([now.chest(), now.lastLine.summary]).toEqual([gp(-cost), expect.stringContaining(`${days} days`)])

    const job = docked(size).gull('repair', { method: 'berth', later: true })
    expect(job.run('time.advance', { days: days - 1 }).hp('Hull')).toBe(499)
    expect([job.run('time.advance', { days: 1 }).hp('Hull'), job.chest()]).toEqual([500, gp(-cost)])

    const game = docked(size)
    const quotes = quoteRepairs(game.state, { shipIds: [game.ship().id], componentId: null, by: {} }, 'rough')
    const { estimate } = quotes.find(({ method }) => method === 'berth')!
    expect([estimate!.charges.mean, estimate!.days.mean]).toEqual([gp(cost), days])
  })

  test('needs a port', () => {
    expect(gull().damage('Hull', 30).refusal('repair', { ship: 'Gull', method: 'berth' })).toContain('needs a port')
  })
})

describe('wages and fares', () => {
  const owned = (more = {}) => gull('Sailing Ship', { owners: { Ada: 1 }, ...more })
  const afterDays = (game, days) => game.run('time.advance', { days }).chest()

  test('wages stay as they were until the older book is off', () => {
    expect(afterDays(owned(), 1)).toBe(gp(-30))
    expect(afterDays(owned().run('rulebook.set', { book: 'tairos', on: false }), 1)).toBe(gp(-40))
  })

  test('passengers pay for each day at sea, and not in port', () => {
    const aboard = (more) => owned(more).gull('crew.set', { passengers: 9, cabins: 2, guests: 1 })
    expect(afterDays(aboard({}), 3)).toBe(gp(3 * (7 - 30)))
    expect(afterDays(aboard({ port: 'Saltwick' }), 3)).toBe(gp(3 * -30))
  })

  test('a cabin takes the room of five', () => {
    const crowded = (cabins) => owned().gull('crew.set', { passengers: cabins, cabins }).figures().manning.isOvercrowded
    expect([4, 5].map(crowded)).toEqual([false, true])
    expect(owned().refusal('crew.set', { ship: 'Gull', passengers: 1, cabins: 2 })).toContain('1 passenger')
  })
})
