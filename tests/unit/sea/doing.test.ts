import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { concernsOf } from '@shared/campaign/attention/attention'
import { decide } from '@shared/campaign/decide'
import { perform } from '@shared/campaign/script'
import { isUnderWay } from '@shared/records/encounters'
import { allOpenPlay } from '@shared/sea/doing/busy'
import { doingOf } from '@shared/sea/doing/doing'
import { Battle } from '../fights/battle'

/** The Gull and the Tern lie at Saltwick, with a voyage planned and two encounters prepared. */
function harbour() {
  return new Battle()
    .run('port.add', { name: 'Saltwick' })
    .run('port.add', { name: 'Ember' })
    .run('fleet.add', { name: 'Ours' })
    .run('ship.add', { name: 'Gull', design: 'Brig', port: 'Saltwick', fleet: 'Ours', owners: { Ada: 1 } })
    .run('ship.add', { name: 'Tern', design: 'Galleon', port: 'Saltwick' })
    .gull('voyage.plan', { name: 'Out', route: [{ port: 'Ember', miles: 900, heading: 'E' }] })
    .gull('encounter.add', { name: 'Duel' })
    .run('encounter.stranger', { name: 'Foe', design: 'Cog' })
    .gull('encounter.add', { name: 'Ambush' })
}
const DUEL = { encounter: 'Duel' }
const SCENE = { name: 'The blow', dc: 12, pool: '4d6' }
const fighting = () => harbour().gull('voyage.start').run('fight.initiative', DUEL).damage('Hull', 50)
const inScene = () => harbour().gull('voyage.start').damage('Hull', 50).gull('scene.begin', SCENE)
const doing = (game) => doingOf(game.state, game.ship()).kind

test('a ship is doing one thing, and goes back to her voyage after a fight or a scene', () => {
  const game = harbour()
  expect(doing(game)).toBe('port')
  expect(doing(game.gull('voyage.start'))).toBe('voyage')
  expect(doing(game.gull('scene.begin', SCENE))).toBe('scene')
  expect(doing(game.gull('scene.drop').run('encounter.begin', DUEL))).toBe('fight')
  expect(doing(game.gull('scene.begin', SCENE))).toBe('fight')
  expect(doing(game.gull('scene.drop').run('encounter.end', DUEL))).toBe('voyage')
  expect(doing(game.gull('voyage.end'))).toBe('at-sea')
  expect(doing(game.gull('ship.move', { port: 'Ember' }).gull('ship.lay-up'))).toBe('laid-up')
})

describe.each([
  ['fight', fighting, /the encounter "Duel".* End the encounter first\.$/i],
  [
    'crew scene',
    inScene,
    /The crew scene "The blow" is still in progress aboard Gull\..* End it or cancel it first\.$/,
  ],
])('while she is in a %s', (_what, busy, message) => {
  const game = busy()
  test.each([
    ['time.advance', { days: 5 }],
    ['voyage.sail', { ship: 'Gull', until: 'port' }],
    ['voyage.end', { ship: 'Gull', port: 'Ember' }],
    ['ship.move', { ship: 'Gull', port: 'Ember' }],
    ['fleet.move', { fleet: 'Ours', port: 'Ember' }],
    ['repair', { ship: 'Gull', method: 'dockyard' }],
    ['fleet.repair', { fleet: 'Ours', method: 'dockyard' }],
    ['mod.install', { ship: 'Gull', mod: 'ram' }],
    ['ship.sell', { ship: 'Gull', price: 100 }],
    ['ship.lose', { ship: 'Gull' }],
    ['ship.capture', { ship: 'Gull', by: 'Tern' }],
    ['ship.delete', { ship: 'Gull' }],
    ['ship.carry', { ship: 'Tern', boat: 'Gull' }],
    ['hazard.face', { ship: 'Gull' }],
    ['encounter.begin', { encounter: 'Ambush' }],
    ['fight.initiative', { encounter: 'Ambush' }],
  ])('%s is refused, and cannot be overruled', (type, fields) => {
    expect(game.refusal(type, { ...fields, overrule: true })).toMatch(message)
  })

  test('she can still be renamed, paid and put in another fleet, and other ships are free', () => {
    const free = busy().gull('ship.move', { fleet: null }).run('ledger.add', { to: 'Gull', amount: 5 })
    free.run('ship.move', { ship: 'Tern', port: 'Ember' }).gull('ship.rename', { name: 'Skua' })
    expect(free.ship('Skua').fleetId).toBeNull()
  })

  test('the Harbour lists it', () => {
    expect(concernsOf(game.campaign).filter(({ page }) => /scene$|run$/.test(page))).toHaveLength(1)
  })
})

test.each(['encounter.end', 'encounter.close', 'encounter.delete'])('days pass again after %s', (type) => {
  expect(fighting().run(type, DUEL).run('time.advance', { days: 1 }).state.day).toBe(1)
})

test('she cannot be added to a second encounter that is under way', () => {
  const game = fighting()
    .run('encounter.add', { name: 'Third', ship: 'Tern' })
    .run('encounter.begin', { encounter: 'Third' })
  expect(game.refusal('encounter.ship', { encounter: 'Third', ship: 'Gull' })).toContain('is in the encounter "Duel"')
})

test.each([
  ['encounter.end', 'fight.initiative'],
  ['encounter.delete', 'encounter.restore'],
])('after %s, %s takes her back to sea, unless she is in another fight', (stop, resume) => {
  const docked = () => fighting().run(stop, DUEL).gull('ship.move', { port: 'Ember' })
  expect(docked().run(resume, DUEL).ship().portId).toBeNull()
  expect(docked().run('encounter.begin', { encounter: 'Ambush' }).refusal(resume, DUEL)).toContain('"Ambush"')
})

test('a deleted ship cannot be brought back into port while her encounter is under way', () => {
  const game = harbour().gull('ship.delete').run('encounter.begin', DUEL)
  expect(game.refusal('ship.restore', { ship: 'Gull' })).toContain(
    'would be in the encounter "Duel" and in port at once',
  )
})

test('whatever is tried, no ship is in two fights or docks in one, and no day passes during one', () => {
  const commands = [
    ...['Duel', 'Ambush'].flatMap((encounter) =>
      ['encounter.begin', 'fight.initiative', 'encounter.end', 'encounter.delete', 'encounter.restore'].map((type) => ({
        type,
        encounter,
      })),
    ),
    ...['voyage.start', 'voyage.sail', 'scene.drop', 'ship.delete', 'ship.restore'].map((type) => ({
      type,
      ship: 'Gull',
    })),
    { type: 'scene.begin', ship: 'Gull', ...SCENE },
    { type: 'ship.move', ship: 'Gull', port: 'Ember' },
    { type: 'time.advance', days: 1 },
    ...[-1, -2, -3].map((line) => ({ type: 'log.reverse', line })),
  ]
  const play = (script) => {
    const { campaign } = harbour()
    for (const command of script) {
      const before = campaign.state
      if (decide(campaign, command).kind === 'change') perform(campaign, command)
      const { ships, encounters, day } = campaign.state
      const gull = Object.values(ships)[0]
      const fights = Object.values(encounters).filter((one) => !one.archived && isUnderWay(one))
      if (!gull.archived) expect(fights.length).toBeLessThanOrEqual(gull.portId === null ? 1 : 0)
      if (allOpenPlay(before).length > 0) expect(day).toBe(before.day)
    }
  }
  fc.assert(fc.property(fc.array(fc.constantFrom(...commands), { minLength: 10, maxLength: 25 }), play), {
    numRuns: 60,
    seed: 14,
  })
})
