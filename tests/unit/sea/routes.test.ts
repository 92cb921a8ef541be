import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { decide } from '@shared/campaign/decide'
import { checkedCampaign } from '@shared/campaign/integrity'
import { savedForm } from '@shared/records/campaign'
import { applyChange } from '@shared/records/change'
import { pinWords } from '@shared/sea/voyages/day-words'
import { outlookOf } from '@shared/sea/voyages/outlook'
import { milesToGo } from '@shared/sea/voyages/route'
import { positionOf, voyageOf } from '@shared/sea/voyages/voyages'
import { waypointsAhead } from '@shared/sea/voyages/waypoints'
import { bound, harboured, STORM } from './passage'

const charted = () =>
  harboured()
    .run('port.pin', { port: 'Saltwick', at: { x: 0, y: 400 } })
    .run('port.pin', { port: 'Port Ember', at: { x: 300, y: 0 } })
const port = (gull) => gull.state.ports[gull.ship().portId]?.name

describe('the chart', () => {
  test('gives the miles and the heading, and shows where she is', () => {
    const gull = charted().gull('voyage.plan', { route: [{ at: { x: 300, y: 400 } }, { port: 'Port Ember' }] })
    expect(gull.voyage.route.map(({ miles, heading }) => [miles, heading])).toEqual([
      [300, 90],
      [400, 0],
    ])
    expect(positionOf(gull.day().state, gull.ship())).toEqual({ x: 120, y: 400 })
  })

  test('a new scale or a moved pin changes drawn legs, and leaves typed ones', () => {
    const gull = charted().gull('voyage.plan', { route: [{ port: 'Port Ember' }, { miles: 50, heading: 'N' }] })
    const legs = () => gull.voyage.route.map(({ miles }) => miles)
    gull.run('chart.set', { widthMiles: 2400 })
    expect(legs()).toEqual([1000, 50])
    gull.run('port.pin', { port: 'Port Ember', at: { x: 0, y: 100 } })
    expect(legs()).toEqual([700, 50])
    expect(gull.voyage.route[1].at).toEqual({ x: 0, y: 50 })
  })
})

test.each([
  [(gull) => gull, { to: 'Port Ember' }, 'Port Ember is not on the chart'],
  [(gull) => gull, { miles: 0, heading: 'E' }, 'no distance'],
  [(gull) => gull, {}, 'no distance'],
  [(gull) => gull, { route: [] }, 'no distance'],
  [(gull) => gull, { miles: 100 }, 'Give a heading'],
  [(gull) => gull, { miles: 1e6, heading: 'E' }, 'limit of 3,650 days'],
  [
    (gull) => gull.gull('ship.set', { component: 'Sails', hp: 0 }),
    { miles: 9, heading: 'E' },
    'Gull cannot move, because she has no working sails, oars or engine.',
  ],
  [
    (gull) => gull.gull('crew.set', { count: 0 }),
    { miles: 9, heading: 'E' },
    'Gull cannot move, because she has no crew.',
  ],
  [(gull) => gull.gull('ship.lay-up'), { miles: 9, heading: 'E' }, 'Gull is out of service'],
])('a route that can never end is refused (%#)', (prepare, plan, reason) => {
  expect(prepare(harboured()).refusal('voyage.plan', { ship: 'Gull', ...plan })).toContain(reason)
})

test('a run to port gives up on a calm that never ends', () => {
  const gull = bound()
    .fair()
    .run('rule.set', { rule: 'weather.wind.lowFrom', value: 1 })
    .run('rule.set', { rule: 'weather.wind.calmPercent', value: 100 })
  expect(gull.gull('voyage.sail', { until: 'port' }).voyage.days).toBe(30)
})

describe('changing course', () => {
  test('turning back retraces her way, through the same waters, to where she began', () => {
    const route = [
      { miles: 100, heading: 'E', lostDc: 0 },
      { port: 'Port Ember', miles: 500, heading: 'N' },
    ]
    const gull = bound({ route }).fair().gull('voyage.sail', { days: 2 }).gull('voyage.turn-back')
    expect(waypointsAhead(gull.voyage)).toMatchObject([
      { miles: 140, heading: 180 },
      { miles: 100, heading: 270, lostDc: 0 },
    ])
    expect(milesToGo(gull.gull('voyage.sail').gull('voyage.turn-back').voyage)).toBe(120)
    expect([port(gull.gull('voyage.sail', { until: 'port' })), gull.state.day]).toEqual(['Saltwick', 4])
  })

  test('a new route starts from where she is, and the same route again changes nothing', () => {
    const gull = charted()
      .gull('voyage.plan', { route: [{ at: { x: 300, y: 400 } }, { port: 'Port Ember' }] })
      .day()
    const before = gull.voyage
    expect(gull.gull('voyage.route', { route: waypointsAhead(before) }).voyage).toEqual(before)
    expect(
      milesToGo(gull.gull('voyage.route', { route: [{ at: { x: 120, y: 0 } }, { port: 'Port Ember' }] }).voyage),
    ).toBe(580)
  })
})

