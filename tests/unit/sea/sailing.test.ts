import { describe, expect, test } from 'vitest'
import { concernsOf } from '@shared/campaign/attention/attention'
import { decide } from '@shared/campaign/decide'
import { handsAboard, passivePerception } from '@shared/sea/voyages/orders'
import { bound, harboured, hazardTotal, STORM } from './passage'

const REEF = { name: 'Reef', danger: 'ordinary' }

test('she sails to port, and the date, the wages and the arrival are right', () => {
  const gull = bound().fair().gull('voyage.sail', { until: 'port' })
  expect([gull.state.day, gull.chest(), gull.phase]).toEqual([5, -5 * 4500, 'arrived'])
  expect(gull.state.ports[gull.ship().portId].name).toBe('Port Ember')
  expect(concernsOf(gull.campaign).map(({ text }) => text)).toContainEqual(
    expect.stringContaining('Arrived at Port Ember'),
  )
})

test('advancing the calendar sails every ship under way, and no other', () => {
  const gull = bound().fair().run('ship.add', { name: 'Tern', design: 'Cog' })
  gull.run('time.advance', { days: 2 })
  expect(gull.miles).toBe(0)
  gull
    .gull('voyage.start')
    .run('voyage.plan', { ship: 'Tern', miles: 500, heading: 'S' })
    .run('voyage.start', { ship: 'Tern' })
  gull.run('time.advance', { days: 2 })
  expect(Object.values(gull.state.voyages).map(({ milesIn }) => milesIn)).toEqual([240, 96])
})

describe("a day's run", () => {
  test.each([
    ['Sailing Ship', { wind: 'low' }, 120],
    ['Sailing Ship', { wind: 'strong', toward: 'NE' }, 180],
    ['Sailing Ship', { wind: 'strong', toward: 'N' }, 120],
    ['Sailing Ship', { wind: 'strong', toward: 'SW' }, 60],
    ['Sailing Ship', { wind: 'calm' }, 0],
    ['Keelboat', { wind: 'calm' }, (72 * 20) / 25],
    ['Galley', { wind: 'strong', toward: 'W' }, (96 * 30) / 35],
    ['Rowboat', { wind: 'strong', toward: 'E' }, 24],
    ['Airship', { wind: 'calm' }, 216],
  ])('a %s heading east in %j makes %d miles', (design, weather, miles) => {
    expect(bound({}, design).day({ weather }).miles).toBeCloseTo(miles, 4)
  })

  test('damage and a short crew slow her', () => {
    expect(
      bound()
        .damage('Sails', 50)
        .gull('crew.set', { count: 15 })
        .day({}, { check: [1] }).miles,
    ).toBe(48)
  })

  test('she may choose to go slower', () =>
    expect(bound({ mph: 2 }).day({ weather: { wind: 'strong', toward: 'E' } }).miles).toBe(48))

  test('the wind serves each leg on its own heading', () => {
    const route = [
      { miles: 90, heading: 'E' },
      { miles: 500, heading: 'W' },
    ]
    expect(bound({ route }).day({ weather: { wind: 'strong', toward: 'E' } }).miles).toBe(90 + 30)
  })

  test('a fleet keeps to its slowest ship, and all arrive together', () => {
    const gull = harboured().fair().run('fleet.add', { name: 'Company' }).gull('ship.move', { fleet: 'Company' })
    gull.run('ship.add', { name: 'Tub', design: 'Cog', port: 'Saltwick', fleet: 'Company' })
    gull
      .run('voyage.plan', { fleet: 'Company', to: 'Port Ember', miles: 480, heading: 'E' })
      .gull('voyage.sail', { until: 'port' })
    expect(gull.state.day).toBe(10)
    expect(gull.ship('Tub').portId).toBe(gull.ship().portId)
  })

  test.each([
    [11, 0, 120],
    [15, 20, 150],
    [20, 45, 120 / 0.55],
  ])('a navigator who rolls %i against DC 15 saves %i%%', (shown, percent, miles) => {
    const gull = bound({ navigatorDc: 15 }).day({}, { navigate: [shown] })
    expect([gull.voyage.percentSaved, gull.miles]).toEqual([percent, expect.closeTo(miles, 4)])
  })

  test('she saves at most half, and tries once', () => {
    const gull = bound({ navigatorDc: 5 }).day({}, { navigate: [20] })
    expect(gull.miles).toBe(240)
    expect(gull.refusal('voyage.edit', { ship: 'Gull', navigatorDc: 1 })).toContain('one try')
  })
})

