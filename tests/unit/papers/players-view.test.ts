import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { overview } from '@shared/campaign/overview'
import { playersOverview } from '@shared/campaign/overview-players'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { sinceInParts } from '@shared/papers/news/since-game-night'
import { playersDigest, secretDigest } from '@shared/papers/players/history'
import { playersView } from '@shared/papers/players/view'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { balancesOf } from '@shared/records/balances'
import { isKnown } from '@shared/ships/ship/reveal'
import { playersOutputs, TELLTALE, withSecretsChanged } from '../support/secrets'
import { inPort } from '../support/table'

const waters = (side = 'enemy') =>
  inPort('Cog', { owners: { Ada: 1 }, chest: 5000 })
    .run('fleet.add', { name: 'Shadows', side })
    .run('ship.add', { name: 'Nightjar', design: 'Warship', fleet: 'Shadows', port: 'Saltwick', owners: { Vex: 1 } })
    .run('person.add', { name: 'Mab', ship: 'Nightjar', role: 'captain' })

const everything = (game) => Object.values(playersOutputs(game.campaign)).join('\n')
const shown = (game) => playersOverview(playersView(game.campaign))

function expectNoLeak(campaign) {
  const changed = playersOutputs(withSecretsChanged(campaign))
  expect(changed).toEqual(playersOutputs(campaign))
  expect(Object.values(changed).join()).not.toContain(TELLTALE)
}

describe('changing only secret values changes nothing that the players get', () => {
  const ship = fc.constantFrom('Gull', 'Nightjar', 'Tern')
  const holder = fc.constantFrom('Gull', 'Nightjar', 'Tern', 'Ada', 'Vex')
  const [revealed, amount] = [fc.boolean(), fc.integer({ min: 1, max: 90 })]
  const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields })
  const dealing = { from: holder, to: holder, amount, memo: fc.constant('A matter') }
  const command = fc.oneof(
    of('ledger.add', dealing),
    of('promise.add', { ...dealing, due: fc.constant('in 2 days') }),
    of('loan.add', { borrower: holder, lender: holder, amount }),
    of('ship.reveal', { ship, revealed }),
    of('owner.reveal', { owner: fc.constantFrom('Ada', 'Vex'), revealed }),
    of('person.reveal', { person: fc.constant('Mab'), revealed }),
    of('port.reveal', { port: fc.constant('Saltwick'), revealed }),
    of('person.edit', { person: fc.constant('Mab'), ship, role: fc.constant('captain') }),
    of('ship.capture', { ship, by: ship }),
    of('chest.share', { ship, with: ship }),
    of('shares.set', { ship, owners: fc.constant({ Ada: 2, Vex: 1 }) }),
    of('ship.damage', { ship, component: fc.constant('Hull'), amount }),
    of('repair', { ship, method: fc.constant('dockyard') }),
    of('note.add', { text: fc.constant('A light'), ship, told: revealed }),
    of('time.advance', { days: fc.constantFrom(3, 31) }),
    of('game-night.mark'),
    of('recurring.add', { ...dealing, every: fc.constant(2) }),
    of('ship.move', { ship, port: fc.constantFrom('Saltwick', 'Smokehole', null) }),
    of('voyage.plan', { ship, to: fc.constant('Smokehole'), miles: fc.constant(100) }),
    of('voyage.sail', { ship, until: fc.constant('port') }),
    of('chest.leave', { ship }),
    of('payout', { ship, amount }),
    of('levy', { ship, amount }),
    of('shares.transfer', { ship, from: holder, to: holder, shares: fc.constant(1), price: amount }),
    of('store.buy', { ship, item: fc.constant('Raw Repair Material'), quantity: fc.constant(2) }),
    of('mod.install', { ship, mod: fc.constant('Reinforced Hull') }),
    of('ship.sell', { ship, price: amount }),
    of('log.reverse', { line: fc.constant(-1) }),
    of('ship.delete', { ship }),
  )

  test('in random play', () => {
    const play = (commands) => {
      const game = waters().run('ship.add', { name: 'Tern', design: 'Keelboat', port: 'Saltwick' })
      game.run('port.add', { name: 'Smokehole', revealed: false })
      // The name of a deleted ship would be taken for an outsider's, which is the GM's own word.
      const namesDeleted = (one) =>
        Object.values(game.state.ships).some(({ name, archived }) => archived && Object.values(one).includes(name))
      for (const one of commands)
        if (!namesDeleted(one) && decide(game.campaign, one).kind === 'change') game.run(one.type, one)
      expectNoLeak(game.campaign)
      const { ships, owners, people, ports } = game.state
      const secret = [
        ...Object.values(ships).filter((one) => !isKnown(game.state, one)),
        ...Object.values({ ...owners, ...people, ...ports }).filter((one) => !one.revealed),
      ]
      const told = everything(game)
      expect(secret.flatMap(({ name }) => told.match(`.{0,80}${name}.{0,40}`) ?? [])).toEqual([])
      const { ledger, balances } = playersView(game.campaign)
      const summed = balancesOf(ledger)
      for (const [id, balance] of balances) expect(summed.get(id) ?? 0).toBe(balance)
    }
    fc.assert(fc.property(fc.array(command, { minLength: 20, maxLength: 30 }), play), { numRuns: 20, seed: 14 })
  })

  test('in the sample, with its voyages and encounters', () => {
    const sample = sampleCampaign('sample', 1)
    expectNoLeak(sample)
    expect(JSON.stringify(overview(withSecretsChanged(sample)))).toContain(TELLTALE)
  })

  test('in a fight, where a secret ship is seen and not known', () => {
    const game = waters()
      .run('encounter.add', { name: 'Ambush' })
      .run('encounter.ship', { ship: 'Gull', side: 'party' })
      .run('encounter.ship', { ship: 'Nightjar', side: 'enemy', distance: 300 })
    expect(JSON.stringify(shown(game))).not.toContain('Nightjar')
    const { ships, encounters } = shown(game.run('encounter.begin'))
    expect(ships[1]).toEqual({
      ...{ id: game.ship('Nightjar').id, name: 'Nightjar', kind: 'Warship' },
      ...{ fleet: 'Shadows', notes: '', revealed: false },
    })
    expect(encounters[0].combatants[1]).toMatchObject({ name: 'Nightjar', range: 300 })
    expect(encounters[0].combatants[1]).not.toHaveProperty('hp')
    expectNoLeak(game.campaign)
  })
})