describe('prep', () => {
  test('fixes the weather and events, and sailing keeps to them whatever the dice', () => {
    const gull = bound({ miles: 2000 }).run('rule.set', { rule: 'seaEvents.percent', value: 50 }).gull('voyage.prepare')
    const { prepared } = gull.voyage
    const { arrival } = outlookOf(gull.state, gull.voyage, gull.rules)
    expect([gull.state.day, gull.figures().condition]).toEqual([0, 'sound'])
    expect(Object.keys(prepared).length).toBeGreaterThan(arrival)
    gull.gull('voyage.sail', { until: 'port', skipChecks: true })
    expect([gull.voyage.days, gull.figures().condition]).toEqual([arrival, 'sound'])
    for (const [day, { weather, lines }] of Object.entries<never>(gull.voyage.sailed)) {
      expect(weather).toEqual(prepared[day].weather)
      expect(JSON.stringify(lines).includes('deals with it')).toBe(prepared[day].ships[0].event !== 'none')
    }
  })

  test('rolling ahead keeps what the GM has set, and rolling again keeps the pins', () => {
    const gull = bound().gull('voyage.day', { day: 2, weather: STORM, note: 'A light' }).gull('voyage.prepare')
    expect(gull.voyage.prepared[2].weather).toMatchObject(STORM)
    expect(gull.gull('voyage.unprepare').voyage.prepared).toEqual({
      2: expect.objectContaining({ weather: null, pin: { note: 'A light', encounterId: null } }),
    })
  })

  test('sailing stops at a pinned day and at a pinned waypoint, and the digest keeps the secret', () => {
    const route = [
      { miles: 300, heading: 'E', note: 'Kraken' },
      { miles: 300, heading: 'E' },
    ]
    const gull = bound({ route }).fair().gull('voyage.day', { day: 1, note: 'Stowaway' })
    expect(gull.gull('voyage.sail', { until: 'port' }).miles).toBe(120)
    expect([gull.run('time.advance', { days: 30 }).miles, gull.state.day]).toEqual([300, 3])
    expect(gull.lastLine.details.join()).toContain('Kraken')
    expect(JSON.stringify(gull.lastLine.papers)).not.toContain('Kraken')
  })

  test('an encounter can be pinned by name, and stays pinned as the route is redrawn', () => {
    const gull = harboured().fair().run('encounter.add', { name: 'Kraken' })
    gull.gull('voyage.plan', {
      route: [
        { miles: 50, heading: 'E', encounter: 'kraken' },
        { miles: 50, heading: 'E' },
      ],
    })
    gull.gull('voyage.route', { route: waypointsAhead(gull.voyage) }).gull('voyage.sail', { until: 'port' })
    expect([gull.miles, gull.today.pins.map((pin) => pinWords(gull.state, pin))]).toEqual([50, ['Encounter: Kraken.']])
  })

  test("after the game she is sailed to the table's day, past its pins, with the results typed or skipped", () => {
    const gull = bound().fair().gull('voyage.day', { day: 1, note: 'Played', weather: STORM })
    gull
      .gull('voyage.day', { day: 2, event: 'Conflict', eventTotal: 14 })
      .gull('voyage.day', { day: 3, weather: STORM, hazardTotal: 90 })
    gull.gull('voyage.sail', { toDay: 4, skipChecks: true, rolls: { quality: [2], damage: [20, 4, 4, 4, 4] } })
    expect([gull.state.day, gull.miles, gull.hp('Hull'), gull.ship().crew.quality]).toEqual([4, 420, 280, 1])
  })
})

