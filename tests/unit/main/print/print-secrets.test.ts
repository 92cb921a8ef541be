import { describe, expect, test } from 'vitest'
import { LAYOUTS } from '@shared/papers/print/layouts'
import { isKnown } from '@shared/ships/ship/reveal'
import { bytesOf, printed, SHIP_LAYOUTS } from '../../support/printing'
import { inPort } from '../../support/table'

function waters(side = 'enemy') {
  return inPort('Keelboat', { owners: { Ada: 1 }, chest: '100 gp' })
    .run('fleet.add', { name: 'Red', side })
    .run('ship.add', { name: 'Shark', design: 'Warship', fleet: 'Red', port: 'Saltwick', owners: { Grell: 1 } })
}

function withSecrets(game) {
  const shark = (type, fields) => game.run(type, { ship: 'Shark', ...fields })
  shark('ship.note', { secret: 'She carries the seal.' })
  shark('mod.install', { mod: 'Reinforced Hull' })
  shark('ship.damage', { component: 'Sails', amount: 60 })
  shark('crew.set', { count: 7, quality: -3, morale: -2 })
  shark('store.buy', { item: 'Raw Repair Material', quantity: 30 })
  shark('person.add', { name: 'Mab', role: 'captain' })
  game.run('ledger.add', { from: 'Grell', to: 'Shark', amount: '77 gp' })
  shark('ship.move', { port: null })
  return game.gull('ship.note', { secret: 'The cook is a spy.' })
}

test.each([
  ['party', true],
  ['ally', true],
  ['neutral', false],
  ['enemy', false],
])('a ship on the %s side is known: %s, until the GM says otherwise', (side, known) => {
  const game = waters(side)
  const isShown = () => isKnown(game.state, game.ship('Shark'))
  expect([isKnown(game.state, game.ship()), isShown()]).toEqual([true, known])
  game.run('ship.reveal', { ship: 'Shark', revealed: !known })
  expect(isShown()).toBe(!known)
  game.run('ship.reveal', { ship: 'Shark', revealed: null }).run('fleet.delete', { fleet: 'Red' })
  expect(isShown()).toBe(known)
})

describe("a players' copy", () => {
  test.each([...SHIP_LAYOUTS, 'officers', 'roster', 'prep-pack', 'deed', 'statement', 'ledger'])(
    'of the %s layout is the same file whatever the secrets are',
    async (layout) => {
      const [innocent, guilty] = [waters(), withSecrets(waters())]
      const copy = { layout, players: true, ...(LAYOUTS[layout].subject ? {} : { ships: ['Gull', 'Shark'] }) }
      expect((await bytesOf(guilty, copy)).equals(await bytesOf(innocent, copy))).toBe(true)
      const gms = { layout, secrets: true }
      if (layout !== 'statement') expect((await bytesOf(guilty, gms)).equals(await bytesOf(innocent, gms))).toBe(false)
    },
  )

  test.each(SHIP_LAYOUTS)('of a %s has her name and notes, and her figures once she is revealed', async (layout) => {
    const game = withSecrets(waters()).run('ship.note', { ship: 'Shark', notes: 'Black sails.' })
    const text = async () => (await printed(game, { layout, ships: ['Shark'], players: true })).text
    expect(await text()).toMatch(/Shark.*not yet revealed.*Black sails/i)
    expect(await text()).not.toMatch(/\d/)
    game.run('ship.reveal', { ship: 'Shark' })
    expect(await text()).toContain('600/600')
    expect(await text()).not.toContain('the seal')
  })

  test.each([
    { layout: 'deed', ships: ['Shark'] },
    { layout: 'officers', ships: ['Shark'] },
    { layout: 'ledger', of: 'Shark' },
    { layout: 'statement', of: 'Grell' },
    { layout: 'bill' },
  ])('of %j, which would be all secrets, is refused', async (options) => {
    const game = waters()
      .run('ship.damage', { ship: 'Shark', component: 'Hull', amount: 30 })
      .run('repair', { ship: 'Shark', method: 'dockyard' })
    await printed(game, options)
    await expect(bytesOf(game, { ...options, players: true })).rejects.toThrow('The players have not been shown')
  })

  test("of a statement leaves out the owner's shares in a ship not yet revealed", async () => {
    const game = waters().run('shares.transfer', { ship: 'Shark', from: 'Grell', to: 'Ada', shares: 1 })
    const options = { layout: 'statement', of: 'Ada' }
    expect((await printed(game, options)).text).toMatch(/^GM’S COPY.*Shark/)
    expect((await printed(game, { ...options, players: true })).text).not.toContain('Shark')
  })
})

test.each([...SHIP_LAYOUTS, 'roster', 'prep-pack'])(
  "a players' %s names no ship that they have not met, unless she is asked for",
  async (layout) => {
    const game = inPort('Cog', { owners: { Ada: 1 } })
      .run('fleet.add', { name: 'Reavers', side: 'enemy' })
      .run('ship.add', { name: 'Zanzibar', design: 'Brig', fleet: 'Reavers' })
    const copy = async (more) => (await printed(game, { layout, players: true, ...more })).text
    expect(await copy({})).not.toMatch(/zanzibar|reavers/i)
    expect(await copy({ ships: ['Zanzibar'] })).toMatch(/zanzibar/i)
  },
)
