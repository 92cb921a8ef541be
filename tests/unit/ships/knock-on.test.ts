import { describe, expect, test } from 'vitest'
import { campaignText } from '@main/files/format'
import { parseCampaign } from '@main/files/parse'
import { designFromShip } from '@shared/papers/interchange/design-from-ship'
import { leaveDeletedPorts } from '@shared/records/format-1/deleted-ports'
import { phaseOf } from '@shared/sea/voyages/voyages'
import { inPort, withTern } from '../support/table'

describe("changing a fleet's side", () => {
  const sailing = () =>
    inPort('Brig')
      .run('fleet.add', { name: 'Navy', side: 'neutral' })
      .gull('ship.move', { fleet: 'Navy' })
      .gull('voyage.plan', { name: 'Out', miles: 9000, heading: 'E' })
      .run('voyage.sail', { voyage: 'Out' })
  const phase = (game) => phaseOf(game.state, Object.values<never>(game.state.voyages)[0])

  test('ends none of its voyages', () => {
    const game = sailing()
    for (const side of ['enemy', 'enemy', 'party', 'ally', 'enemy'])
      expect(phase(game.run('fleet.edit', { fleet: 'Navy', side }))).toBe('under-way')
  })

  test('does not put a ship that was taken back on her voyage', () => {
    const game = sailing()
      .run('fleet.add', { name: 'Corsairs', side: 'enemy' })
      .gull('ship.move', { fleet: 'Corsairs' })
    expect(phase(game.run('fleet.edit', { fleet: 'Corsairs', side: 'neutral' }))).toBe('ended')
  })
})

describe('deleting a port', () => {
  const wreck = (game) => game.gull('ship.set', { component: 'Hull', hp: 0 })
  const remove = (game) => game.run('port.delete', { port: 'Saltwick' })
  const restore = (game) => game.run('port.restore', { port: 'Saltwick' })

  test('gives a wreck there a fate, and restoring it puts her back', () => {
    const gull = remove(wreck(inPort('Cog')))
    expect([gull.ship().fate, gull.lastLine.summary]).toEqual(['sinking', expect.stringContaining('Gull is wrecked')])
    expect(parseCampaign(campaignText(gull.campaign), 'sea').campaign.state).toEqual(gull.state)
    expect(gull.gull('ship.fate', { fate: 'adrift' }).ship().fate).toBe('adrift')
    expect(restore(gull).ship()).toEqual(wreck(inPort('Cog')).ship())
  })

  test('leaves a ship that is wrecked afterwards with a fate too', () => {
    expect(wreck(remove(inPort('Cog'))).ship().fate).toBe('sinking')
  })

  test('and restoring it leaves a ship that has been moved since', () => {
    expect(restore(remove(inPort('Cog')).gull('ship.move', { port: null })).ship().portId).toBeNull()
  })

  test('in format 1 comes to the same', () => {
    const wrecked = () => wreck(withTern(inPort('Cog')).gull('mod.install', { mod: 'reinforced-hull' }))
    const state = structuredClone(wrecked().state)
    state.ports[wrecked().ship().portId].archived = true
    leaveDeletedPorts({ state } as never)
    expect(state.ships).toEqual(remove(wrecked()).state.ships)
  })
})

describe("a name that is another thing's id", () => {
  const twins = () => {
    const game = inPort('Cog', { owners: { Ada: 1 } })
    const { id } = game.ship()
    return { game: game.run('ship.add', { name: id, design: 'Brig' }), id }
  }

  test('takes none of its commands or money', () => {
    const { game, id } = twins()
    game.damage('Hull', 50, { ship: id }).run('ledger.add', { to: id, amount: 5 })
    expect([game.part('Hull').damage, game.chest()]).toEqual([50, 500])
  })

  test('even once that is deleted', () => {
    const { game, id } = twins()
    game.gull('ship.delete')
    expect(game.refusal('ship.rename', { ship: id, name: 'Tern' })).toContain('Gull has been deleted')
    expect(game.refusal('ledger.add', { to: id, amount: 5 })).toContain('Gull has been deleted')
  })

  test('is still the new ship that is bought under it', () => {
    const game = inPort('Cog', { owners: { Ada: 1 } })
    const before = game.ship()
    game.run('ship.buy', { name: before.id, design: 'Brig', price: 10, stakes: { Bo: 10 } })
    expect(game.ship()).toEqual(before)
  })
})

test('a design made from a modified ship keeps her modifications, and not her notes', () => {
  const game = inPort('Warship').gull('ship.note', { notes: 'Smells of tar' })
  for (const mod of ['reinforced-hull', 'larger-sails']) game.gull('mod.install', { mod })
  game.gull('mod.install', { mod: 'improved-munitions', weapon: 'Mangonel 1' })
  const figures = { ...designFromShip(game.ship()), name: 'Heavy warship' }
  game.run('design.add', { figures }).run('ship.add', { name: 'Tern', design: 'Heavy warship' })
  const stats = (name) =>
    game.figures(name).parts.map(({ name, ac, hp, speed, attack }) => [name, ac, hp, speed?.feet, attack])
  expect(stats('Tern')).toEqual(stats('Gull'))
  expect(game.figures('Tern').pace.mph).toBe(game.figures().pace.mph)
  expect(figures.price).toBe(game.ship().design.price + 255_000)
  expect(JSON.stringify(figures)).not.toContain('Smells')
})

test("an encounter's weather keeps the capital in °F", () => {
  const game = inPort('Cog').run('encounter.add', { name: 'Reef' })
  game.run('encounter.edit', { encounter: 'Reef', weather: { wind: 'strong', degrees: 20 } })
  expect(game.lastLine.summary).toMatch(/: strong wind.*20°F warmer/)
})