describe('hazards and events under way', () => {
  test.each([
    [105, 120],
    [104, 60],
    [69, 0],
  ])('a storm that totals %i leaves %i miles', (total, miles) => {
    expect(bound().day({ weather: STORM }, { ...hazardTotal(total), damage: [10, 10, 10, 10, 10] }).miles).toBe(miles)
  })

  test('a tropical storm is severe, and a storm on a reef is one hazard', () => {
    const gull = bound({ hazard: REEF }).day({ weather: { ...STORM, isTropical: true } }, hazardTotal(139))
    expect(gull.today.lines).toEqual([
      expect.objectContaining({ text: expect.stringContaining('Tropical storm (severe). A partial') }),
    ])
  })

  test('a short hazardous stretch is not leapt, and is faced only while she is in it', () => {
    const route = [
      { miles: 150, heading: 'E' },
      { miles: 5, heading: 'E', hazard: REEF },
      { miles: 500, heading: 'E' },
    ]
    const gull = bound({ route })
    expect([1, 2, 3].map(() => gull.day({}, hazardTotal(110)).today.hazard)).toEqual([null, REEF, null])
  })

  test('an event comes on 10 or less', () => {
    const remarks = (event) => bound().day({ event: null }, { event: [event], which: [3], check: [20] }).remarks
    expect([remarks(10), remarks(11)]).toEqual(['Fire. The standard bosun deals with it.', ''])
  })

  test("a hazard or an event takes the officer's day, from a repair job too", () => {
    const mended = (gull, plan) => gull.day(plan, { ...hazardTotal(110), check: [20, 20], restore: [6] }).hp('Hull')
    const hurt = () => bound().damage('Hull', 50)
    expect(
      [{}, { weather: STORM }, { event: 'Fire' }, { event: 'Plague' }].map((plan) => mended(hurt(), plan)),
    ).toEqual([260, 250, 250, 260])
    expect(
      [{}, { weather: STORM }].map((plan) => mended(hurt().gull('repair', { method: 'bosun', later: true }), plan)),
    ).toEqual([260, 250])
  })

  test('a storm played as a crew scene is not rolled again', () => {
    const gull = bound().gull('voyage.day', { weather: STORM, event: 'none' })
    gull.gull('scene.run', { dc: 10, pool: '2d10', checks: [], forHazard: true, rolls: { damage: [12] } })
    gull.gull('voyage.sail', { rolls: hazardTotal(40) })
    expect([gull.hp('Hull'), gull.miles]).toEqual([288, 120])
  })

  test('a wreck stops her voyage, which goes on if she is mended', () => {
    const gull = bound().day().gull('ship.set', { component: 'Hull', hp: 20 })
    gull.day({ event: 'Emergency manoeuvres' }, { check: [1], damage: [30] })
    expect([gull.phase, gull.ship().fate, gull.miles]).toEqual(['stopped', 'sinking', 120])
    expect(gull.run('time.advance', { days: 5 }).voyage.days).toBe(2)
    expect(gull.refusal('voyage.sail', { ship: 'Gull' })).toBe('Gull cannot move, because she is wrecked.')
    expect(gull.gull('ship.heal', { component: 'Hull', amount: 300 }).day().miles).toBe(240)
  })

  test('a mutiny stops her', () => {
    const gull = bound()
      .fair()
      .gull('crew.set', { quality: -8 })
      .gull('voyage.sail', { until: 'port', rolls: { morale: [1], mutiny: [1] } })
    expect([gull.state.day, gull.miles]).toEqual([1, 0])
    expect(gull.refusal('voyage.sail', { ship: 'Gull', until: 'port' })).toContain('mutiny')
  })

  test('running until something happens stops on that day', () => {
    const gull = bound().fair().gull('voyage.day', { day: 3, event: 'Conflict' }).gull('voyage.sail', { until: 'news' })
    expect(gull.voyage.days).toBe(3)
  })

  test('with the books off there is no weather, hazard or event', () => {
    const gull = bound({ hazard: REEF })
      .run('rulebook.set', { book: 'naval-combat', on: false })
      .run('rulebook.set', { book: 'ships-and-sea', on: false })
    expect(gull.gull('voyage.sail', { rolls: { event: [1] } }).today).toMatchObject({
      weather: null,
      hazard: null,
      lines: [],
      miles: 120,
    })
  })
})

