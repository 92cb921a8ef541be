import { describe, expect, test } from 'vitest'
import { ventureFor } from '@shared/campaign/forecast/choice'
import { runForecast } from '@shared/campaign/forecast/forecast'
import { binned, addToHistogram, emptyHistogram, summaryOf } from '@shared/campaign/forecast/histogram'
import { bound, STORM } from '../sea/passage'

const VOYAGES = 10_000
const forecastOf = (gull, voyages = VOYAGES, choice = {}) =>
  runForecast(ventureFor(gull.campaign, { voyage: gull.voyage.id, ...choice }), voyages)

/** The chance that so many dice come to a total that passes a test, by counting every way that they can fall. */
function chance(dice, sides, passes) {
  let ways = [1]
  for (let die = 0; die < dice; die++) {
    const next = Array(ways.length + sides).fill(0)
    ways.forEach((way, total) => {
      for (let face = 1; face <= sides; face++) next[total + face] += way / sides
    })
    ways = next
  }
  return ways.reduce((all, way, total) => (passes(total) ? all + way : all), 0)
}

/** Within four standard errors. */
function expectOdds(times, exact) {
  expect(Math.abs(times / VOYAGES - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / VOYAGES))
}

describe('against odds that can be worked out', () => {
  const stormDay = () => bound({ miles: 10 }).fair().gull('voyage.day', { weather: STORM })
  const disaster = chance(7, 20, (dice) => dice + 28 < 70)
  const partial = chance(7, 20, (dice) => dice + 28 < 105) - disaster

  test('one hazard day: harm, and a day lost', () => {
    const { damage, days, arrived } = forecastOf(stormDay())
    expectOdds(damage.counts.get(0), 1 - partial - disaster)
    expectOdds(arrived - days.counts.get(1), disaster)
  })

  test('wreck, with 20 HP of hull', () => {
    const { wrecked } = forecastOf(stormDay().gull('ship.set', { component: 'Hull', hp: 20 }))
    expectOdds(wrecked, partial * chance(4, 10, (hp) => hp >= 20) + disaster * chance(10, 10, (hp) => hp >= 20))
  })

  test('mutiny, in one day at quality −10', () => {
    const gull = bound({ miles: 10 })
      .fair()
      .gull('crew.set', { quality: -10 })
      .gull('activity.set', { who: 'first mate', activity: 'watch' })
    expectOdds(forecastOf(gull).mutinied, 6 / 20)
  })

  test('a day lost to a calm', () => {
    const gull = bound({ miles: 10 })
      .run('rule.set', { rule: 'seaEvents.percent', value: 0 })
      .run('rule.set', { rule: 'weather.rain.heavyFrom', value: 21 })
    expectOdds(VOYAGES - forecastOf(gull).days.counts.get(1), (5 / 20) * (1 / 4))
  })

  test('with nothing left to chance, it is the voyage that is sailed', () => {
    const gull = bound().fair().gull('crew.pay', { whenShort: 'promise' })
    const { days, cost } = forecastOf(gull, 20)
    expect([summaryOf(days), summaryOf(cost).mean]).toEqual([{ mean: 5, low: 5, median: 5, high: 5 }, 5 * 4500])
  })
})

test('a choice is tried on a copy, and its price counted', () => {
  const gull = bound({ hazard: {} }).gull('ship.set', { component: 'Hull', hp: 60 })
  const before = JSON.stringify([gull.campaign, [...gull.campaign.balances]])
  const commands = [{ type: 'mod.install', ship: 'Gull', mod: 'reinforced-hull' }]
  const [plain, reinforced] = [forecastOf(gull, 500), forecastOf(gull, 500, { commands })]
  expect(reinforced.outlay).toBe(150_000)
  expect(reinforced.wrecked).toBeLessThan(plain.wrecked)
  expect(JSON.stringify([gull.campaign, [...gull.campaign.balances]])).toBe(before)
})

test("a script's forecast leaves the state and the dice alone", () => {
  const gull = bound().day()
  const before = gull.state
  expect(gull.gull('voyage.forecast', { voyages: 50 }).state).toBe(before)
  expect(gull.lastLine.details[0]).toMatch(/^Arrives: /)
})

test('a ship that loses her sails with nobody to mend them is stranded', () => {
  const gull = bound()
    .fair()
    .gull('activity.set', { who: 'bosun', activity: 'watch' })
    .gull('ship.set', { component: 'Sails', hp: 4 })
  gull.gull('voyage.day', { weather: STORM, hazardTotal: 80 })
  expect(forecastOf(gull, 20)).toMatchObject({ stranded: 20, arrived: 0 })
})

test('a histogram stays small, and its bins hold all of it', () => {
  const histogram = emptyHistogram()
  for (let value = 0; value < 100_000; value++) addToHistogram(histogram, value)
  expect(histogram.counts.size).toBeLessThan(3000)
  expect(summaryOf(histogram)).toMatchObject({ mean: 49_999.5, median: 50_000 })
  expect(binned([histogram]).percents[0].reduce((all, percent) => all + percent)).toBeCloseTo(100)
})
