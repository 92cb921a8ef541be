import { expect, test } from 'vitest'
import { runForecast, ventureOf } from '@shared/campaign/forecast/forecast'
import { forecastRows } from '@shared/campaign/forecast/words'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { hinderedWhy } from '@shared/sea/scenes/standing'
import { handsAboard, watchWhy } from '@shared/sea/voyages/orders'
import { factsOf } from '@shared/sea/voyages/standing'
import { passiveWhy, qualityWhy } from '@shared/ships/crew/quality'
import { upkeepWhy } from '@shared/ships/crew/upkeep'
import { bound, harboured } from './passage'

test("a voyage's figures explain themselves", () => {
  const gull = bound({ mph: 4 })
    .fair()
    .gull('voyage.navigate', { dc: 15, rolls: { navigate: [15] } })
    .day()
  expect(factsOf(gull.state, gull.voyage, gull.rules).map(({ value, why }) => `${value}: ${why}`)).toEqual([
    '480: 600 miles, minus 120 sailed',
    '120: 4 mph, your speed limit, for 24 hours, with 20% of the time saved by the navigator',
    expect.stringMatching(/^6 Hammer 1492: In 4 days/),
  ])
})

test("the forecast's cost explains itself", () => {
  const gull = bound().fair().gull('activity.set', { who: 'bosun', activity: 'watch' }).damage('Hull', 20)
  const rows = forecastRows(runForecast(ventureOf(gull.state, gull.voyage, { outlay: 5000 }), 5))
  expect(rows.find(({ label }) => label === 'Cost')).toMatchObject({
    value: '475 gp',
    why: 'On average 50 gp before she sails, 225 gp at sea and 200 gp for repairs on arrival',
  })
})

test("a crew's figures explain themselves", () => {
  const gull = harboured().gull('person.add', { name: 'Ames', wage: '2 gp', abilities: { wis: 20 } })
  const watch = () => watchWhy(handsAboard(gull.state, gull.ship(), gull.rules), gull.ship(), gull.rules)
  expect(upkeepWhy(gull.state, gull.ship(), gull.rules)).toEqual({
    wages: '30 sailors at 1 gp, 2 gp for Ames',
    food: '30 sailors at 5 sp',
  })
  expect([qualityWhy(gull.ship(), gull.rules), watch()]).toEqual(['', '10, +5 for Ames on watch'])
  gull.gull('effect.add', { name: 'Grog', quality: 8 }).damage('Hull', 80)
  expect(qualityWhy(gull.ship(), gull.rules)).toBe('+4 base, +8 Grog, limited to +10')
  expect([passiveWhy(gull.ship(), gull.rules), watch()]).toEqual(Array(2).fill('10, +10 crew quality'))
  expect(hinderedWhy(gull.ship(), gull.rules)).toBe('2 for each full 25% of hull HP lost: 80 of 300 HP')
})

test("a beached ship's crew is ashore, and recovers as in port", () => {
  const gull = bound().gull('voyage.start').gull('crew.set', { quality: 1 }).damage('Hull', 300)
  expect(gull.run('time.advance', { days: 1 }).ship().crew.quality).toBe(1)
  expect(gull.gull('ship.fate', { fate: 'beached' }).run('time.advance', { days: 2 }).ship().crew.quality).toBe(3)
})

test("the sample's cruise leaves no check to the dice, and no prep unused", () => {
  const { state, log } = sampleCampaign('sample', 1)
  expect(Object.values(state.voyages)[0]).toMatchObject({ stage: 'arrived', days: 5 })
  expect(log.flatMap(({ details }) => details).join()).not.toMatch(/check aboard Kittiwake|must deal with it|Not used:/)
})
