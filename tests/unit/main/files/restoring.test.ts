import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { campaignText } from '@main/files/format'
import { parseCampaign } from '@main/files/parse'
import { active } from '@shared/basics/lookup'
import { compare, isUnchanged } from '@shared/campaign/backups/compare'
import { restoring } from '@shared/campaign/backups/restore'
import { takingShip } from '@shared/campaign/backups/take-ship'
import { decide } from '@shared/campaign/decide'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { applyChange } from '@shared/records/change'
import { voyageOf } from '@shared/sea/voyages/voyages'
import { inPort } from '../../support/table'
import { bound } from '../../sea/passage'

/** Through the file, which also checks that it is sound. */
const copyOf = (campaign) => parseCampaign(campaignText(campaign), 'backup').campaign

const money = ({ balances }) => [...balances].filter(([, copper]) => copper !== 0).sort()

function takeBack(game, backup, ship = 'Gull') {
  applyChange(game.campaign, takingShip(game.campaign, backup, ship, 'the backup').change)
  copyOf(game.campaign)
}

describe('taking one ship back', () => {
  test('mends her, and leaves the money, her owners and the other ships alone', () => {
    const game = inPort('Keelboat', { owners: { Ada: 2 } }).run('ship.add', { name: 'Tern', design: 'Keelboat' })
    const backup = copyOf(game.campaign)
    game.damage('Hull', 30).damage('Hull', 20, { ship: 'Tern' }).run('ledger.add', { to: 'Gull', amount: '5 gp' })
    game.gull('shares.transfer', { from: 'Ada', to: 'Bo', shares: 1, price: '9 gp' })
    takeBack(game, backup)
    expect([game.hp('Hull'), game.hp('Hull', 'Tern'), game.chest(), game.balance('Ada')]).toEqual([100, 80, 500, 900])
    expect(game.ship().holdings).toHaveLength(2)
  })

  test('brings back her port and her captain, but nobody who has joined another ship', () => {
    const game = inPort('Keelboat')
      .gull('person.add', { name: 'Ada', role: 'captain' })
      .gull('person.add', { name: 'Bo', role: 'cook' })
    const backup = copyOf(game.campaign)
    game.run('ship.add', { name: 'Tern', design: 'Keelboat' }).run('person.edit', { person: 'Bo', ship: 'Tern' })
    game.run('person.delete', { person: 'Ada' }).gull('ship.delete').run('port.delete', { port: 'Saltwick' })
    game.run('ship.add', { name: 'Gull', design: 'Warship' })
    takeBack(game, backup)
    expect(game.ship('Gull 2').crew.berths.map(({ personId }) => game.state.people[personId].name)).toEqual(['Ada'])
    expect(game.lastLine.details).toEqual(
      expect.arrayContaining(['Saltwick was restored too.', 'Ada was restored too.', 'Bo stays aboard Tern.']),
    )
  })

  test('neither breaks off her voyage, nor puts her back to sea once it is over', () => {
    const game = bound().fair()
    const inHarbour = copyOf(game.campaign)
    game.gull('voyage.sail', { days: 1 })
    const atSea = copyOf(game.campaign)
    takeBack(game.damage('Hull', 30), inHarbour)
    expect([game.hp('Hull'), voyageOf(game.state, game.ship())?.days]).toEqual([300, 1])
    takeBack(game.gull('voyage.sail', { until: 'port' }), atSea)
    expect(game.state.ports[game.ship().portId].name).toBe('Port Ember')
  })

  test('makes her a boat again only if her carrier is alongside', () => {
    const game = inPort('Warship').run('ship.add', { name: 'Jolly', design: 'Rowboat', port: 'Saltwick' })
    const backup = copyOf(game.gull('ship.carry', { boat: 'Jolly' }).campaign)
    game.run('ship.commission', { ship: 'Jolly' })
    takeBack(game, backup, 'Jolly')
    expect(game.ship('Jolly').carrierId).toBe(game.ship().id)
    game.gull('ship.move', { port: null })
    takeBack(game, backup, 'Jolly')
    expect(game.ship('Jolly')).toMatchObject({ carrierId: null, service: 'in-service' })
  })

  test('from a history that was undone never overwrites the things that now have her ids', () => {
    const backup = copyOf(inPort('Keelboat', { owners: { Ada: 1 } }).campaign)
    const game = inPort('Warship', { name: 'Tern', owners: { Bo: 1 } }, {})
    game.run('port.edit', { port: 'Saltwick', name: 'Ember' })
    expect(game.ship('Tern').id).toBe(active(backup.state.ships)[0].id)
    takeBack(game, backup)
    const { portId, holdings } = game.ship()
    expect([game.state.ports[portId].name, game.state.owners[holdings[0].ownerId].name]).toEqual(['Saltwick', 'Ada'])
    expect(game.ship('Tern').design.name).toBe('Warship')
    takeBack(game, backup)
    expect(active(game.state.ships)).toHaveLength(2)
  })
})