describe('whatever else the GM does to her', () => {
  const underWay = () => bound().fair().gull('voyage.sail')
  const later = (gull) => gull.run('time.advance', { days: 10 })

  test('moved to a port, she has left the voyage, even if put to sea again', () => {
    const gull = underWay().gull('ship.move', { port: 'Saltwick' }).gull('ship.move', { port: null })
    expect([later(gull).phase, gull.miles, port(gull)]).toEqual(['ended', 120, undefined])
  })

  test('deleted and brought straight back, she sails on; brought back later, she does not', () => {
    expect(later(underWay().gull('ship.delete').gull('ship.restore')).phase).toBe('arrived')
    expect(later(later(underWay().gull('ship.delete')).gull('ship.restore')).miles).toBe(120)
  })

  test('taken by the enemy, she leaves her course', () => {
    const gull = underWay()
      .run('fleet.add', { name: 'Corsairs', side: 'enemy' })
      .gull('ship.move', { fleet: 'Corsairs' })
    expect(later(gull).miles).toBe(120)
  })

  test('with her port deleted, she heaves to where it was', () => {
    expect(later(underWay().run('port.delete', { port: 'Port Ember' })).remarks).toContain('where Port Ember was')
  })

  test('setting the date neither moves her nor shifts her prepared days', () => {
    const gull = underWay()
      .gull('voyage.day', { weather: { wind: 'calm' } })
      .run('time.set', { date: '1 Ches 1493' })
    expect(gull.gull('voyage.sail', { days: 2 }).miles).toBe(240)
  })

  test('a fleet leaves a wreck behind, and she does not catch up by being mended', () => {
    const gull = charted().fair().run('ship.add', { name: 'Tub', design: 'Cog', port: 'Saltwick' })
    gull.run('voyage.plan', { ships: ['Gull', 'Tub'], route: [{ at: { x: 900, y: 400 } }] }).gull('voyage.sail')
    gull.run('ship.set', { ship: 'Tub', component: 'Hull', hp: 0 }).gull('voyage.sail')
    gull.run('ship.set', { ship: 'Tub', component: 'Hull', hp: 300 }).gull('voyage.sail')
    expect(['Gull', 'Tub'].map((name) => positionOf(gull.state, gull.ship(name)).x)).toEqual([288, 48])
    gull.run('voyage.plan', { ship: 'Tub', to: 'Saltwick' }).run('voyage.sail', { ship: 'Tub', until: 'port' })
    expect([gull.voyage.days, gull.phase]).toEqual([1, 'arrived'])
  })

  test('she is on one voyage at a time, and casts off from where it starts', () => {
    const gull = underWay().gull('voyage.plan', {
      name: 'Home',
      from: 'Port Ember',
      to: 'Saltwick',
      miles: 600,
      heading: 'W',
    })
    expect(gull.refusal('voyage.start', { voyage: 'Home' })).toContain('still on the voyage')
    expect(gull.gull('voyage.end').refusal('voyage.start', { voyage: 'Home' })).toContain('starts from Port Ember')
  })

  const her = (type, fields = {}) => ({ type, ship: 'Gull', ...fields })
  const MEDDLING = [
    ...[
      'voyage.start',
      'voyage.sail',
      'voyage.turn-back',
      'voyage.end',
      'voyage.prepare',
      'ship.delete',
      'ship.restore',
      'ship.lay-up',
      'ship.commission',
      'ship.manage',
      'ship.recall',
    ].map((type) => her(type)),
    her('voyage.sail', { until: 'news' }),
    her('voyage.plan', { to: 'Port Ember' }),
    her('voyage.plan', { route: [{ miles: 200, heading: 'S', hazard: {}, note: 'x' }, { port: 'Saltwick' }] }),
    her('voyage.route', { route: [{ at: { x: 50, y: 50 } }, { port: 'Saltwick' }] }),
    her('ship.move', { port: 'Saltwick' }),
    her('ship.move', { port: null }),
    her('ship.set', { component: 'Hull', hp: 0 }),
    her('ship.set', { component: 'Hull', hp: 300 }),
    her('ship.fate', { fate: 'lost' }),
    { type: 'time.advance', days: 2 },
    { type: 'chart.set', widthMiles: 500 },
    { type: 'port.pin', port: 'Port Ember', at: { x: 0, y: 400 } },
    { type: 'port.pin', port: 'Saltwick', at: null },
    { type: 'port.delete', port: 'Saltwick' },
    { type: 'port.restore', port: 'Saltwick' },
  ]

  test('the campaign stays sound, she is never both in port and under way, and undo is exact', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...MEDDLING), { minLength: 10, maxLength: 30 }), (commands) => {
        const gull = charted().gull('voyage.plan', { to: 'Port Ember' }).gull('voyage.sail')
        for (const command of commands) {
          const before = gull.state
          const decision = decide(gull.campaign, command)
          if (decision.kind === 'refusal') continue
          for (const change of [decision.change, decision.undo]) applyChange(gull.campaign, change)
          expect(gull.state).toEqual(before)
          applyChange(gull.campaign, decision.change)
          const [ship] = Object.values(gull.state.ships)
          if (voyageOf(gull.state, ship)) expect(ship.portId).toBeNull()
        }
        checkedCampaign(JSON.parse(JSON.stringify(savedForm(gull.campaign))), 'The test')
      }),
      { numRuns: 30 },
    )
  })
})

test('30 days at once are 30 single days', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('Sailing Ship', 'Galley', 'Sloop'), (seed, design) => {
      const route = [
        { miles: 700, heading: 'E', lostDc: 12 },
        { miles: 200, heading: 'N', hazard: {} },
        { port: 'Port Ember', miles: 900, heading: 'W' },
      ]
      const [once, singly] = [1, 2].map(() =>
        bound({ route, navigatorDc: 15 }, design, {}, seed)
          .gull('activity.set', { who: 'cook', activity: 'forage' })
          .gull('voyage.start'),
      )
      once.run('time.advance', { days: 30 })
      for (let day = 0; day < 30; day++) singly.run('time.advance', { days: 1 })
      expect([singly.state, singly.chest()]).toEqual([once.state, once.chest()])
    }),
    { numRuns: 8 },
  )
})
