import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { inPort, withTern } from '../support/table'

function inMutiny(game) {
  game.campaign.state = produce(game.state, (state) => void (state.ships[game.ship().id].crew.isMutinous = true))
  return game
}

describe('a mutiny ends with its last hand', () => {
  const nobody = { hands: 0, isMutinous: false }

  test('when they all go across to a prize', () => {
    const game = inMutiny(withTern(inPort('Cog')))
    game.run('ship.capture', { ship: 'Tern', by: 'Gull', hands: game.ship().crew.hands })
    expect(game.ship().crew).toMatchObject(nobody)
  })

  test('but not when some stay', () => {
    const game = inMutiny(withTern(inPort('Cog'))).run('ship.capture', { ship: 'Tern', by: 'Gull', hands: 1 })
    expect(game.ship().crew.isMutinous).toBe(true)
  })

  test('when the transfer that brought them is reversed', () => {
    const game = withTern(inPort('Cog')).gull('crew.set', { count: 0 })
    inMutiny(game.run('crew.transfer', { from: 'Tern', to: 'Gull', hands: 2 })).run('log.reverse', { line: -1 })
    expect(game.ship().crew).toMatchObject(nobody)
  })

  test('when her upkeep is amended to say that she has none', () => {
    const game = inMutiny(inPort('Cog', { owners: { Ada: 1 } }).run('time.advance', { days: 1 }))
    game.run('log.amend', { line: -1, changes: { ship: 'Gull', hands: 0, still: true } })
    expect(game.ship().crew).toMatchObject(nobody)
  })
})

test('a boat on deck has no hands and no pace, and neither is shown as a trouble', () => {
  const game = withTern(inPort('Galleon'), 'Rowboat').gull('ship.carry', { boat: 'Tern' })
  const vitals = game.block('Tern').vitals.filter(({ key }) => key === 'pace' || key === 'crew')
  expect(vitals.map(({ value, isLow }) => [value, isLow])).toEqual([
    ['0 mph', false],
    ['0 (needs 2)', false],
  ])
})
