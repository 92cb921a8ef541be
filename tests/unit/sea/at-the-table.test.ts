import { describe, expect, test } from 'vitest'
import { concernsOf } from '@shared/campaign/attention/attention'
import { decide } from '@shared/campaign/decide'
import { sinceInParts } from '@shared/papers/news/since-game-night'
import { earlierDays } from '@shared/sea/voyages/day-words'
import { outlookOf } from '@shared/sea/voyages/outlook'
import { arePreparedAlike } from '@shared/sea/voyages/prepare'
import { wrecksOf } from '@shared/sea/voyages/voyages'
import { bound, harboured, hazardTotal, STORM } from './passage'

const STORM_DICE = { temperature: [1], wind: [20], direction: [1], rain: [20], tropical: [99], event: [99] }
const told = (gull) => gull.lastLine.papers.digest.events

describe('a storm that comes unforeseen', () => {
  const stepped = { type: 'voyage.sail', ship: 'Gull', realDice: true, rolls: STORM_DICE }

  test('is announced before its first die', () => {
    const { question } = decide(bound().campaign, stepped, { rolls: true, choices: true })
    expect(question.text).toBe('Day 1 brings a storm.')
    const { soFar } = decide(bound().campaign, stepped, { rolls: true, choices: false })
    expect(soFar.join(' ')).toContain('Gull must face a hazard: Storm.')
  })

  test('can wait, with no day passing, to be played as a scene', () => {
    const gull = bound().run('voyage.sail', { ...stepped, choices: { storm: ['wait'] } })
    expect([gull.state.day, gull.phase, gull.voyage.prepared[1].weather.rain]).toEqual([0, 'under-way', 'heavy'])
  })

  test('is otherwise faced in the weather that was announced', () => {
    const gull = bound().run('voyage.sail', { ...stepped, rolls: { ...STORM_DICE, ...hazardTotal(110) } })
    expect(gull.remarks).toBe('Storm. She is unharmed.')
  })
})

describe('a scene in place of a hazard day', () => {
  const begun = () =>
    bound()
      .gull('voyage.day', { weather: STORM, event: 'none' })
      .gull('voyage.day', { day: 2, weather: STORM, event: 'none', hazardTotal: 110 })
      .gull('voyage.start')
      .gull('scene.begin', { name: 'The blow', dc: 10, pool: '8d10', forHazard: true })

  test("puts what it cost in the ship's log", () => {
    const gull = begun().gull('scene.end', { rolls: { damage: [60] } })
    expect(gull.gull('voyage.sail').remarks).toBe('Storm. The crew gets her through it, and she loses 60 HP.')
  })

  test('must be ended before she sails, and spares her nothing if it is dropped', () => {
    const gull = begun()
    expect(gull.refusal('voyage.sail', { ship: 'Gull' })).toContain('"The blow" is still in progress')
    gull.gull('scene.drop').gull('voyage.sail', { rolls: hazardTotal(80) })
    expect(gull.remarks).toContain('partial disaster')
  })

  test('holds up an advance too, so that the storm is never weathered for free', () => {
    const gull = begun()
    expect(gull.refusal('time.advance', { days: 1 })).toBe(gull.refusal('voyage.sail', { ship: 'Gull' }))
  })
})

describe('unrest', () => {
  const sullen = (quality) => bound().fair().gull('crew.set', { quality })

  test("is in the ship's log, and is something happening", () => {
    const gull = sullen(-1).gull('voyage.sail', { until: 'news', rolls: { mutiny: [2], morale: [1] } })
    expect([gull.voyage.days, gull.remarks]).toEqual([1, 'The sailors are unhappy, and quality falls by 1.'])
  })

  test('and so is a mutiny that is ended on the spot', () => {
    const rolls = { mutiny: [1], morale: [1] }
    const gull = sullen(-9).gull('voyage.sail', { rolls, choices: { pause: ['settle'] } })
    expect([gull.remarks, gull.miles]).toEqual(['The crew has mutinied. The mutiny is over.', 120])
  })
})

