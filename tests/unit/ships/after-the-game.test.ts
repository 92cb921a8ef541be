import { expect, test } from 'vitest'
import { stockOf } from '@shared/ships/cargo/hold'
import { inPort, material } from '../support/table'

const gull = () =>
  inPort('Brig', { chest: 100 }).run('person.add', { name: 'Brin', ship: 'Gull' }).gull('store.buy', material(10))

const crewOnCard = (game) => game.block().vitals.find(({ key }) => key === 'crew').value

test('the crew that is typed is the crew that her card then shows, named people included', () => {
  const game = gull().gull('ship.tally', { crew: 12 })
  expect(crewOnCard(game)).toMatch(/^12 /)
  expect(game.ship().crew.hands).toBe(11)
  expect(game.refusal('ship.tally', { ship: 'Gull', crew: 0 })).toContain('1 named person aboard')
  expect(game.refusal('ship.tally', { ship: 'Gull', crew: 5, hands: 4 })).toContain('not both')
})

test('it takes her coin and her cargo, and reversing it puts both back', () => {
  const game = gull()
  const [{ itemId }] = game.ship().stores
  game.gull('ship.tally', { chest: '62 gp 5 sp', cargo: { 'Raw Repair Material': 4, Pepper: 30 } })
  expect(game.chest()).toBe(6250)
  expect(game.ship().stores.map(({ quantity }) => quantity)).toEqual([4, 30])
  game.run('log.reverse', { line: -1 })
  expect([game.chest(), stockOf(game.ship(), itemId), game.ship().stores.length]).toEqual([10_000, 10, 1])
})

test('a count of nothing takes the item out of her hold', () => {
  expect(
    gull()
      .gull('ship.tally', { cargo: { 'Raw Repair Material': 0 } })
      .ship().stores,
  ).toEqual([])
})