test('a comparison names what differs, and nothing else', () => {
  const game = inPort('Keelboat').run('ship.add', { name: 'Tern', design: 'Keelboat' })
  const backup = copyOf(game.campaign)
  expect(isUnchanged(compare(game.campaign, backup))).toBe(true)
  game.damage('Hull', 30).run('ship.delete', { ship: 'Tern' }).run('port.add', { name: 'Ember' })
  expect(compare(game.campaign, backup)).toMatchObject({
    figures: [],
    ships: [
      { name: 'Gull', since: 'changed', figures: [{ label: 'Hull HP', from: '100/100', to: '70/100' }] },
      { name: 'Tern', since: 'deleted' },
    ],
    others: ['Ports: Ember added.'],
    undone: { count: 3 },
    regained: { count: 0 },
  })
})

const sample = sampleCampaign('sample', 1)

/** A few commands of every sort, on whatever the campaign holds by then. One that is refused is passed over. */
function played(moves) {
  const campaign = copyOf(sample)
  for (const [kind, a, b] of moves) {
    const any = (things, place) => active<{ id; name }>(things)[place % active(things).length]?.id
    const { ships, ports, fleets, people } = campaign.state
    const [ship, other] = [any(ships, a), any(ships, b)]
    const commands = [
      {
        type: 'ship.add',
        name: `Ship ${a}`,
        design: 'Cog',
        port: any(ports, b),
        owners: { [`Owner ${b}`]: 1 },
        chest: '7 gp',
      },
      { type: 'ship.damage', ship, component: 'Hull', amount: 25 + b },
      { type: 'ship.delete', ship },
      { type: 'ship.rename', ship, name: `Ship ${b}` },
      { type: 'ship.move', ship, port: any(ports, b), fleet: any(fleets, b) },
      { type: 'port.add', name: `Port ${a}` },
      { type: 'port.delete', port: any(ports, a) },
      { type: 'fleet.delete', fleet: any(fleets, a) },
      { type: 'person.add', name: `Person ${b}`, ship },
      { type: 'person.edit', person: any(people, b), ship },
      { type: 'person.delete', person: any(people, a) },
      { type: 'chest.share', ship, with: other },
      { type: 'ledger.add', from: ship, to: other, amount: `${a + 1} cp` },
      { type: 'payout', ship, amount: '1 gp 1 cp' },
      { type: 'time.advance', days: a + 1 },
    ]
    const decision = decide(campaign, commands[kind % commands.length])
    if (decision.kind === 'change') applyChange(campaign, decision.change)
  }
  return campaign
}

test('between any two histories, a restore is exact and reversible, and a ship comes back without moving a copper', () => {
  const moves = fc.array(fc.tuple(fc.nat(999), fc.nat(9), fc.nat(9)), { maxLength: 8 })
  fc.assert(
    fc.property(moves, moves, moves, fc.nat(99), (both, onlyThen, onlyNow, place) => {
      const [then, now] = [played([...both, ...onlyThen]), played([...both, ...onlyNow])]
      const before = copyOf(now)
      const { change, undo } = restoring(now, then, 'the backup')
      applyChange(now, change)
      expect([{ ...copyOf(now).state, nextId: 0 }, now.ledger, money(now)]).toEqual([
        { ...then.state, nextId: 0 },
        then.ledger,
        money(then),
      ])
      applyChange(now, undo)
      expect([now.state, now.ledger, now.log, money(now)]).toEqual([
        before.state,
        before.ledger,
        before.log,
        money(before),
      ])

      const ships = active(then.state.ships)
      fc.pre(ships.length > 0)
      const wanted = ships[place % ships.length]
      applyChange(now, takingShip(now, then, wanted.id, 'the backup').change)
      expect(money(copyOf(now))).toEqual(money(before))
      expect(now.state.ships[now.log.at(-1).ships[0]]).toMatchObject({ damage: wanted.damage, archived: false })
      const aboard = Object.values(now.state.ships).flatMap(({ crew }) => crew.berths.map((berth) => berth.personId))
      expect(new Set(aboard).size).toBe(aboard.length)
    }),
    { numRuns: 60 },
  )
})