describe("the GM's prep", () => {
  test('a typed total that no check called for is reported', () => {
    expect(told(bound().day({ hazardTotal: 60, eventTotal: 3 }))).toMatchObject([
      { text: expect.stringContaining('Not used: the hazard total of 60 for day 1'), isForGm: true },
      { text: expect.stringContaining('event total of 3'), isForGm: true },
    ])
  })

  test('so is a pin that she arrives before', () => {
    const gull = bound().fair().gull('voyage.day', { day: 6, note: 'Kraken' }).gull('voyage.sail', { until: 'port' })
    expect(told(gull)[0]).toMatchObject({ text: expect.stringMatching(/pin on day 6.*Kraken/), isForGm: true })
    expect(gull.lastLine.summary).toContain('Some prep was not used')
  })

  test('a pin on the day that she arrives is not missed', () => {
    const gull = bound().fair().gull('voyage.day', { day: 5, note: 'Kraken' }).gull('voyage.sail', { until: 'port' })
    expect(gull.lastLine.summary).toContain('reached Port Ember, and your pin')
    expect(concernsOf(gull.campaign).map(({ text }) => text)).toContain(
      'The voyage has reached a note or encounter that you pinned.',
    )
  })

  test('the players do not read that a pin stopped the days', () => {
    const gull = bound().fair().run('game-night.mark').gull('voyage.day', { day: 2, note: 'Kraken' })
    gull.gull('voyage.start').run('time.advance', { days: 4 })
    const { players, gm } = sinceInParts(gull.campaign)
    expect([players.events.length, gm.events.length]).toEqual([0, 1])
  })

  test("the navigator's try can be made before she sails, once, and holds when checks are skipped", () => {
    const gull = bound({ navigatorDc: 10 }).gull('voyage.navigate', { rolls: { navigate: [10] } })
    expect([gull.voyage.percentSaved, outlookOf(gull.state, gull.voyage, gull.rules).arrival]).toEqual([20, 4])
    expect(gull.refusal('voyage.navigate', { ship: 'Gull' })).toContain('already had their one try')
    expect(gull.fair().gull('voyage.sail', { toDay: 2, skipChecks: true }).miles).toBe(300)
  })

  test('a voyage that is rolled ahead is not on a footing with one that is not', () => {
    const [rolled, unrolled] = [bound().gull('voyage.prepare').voyage, bound().voyage]
    expect([arePreparedAlike(rolled, unrolled), arePreparedAlike(rolled, rolled)]).toEqual([false, true])
  })
})

test('a consort wrecked between days is not left without a word, or her fate forgotten', () => {
  const gull = harboured().fair().run('ship.add', { name: 'Tern', design: 'Cog', port: 'Saltwick' })
  gull.run('voyage.plan', { ships: ['Gull', 'Tern'], miles: 900, heading: 'E' }).day()
  gull.run('ship.set', { ship: 'Tern', component: 'Hull', hp: 0 }).day()
  expect(gull.remarks).toBe('The others go on without her.')
  expect(wrecksOf(gull.state, gull.voyage).map(({ name }) => name)).toEqual(['Tern'])
  expect(gull.day().remarks).toBe('')
})

test('on arriving, the storm of the first day is still in sight, and the days are counted from her start', () => {
  const gull = bound().fair().day({ weather: STORM, hazardTotal: 110 }).gull('voyage.sail', { until: 'port' })
  expect(earlierDays(gull.voyage, 3, false).map(({ number }) => number)).toEqual([4, 3, 2])
  expect(earlierDays(gull.voyage, 5, true).map(({ number }) => number)).toEqual([1])
  expect(gull.lastLine.summary).toBe('Gull, on day 5: reached Port Ember.')
})

test('a fleet waits for a dismasted consort until she is left behind', () => {
  const gull = harboured().fair().run('ship.add', { name: 'Tern', design: 'Cog', port: 'Saltwick' })
  gull.run('voyage.plan', { ships: ['Gull', 'Tern'], miles: 900, heading: 'E' }).day()
  expect(gull.run('ship.set', { ship: 'Tern', component: 'Sails', hp: 0 }).day().miles).toBe(48)
  expect(gull.run('voyage.leave', { ship: 'Tern' }).remarks).toContain('The others go on without her.')
  expect(gull.day().miles).toBe(168)
  expect(gull.refusal('voyage.leave', { ship: 'Gull' })).toBe('Gull sails alone. End her voyage instead.')
})
