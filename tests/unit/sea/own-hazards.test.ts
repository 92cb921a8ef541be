import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { runForecast, ventureOf } from '@shared/campaign/forecast/forecast'
import { hazardTerms, hazardLossWords } from '@shared/sea/hazards/terms'
import { printed, squeezed } from '../support/printing'
import { atSea } from '../support/table'
import { harboured, hazardTotal, STORM } from './passage'

const WHIRLPOOL = {
  name: 'Whirlpool',
  partial: { damage: '0', quality: 0, distancePercent: 100 },
  disaster: { text: 'She is dragged to the Plane of Water.', damage: '0', lost: '0', quality: 0, endsVoyage: true },
}
const stretch = (hazard, miles = 300) => ({ miles, heading: 'E', hazard })

function toward(route, more = {}) {
  const gull = harboured().run('hazard.define', WHIRLPOOL).run('hazard.define', { name: 'Ice', damageType: 'cold' })
  return gull
    .run('ship.add', { name: 'Tern', design: 'Sailing Ship', port: 'Saltwick' })
    .gull('voyage.plan', { route, ...more })
}

describe("a hazard of the GM's own", () => {
  test("the book's whirlpool takes her on a disaster, and spares her on any other result", () => {
    const whirled = () => toward([stretch({ name: 'whirlpool' })])
    const spared = whirled().day({ hazardTotal: 70 })
    expect([spared.miles, spared.hp('Hull'), spared.ship().crew.quality]).toEqual([120, 300, 4])
    const taken = whirled().day({ hazardTotal: 69 })
    expect([taken.phase, taken.miles, taken.hp('Hull')]).toEqual(['ended', 0, 300])
    expect(taken.remarks).toContain('A disaster. She is dragged to the Plane of Water. Her voyage ends here.')
  })

  test('a fleet sails on at its full pace without the ship that was taken', () => {
    const fleet = toward([stretch({ kind: 'Whirlpool' })], { ships: ['Tern'] })
    fleet.day({ hazardTotal: 110, ships: [{ ship: 'Tern', hazardTotal: 10, event: 'Plague' }] })
    expect([fleet.phase, fleet.miles, fleet.ship('Tern').crew.effects]).toEqual(['under-way', 120, []])
    expect(fleet.voyage.members.map(({ left }) => left !== null)).toEqual([false, true])
  })

  test("it keeps its results in a storm, at the storm's danger if that is worse", () => {
    const gull = toward([stretch({ name: 'The Maw', kind: 'Whirlpool', danger: 'mild' })])
    expect(gull.day({ weather: STORM, hazardTotal: 69 }).phase).toBe('ended')
  })

  test('two of them in one day of sailing are faced on a day each', () => {
    const gull = toward([stretch({ kind: 'Ice' }, 20), stretch({ kind: 'Whirlpool' }, 20), stretch(null)])
    expect(gull.day({ hazardTotal: 110 }).miles).toBe(20)
    expect(gull.day({ hazardTotal: 110 }).today.hazard.name).toBe('Whirlpool')
  })

  test('a stretch keeps it through a redrawn route and its deletion', () => {
    const gull = toward([stretch({ kind: 'Whirlpool' })]).run('hazard.delete', { hazard: 'Whirlpool' })
    gull.gull('voyage.route', { route: [stretch(gull.voyage.route[0].hazard, 200)] })
    expect(gull.day({ hazardTotal: 69 }).phase).toBe('ended')
  })

  test('faced on its own, it has its limits and its kind of damage, and the rest by the book', () => {
    const gull = atSea('Sailing Ship', { stockOfficers: true })
    gull.run('hazard.define', { name: 'Miasma', damageType: 'poison', limits: { unharmed: 140, great: 175 } })
    expect(gull.gull('hazard.face', { hazard: 'Miasma', rolls: hazardTotal(139) }).lastLine.summary).toBe(
      'Gull faced Miasma, with a total of 139. A partial disaster: she loses 0 HP and quality falls by 1.',
    )
    expect(gull.refusal('hazard.define', { name: 'Odd', limits: { partial: 120 } })).toMatch(
      /cannot need a lower total/,
    )
  })

  test("one that changes nothing is the book's, whatever the dice", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom('mild', 'ordinary', 'severe'), (seed, danger) => {
        const [own, book] = ['Plain', undefined].map((hazard) =>
          harboured('Warship', {}, seed)
            .run('hazard.define', { name: 'Plain' })
            .gull('hazard.face', { hazard, danger }),
        )
        expect(own.ship()).toEqual(book.ship())
      }),
      { numRuns: 25 },
    )
  })

  test("the forecast counts the voyages that it ends, and the GM's sheet has its results", async () => {
    const gull = toward([stretch({ kind: 'Whirlpool', danger: 'severe' })])
      .fair()
      .gull('crew.set', { stockOfficers: false })
    expect(runForecast(ventureOf(gull.state, gull.voyage), 20)).toMatchObject({
      arrived: 0,
      stranded: 20,
      daysSailed: 20,
    })
    expect(squeezed((await printed(gull, { layout: 'voyage' })).text)).toContain(squeezed('Her voyage ends'))
    expect(hazardLossWords(hazardTerms(undefined, 'ordinary', gull.rules), 'disaster')).toBe(
      'Each component takes 10d10 bludgeoning, quality −2, 1d4 sailors lost and no distance',
    )
  })
})

describe('a pilot check', () => {
  const HELM = { name: 'Vane', abilities: { wis: 14, dex: 18 }, proficiencies: ['water vehicles'], role: 'pilot' }

  test('is Wisdom with water vehicles unless told, and meets its DC on a tie', () => {
    const gull = atSea('Cog').gull('person.add', HELM)
    const made = (more) => gull.gull('ship.pilot', { dc: 15, rolls: { check: [9] }, ...more }).lastLine.summary
    expect([made(), made({ ability: 'dex' })]).toEqual([
      'Vane fails to steer Gull safely, with 13 against DC 15.',
      'Vane steers Gull safely, with 15 against DC 15.',
    ])
  })

  test('under Tairos is only for the proficient', () => {
    const gull = atSea('Cog').gull('person.add', { name: 'Lubber' })
    const check = { dc: 10, by: 'Lubber', rolls: { check: [12] } }
    expect(gull.refusal('ship.pilot', { ship: 'Gull', ...check })).toMatch(/Lubber is not proficient/)
    gull.run('rulebook.set', { book: 'tairos', on: false })
    expect(gull.gull('ship.pilot', check).lastLine.summary).toMatch(/with 12/)
  })
})
