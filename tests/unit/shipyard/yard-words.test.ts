import { expect, test } from 'vitest'
import { compareDesigns } from '@shared/papers/stat-block/compare-designs'
import { magazineWords, offerWords } from '@shared/papers/stat-block/weapon-words'
import { findItem, priceWhy } from '@shared/ships/cargo/catalogue'
import { itemWords } from '@shared/ships/cargo/item-words'
import { cargoWhy } from '@shared/ships/cargo/load'
import { priceAt } from '@shared/ships/ports/ports'
import { weaponsOnOffer } from '@shared/ships/weapons/arms'
import { quoteRepairs } from '@shared/shipyard/repairs/quote'
import { atSea, BRIN, inPort, material } from '../support/table'

const saltwick = (game) => game.state.ports[game.ship().portId]

test('the hold explains its load and its capacity', () => {
  const game = inPort('Brig')
  expect(cargoWhy(game.ship())).toBe('')
  game.gull('store.buy', material(5)).gull('weapon.buy', { weapon: 'Swivel Gun' })
  for (const mod of ['figurehead', 'larger-sails']) game.gull('mod.install', { mod })
  expect(cargoWhy(game.ship())).toBe(
    'Load: 1,000 lb of cargo, 100 lb of added weapons, 500 lb Figurehead. Capacity 119 tons: 120, −1 Larger Sails.',
  )
})

test("a price explains its port's part in it", () => {
  const game = inPort('Brig', {}, { priceFactor: 1.25 }).run('port.price', {
    port: 'Saltwick',
    item: 'Silk',
    price: '7 gp',
  })
  const why = (item) => priceWhy(saltwick(game), findItem(game.state, game.rules, item))
  expect(priceAt(saltwick(game), 60_000)).toEqual({ price: 75_000, why: '600 gp × 1.25 at Saltwick is 750 gp.' })
  expect(priceAt(null, 60_000)).toEqual({ price: 60_000, why: '' })
  expect(why('Linen')).toBe('The list price is 5 gp, × 1.25 at Saltwick.')
  expect(why('Silk')).toBe('The list price is 10 gp. Saltwick has its own price.')
})

test("a quote gives its rates, with a port's own labour hours", () => {
  const game = inPort('Keelboat', { stockOfficers: true }, { priceFactor: 1.5, labourHours: 2 })
  game.run('person.add', { ...BRIN, ship: 'Gull' }).damage('Hull', 50)
  const quote = (wanted) =>
    quoteRepairs(game.state, { shipIds: [game.ship().id], componentId: null, by: {} }, 'rough').find(
      ({ method }) => method === wanted,
    )
  expect(quote('dockyard').terms).toBe('15 gp (10 gp × 1.5) for each HP, at 5 HP an hour; 2 labour hours a day.')
  expect(quote('dockyard').estimate.days.mean).toBe(5)
  expect(quote('shipwright').terms).toMatch(
    /^\+6 against DC 14 for the Hull at its current HP. A success restores 1d10 \+6 HP/,
  )
  expect(quote('bosun').terms).toContain('1d6 +4 (crew quality)')
  game.run('port.edit', { port: 'Saltwick', labourHours: null })
  expect(quote('dockyard').estimate.days.mean).toBe(1)
})

test('a comparison explains what it has worked out', () => {
  const rows = compareDesigns([atSea('Galley').ship().design])
  const cell = (wanted) => rows.find(({ label }) => label === wanted).cells[0]
  expect(cell('Damage if all hit')).toMatchObject({ text: '121', why: 'The average of 3d10 ×4 and 5d10 ×2' })
  expect(cell('Distance in a day')).toMatchObject({ text: '96 miles', why: '4 mph for 24 hours' })
})

test("shot is described by the campaign's own rules", () => {
  const game = atSea('Brig')
    .run('rule.set', { rule: 'encounters.shot.chain.damage', value: '6d8' })
    .run('rule.set', { rule: 'weapons.24-pounder.shot.powderLb', value: 8 })
  const words = (item) => itemWords(findItem(game.state, game.rules, item), game.rules)
  expect(words('chain-shot')).toContain('250/1,000 ft., 6d8 slashing, and 2d6 more')
  expect(words('cannonball-24')).toBe('The 24-Pounder fires it with 8 lb of powder.')
})

test('the armoury says how a gun is served, and what she has for it', () => {
  const game = inPort('Brig')
  expect(magazineWords(game.ship(), game.rules)).toBe('')
  game
    .gull('weapon.buy', { weapon: '24-Pounder', quantity: 2 })
    .gull('store.buy', { item: 'gunpowder-keg', quantity: 2 })
  expect(magazineWords(game.ship(), game.rules)).toBe('Cannonball (24-pounder) ×0, 50 lb of powder.')
  expect(offerWords(weaponsOnOffer(game.rules).find(({ id }) => id === '24-pounder'))).toContain(
    'AC 19, 55 HP. 3 actions to fire, 3 crew.',
  )
})

test('a refit done at once promises no days, and one left with the yard does', () => {
  const game = inPort('Brig').gull('mod.install', { mod: 'reinforced-hull' })
  expect(game.lastLine.summary).toBe('The dockyard at Saltwick fitted Gull with Reinforced Hull, for 1,500 gp.')
  expect(game.lastLine.details.at(-1)).toBe('That is 3 days of work, done at once. The date has not changed.')
  game.gull('mod.install', { mod: 'reinforced-hull', later: true })
  expect(game.lastLine.summary).toMatch(/will fit .* over 3 days in port/)
})
