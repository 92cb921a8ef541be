import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findingsOf, importOf } from '@shared/papers/interchange/found'
import { readAttack } from '@shared/papers/interchange/prose/attack'
import { readEffects } from '@shared/papers/interchange/prose/effects'
import { readImport } from '@shared/papers/interchange/read-import'
import { inOurUnits } from '@shared/papers/interchange/units'
import { writeExport } from '@shared/papers/interchange/write-export'
import { Game } from '../../support/table'
import { heron } from './vehicles'

const read = (fields) => readImport({ ...heron, ...fields }, 'heron.json').ships[0]
const armed = (range) => read({ weapon: [{ name: 'Lance', entries: [`+4 to hit, ${range}. Hit: 2d6 fire damage.`] }] })

test.each([
  ['range 1 mile', 5280, null],
  ['range 1/4 miles', 5280, 21_120],
  ['range 500 ft./1 mile', 500, 5280],
  ['range 36/144 m', 120, 480],
  ['range 36 m/144 m', 120, 480],
  ['reach 1,5 m', 5, null],
  ['range 1,500 metres', 5000, null],
  ['range 0.5 km', 1650, null],
])('%s is read in feet', (words, range, longRange) => {
  expect(readAttack(words)).toMatchObject({ range, longRange })
  expect(findingsOf(armed(words), 'odd')).toEqual([])
})

test.each(['range 1/2 mile', 'range ½ mile', 'range 40/160 yards', 'range 1.500 m', 'range 2 1/2 m'])(
  '%s is left blank, and marked',
  (words) => {
    const found = armed(words)
    expect(found.design.components.at(-1).attack.range).toBe(null)
    expect(findingsOf(found, 'odd').map(({ figure }) => figure)).toEqual(['Lance range', 'Lance'])
  },
)

test('a long range that cannot be read is marked', () => {
  expect(findingsOf(armed('range 150 ft./½ mile'), 'odd')[0].figure).toBe('Lance long range')
})

test('a vehicle written in metric has the figures that she would in feet', () => {
  const speed = [{ mode: 'water', entries: ['9 m; 4,5 m while sailing into the wind; +3 m with the wind'] }]
  const { design, findings } = read({
    ...{ dimensions: ['21 m', '4.5 metres'], capCargo: '400 kg', pace: null },
    trait: [{ name: 'Pace', entries: ['8 km/h (64 km per day)'] }],
    movement: [{ name: 'Sails', ac: 12, hp: 100, hpNote: '-1.5 m speed per 25 damage taken', speed }],
  })
  expect(design).toMatchObject({ length: 70, beam: 15, cargoTons: 0.5, mph: 5, hoursPerDay: 8 })
  expect(design.components[1].movement).toMatchObject({
    ...{ speed: 30, intoWind: 15, withWind: 40 },
    loss: { feet: 5, perDamage: 25 },
  })
  expect(findings.find(({ figure }) => figure === 'Pace').original).toContain('8 km/h')
  expect(readEffects("The sails' speed increases by 3 metres.", null)[0].effect.feet).toBe(10)
})

test('other words are left as they are', () => {
  for (const text of ['3 masts and 20 men', '5 mph', 'seen 3 miles off', '10 minutes', '4 kegs', '90 m² of canvas'])
    expect(inOurUnits(text)).toBe(text)
})

test("any distance on the game's metric grid comes back to its feet", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 600 }), fc.constantFrom('.', ','), (squares, point) => {
      expect(readAttack(`range ${String(squares * 1.5).replace('.', point)} m`).range).toBe(squares * 5)
    }),
  )
})

test("a rowboat whose file gives no hours keeps the built-in one's, and says so", () => {
  const rowboat = read({ name: 'Rowboat', pace: 3 })
  const game = new Game().run('ships.import', importOf([rowboat]))
  expect(game.figures('Rowboat').pace.milesPerDay).toBe(24)
  expect(rowboat.findings).toContainEqual(expect.objectContaining({ figure: 'Hours a day' }))
  expect(read({ name: 'Enchanted Rowboat', pace: 6 }).design.hoursPerDay).toBe(24)

  game.run('ship.figures', { ship: 'Rowboat', figures: { ...rowboat.design, hoursPerDay: 24 } })
  const [exported] = JSON.parse(writeExport(game.state, { format: '5etools' }, 0).text).vehicle
  expect(readImport({ ...exported, foundryFlags: null }, 'boat.json').ships[0].design.hoursPerDay).toBe(24)
})