test('a known ship has the same stats in the view as in the campaign', () => {
  const sample = sampleCampaign('sample', 1)
  const { state } = playersView(sample, {})
  expect(Object.keys(state.ships).length).toBeGreaterThan(1)
  for (const ship of Object.values(state.ships))
    expect(statBlock(state, ship)).toEqual({ ...statBlock(sample.state, sample.state.ships[ship.id]), secret: '' })
})

test('a field that is not listed stays out of the view', () => {
  const { campaign } = waters()
  const [gull] = Object.values(campaign.state.ships)
  const state = { ...campaign.state, plot: 'Treason', ships: { [gull.id]: { ...gull, plot: 'Treason' } } }
  expect(JSON.stringify(playersView({ ...campaign, state }).state)).not.toContain('Treason')
})

describe('what is secret', () => {
  const byName = (things, name) => Object.values(things).find((one) => one.name === name)

  test('an owner and a person start as their ship is, a port starts known, and a note secret', () => {
    const { state } = waters().run('person.add', { name: 'Brin', ship: 'Gull' }).run('note.add', { text: 'Hm' })
    const things = { ...state.owners, ...state.people, ...state.ports }
    const known = ['Ada', 'Vex', 'Brin', 'Mab', 'Saltwick'].map((name) => byName(things, name).revealed)
    expect(known).toEqual([true, false, true, false, true])
    expect(Object.values(state.notes)[0].told).toBe(false)
  })

  test.each([
    ['ship.capture', { by: 'Gull' }],
    ['ship.sell', { price: 100 }],
    ['ship.lose', {}],
  ])('an owner stays secret after %s, until he is revealed', (type, fields) => {
    const game = waters()
      .run('ledger.add', { from: 'Vex', amount: 50, memo: 'Fee to the assassin' })
      .run(type, { ship: 'Nightjar', ...fields })
    expect(everything(game)).not.toMatch(/Vex|assassin/)
    expect(isKnown(game.state, byName(game.state.ships, 'Nightjar'))).toBe(type === 'ship.capture')
    expect(everything(game.run('owner.reveal', { owner: 'Vex' }))).toContain('Fee to the assassin')
  })

  test("an enemy's capture of the party's ship hides neither her nor reveals them", () => {
    const game = waters().run('ship.capture', { ship: 'Gull', by: 'Nightjar' })
    expect(shown(game).ships).toMatchObject([{ name: 'Gull', owners: [{ name: 'Someone unknown' }] }])
    expect(everything(game)).not.toMatch(/Vex|Nightjar/)
  })

  test("a secret owner's debts are the GM's news", () => {
    const game = waters()
      .run('promise.add', { from: 'Vex', to: 'The assassin', amount: 900, due: 'in 2 days' })
      .run('game-night.mark')
      .run('time.advance', { days: 5 })
    expect(everything(game)).not.toMatch(/Vex|assassin/)
    expect(JSON.stringify(sinceInParts(game.campaign).gm)).toContain('Vex owes The assassin 900 gp')
  })

  test.each([
    ['ship.rename', { ship: 'Nightjar', name: 'Shrike' }],
    ['fleet.delete', { fleet: 'Shadows' }],
    ['ship.move', { ship: 'Nightjar', fleet: null }],
  ])("a neutral ship's news is the GM's, before and after %s", (type, fields) => {
    const game = waters('neutral').run('game-night.mark').run('time.advance', { days: 3 })
    const { digest } = game.lastLine.papers
    game.run(type, fields).run('time.advance', { days: 3 })
    expect(playersDigest(game.state, digest).sums.map(({ ship }) => ship)).toEqual(['Gull'])
    expect(secretDigest(game.state, digest).sums.map(({ ship }) => ship)).toEqual(['Nightjar'])
    expect(sinceInParts(game.campaign).gm.ships).toHaveLength(1)
    expect(everything(game)).not.toMatch(/Nightjar|Shrike|Shadows|Mab/)
  })

  test('a debt to a secret ship shows the amount and not the name', () => {
    const game = waters().run('game-night.mark').run('promise.add', { from: 'Gull', to: 'Nightjar', amount: 70 })
    const { players, gm } = sinceInParts(game.campaign)
    expect(players.ships[0].changes).toEqual([{ label: 'Owes', from: 'none', to: '70 gp to someone unknown' }])
    expect(gm.ships[0].changes).toEqual([{ label: 'Owes', from: 'none', to: '70 gp to Nightjar' }])
    expect(sinceInParts(game.run('game-night.mark').campaign).players.ships).toEqual([])
    expect(everything(game)).not.toContain('Nightjar')
  })

  test('a payment to a secret ship keeps its amount, and a chest shared with her adds up', () => {
    const game = waters().run('ledger.add', { from: 'Gull', to: 'Nightjar', amount: 70, memo: 'Toll to Nightjar' })
    expect(shown(game).ledger.at(-1)).toMatchObject({ from: 'Gull', to: null, amount: 7000, memo: '' })
    game.gull('chest.share', { with: 'Nightjar' })
    expect(shown(game).ships[0].chest).toBe(game.chest())
    expect(everything(game)).not.toContain('Nightjar')
  })

  test('what is hidden after a game night leaves its snapshot too', () => {
    const game = waters()
      .run('person.add', { name: 'Brin', ship: 'Gull', role: 'bosun' })
      .run('game-night.mark')
      .run('owner.reveal', { owner: 'Ada', revealed: false })
      .run('person.reveal', { person: 'Brin', revealed: false })
      .run('port.reveal', { port: 'Saltwick', revealed: false })
    expect(everything(game)).not.toMatch(/Ada|Brin|Saltwick/)
    expect(shown(game).ships[0]).toMatchObject({
      port: 'an unknown port',
      crew: { aboard: game.figures().manning.aboard },
    })
  })

  test('a note reaches the players once it is told', () => {
    const game = waters().run('game-night.mark').run('note.add', { text: 'A light on the Teeth' })
    expect(everything(game)).not.toContain('the Teeth')
    game.run('note.edit', { note: game.lastLine.papers.noteId, told: true })
    expect(sinceInParts(game.campaign).players.events).toMatchObject([{ text: 'A light on the Teeth' }])
  })
})