describe('activities', () => {
  const set = (gull, who, activity) => gull.gull('activity.set', { who, activity })

  test('raise morale: DC 15 with morale, while quality is 3 or less', () => {
    const after = (quality, morale, shown) =>
      bound()
        .gull('crew.set', { quality, morale })
        .day({}, { morale: [shown] })
        .ship().crew.quality
    expect([after(3, 0, 11), after(3, 0, 10), after(3, 1, 10), after(4, 0, 20)]).toEqual([4, 3, 4, 4])
  })

  test('repair mends every component by 1d6 and quality, once a day, and anyone can be given it', () => {
    const gull = bound().damage('Hull', 50).gull('ship.set', { component: 'Helm', hp: 0 })
    set(gull, 'cook', 'repair').day({}, { check: [11, 20], restore: [3, 6] })
    expect([gull.hp('Hull'), gull.hp('Helm')]).toEqual([257, 7])
    expect(
      set(gull, 'bosun', 'watch')
        .day({}, { check: [11], restore: [1] })
        .hp('Hull'),
    ).toBe(262)
    expect(
      set(gull, 'cook', 'watch')
        .day({}, { check: [20] })
        .hp('Hull'),
    ).toBe(262)
  })

  test('forage saves food', () => {
    const cost = (shown) =>
      -set(bound(), 'cook', 'forage')
        .day({}, { forage: [shown], catch: [3] })
        .chest()
    expect([cost(5), cost(8)]).toEqual([4500, 4500 - 5 * 50])
  })

  test('navigate holds the course, and a map limits the loss', () => {
    const banks = () => bound({ route: [{ miles: 600, heading: 'E', lostDc: 12 }] })
    expect(banks().day({}, { navigate: [8] }).miles).toBe(120)
    expect(banks().day({}, { navigate: [7] }).miles).toBe(90)
    expect(set(banks(), 'captain', 'watch').day({}, { navigate: [7] }).miles).toBe(60)
    expect(set(banks(), 'quartermaster', 'watch').day({}, { navigate: [20] }).miles).toBe(90)
  })

  test("keep watch lends a sharp eye's passive Perception", () => {
    const gull = bound().run('person.add', {
      name: 'Hawk',
      ship: 'Gull',
      abilities: { wis: 20 },
      proficiencies: ['perception'],
    })
    const seen = () => passivePerception(handsAboard(gull.state, gull.ship(), gull.rules), gull.ship(), gull.rules)
    expect(seen()).toBe(17)
    set(gull, 'Hawk', 'forage')
    expect(seen()).toBe(14)
  })

  test("stealth is the ship's Dexterity and quality, in poor visibility only", () => {
    const hidden = (weather) => set(bound(), 'captain', 'stealth').day({ weather }, { stealth: [10] }).remarks
    expect([hidden({ sky: 'fog' }), hidden({})]).toEqual(['She hides in the rain or fog, with a Stealth of 12.', ''])
  })
})

describe("the players' dice", () => {
  const asked = (gull, command) => decide(gull.campaign, command, { rolls: true, choices: false })
  const stormy = () => bound().gull('voyage.day', { weather: STORM }).gull('voyage.start')

  test('are asked for when one day is stepped, and never in a long advance', () => {
    expect(asked(stormy(), { type: 'voyage.sail', ship: 'Gull', realDice: true }).question.name).toBe('captain')
    expect(asked(stormy(), { type: 'voyage.sail', ship: 'Gull', until: 'port' }).kind).toBe('change')
    expect(asked(stormy(), { type: 'time.advance', days: 30 }).kind).toBe('change')
  })

  test("are not asked for another voyage's ships", () => {
    const gull = stormy()
      .run('ship.add', { name: 'Tern', design: 'Cog' })
      .run('voyage.plan', { ship: 'Tern', miles: 500, heading: 'S' })
    gull.run('voyage.day', { ship: 'Tern', weather: {}, event: 'none' })
    expect(asked(gull, { type: 'voyage.sail', ship: 'Tern', realDice: true }).kind).toBe('change')
  })
})
