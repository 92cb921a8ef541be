import { expect, test } from 'vitest'
import { bound, STORM } from './passage'

/** The checks that have advantage on her first day, with that aboard. */
function advantages(item, waters, weather = {}, quartermaster = null) {
  const gull = bound({ route: [{ miles: 500, heading: 'E', ...waters }] })
  if (item) gull.gull('store.buy', { item, quantity: 1, free: true })
  if (quartermaster) gull.gull('person.add', { name: 'Quin', role: 'quartermaster', ...quartermaster })
  return gull.day({ weather }).lastLine.details.filter((detail) => detail.includes('with advantage'))
}

const UNCHARTED = { lostDc: 12 }
const REEFS = { hazard: { name: 'Reefs', danger: 'mild' } }
const TRAINED = { proficiencies: ["navigator's tools"] }

test('a sextant helps anyone to hold the course, under a clear sky', () => {
  expect(advantages('Sextant', UNCHARTED, {}, {})).toEqual([expect.stringContaining('using the sextant')])
  expect([...advantages('Sextant', UNCHARTED, { sky: 'fog' }), ...advantages(null, UNCHARTED)]).toEqual([])
})

test("an astrolabe helps only someone proficient with navigator's tools", () => {
  expect([TRAINED, {}].map((quin) => advantages('Astrolabe', UNCHARTED, {}, quin).length)).toEqual([1, 0])
})

test("a nautical chart helps such a quartermaster among a stretch's hazards, and not in a storm", () => {
  expect(advantages('Nautical Chart', REEFS, {}, TRAINED)).toEqual([expect.stringContaining("Quin's hazard check")])
  expect([...advantages('Nautical Chart', REEFS, {}, {}), ...advantages('Nautical Chart', {}, STORM, TRAINED)]).toEqual(
    [],
  )
})
