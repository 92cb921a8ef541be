import { expect, test } from 'vitest'
import { importOf } from '@shared/papers/interchange/found'
import { readEffects } from '@shared/papers/interchange/prose/effects'
import { readImport } from '@shared/papers/interchange/read-import'
import { effectsWords, summaryWords } from '@shared/ships/modifications/effect-words'
import { atSea } from '../../support/table'

const upgrades = (...list) => readImport({ vehicleUpgrade: list }, 'upgrades.json').extras

test.each([
  ['The ship gains a +2 bonus to AC.', 'Hull AC +2'],
  ['The sails gain a +3 bonus to their Armor Class, and shine.', 'Sails AC +3'],
  ["Oak doubles the hull's hit point maximum.", 'Hull HP +100%'],
  ['Its hit point maximum increases by 25%.', 'Hull HP +25%'],
  ["It increases the ship's hit points by 1,000, but reduces its AC by 1.", 'Hull AC −1; hull HP +1,000'],
  ["The oars' speed increases by 10 feet.", 'Oars faster by 10 ft.'],
  [
    'Her travel pace increases by 1.5 miles per hour. Her cargo capacity is reduced by 2 tons.',
    'Pace +1.5 mph; 2 tons less cargo',
  ],
  [
    'This weapon gains a +1 bonus to its attack and damage rolls.',
    '+1 to hit for one chosen weapon; +1 damage for one chosen weapon',
  ],
  ['While she is moving, she gains a +2 bonus to AC.', ''],
  ['Creatures aboard gain a +2 bonus to AC.', ''],
  ['She gains a +2 bonus to AC against ranged attacks.', ''],
  ['Her AC increases by 1d4.', ''],
  ['Her speed increases by 10 feet.', ''],
  ['The hull and sails gain a +1 bonus to AC.', ''],
  ['She regains 10 hit points.', ''],
])('the effects in "%s"', (text, words) =>
  expect(effectsWords(readEffects(text, 'hull').map(({ effect }) => effect))).toBe(words),
)

test('an upgrade becomes a modification that can be fitted, with its prose as a trait', () => {
  const found = upgrades({
    name: 'Reinforced Hull',
    upgradeType: ['SHP:H'],
    cost: 50_000,
    entries: ["Bog oak {@b doubles} the hull's hit point maximum."],
  })
  const game = atSea('Keelboat').run('ships.import', importOf(found)).run('ships.import', importOf(found))
  expect(Object.values(game.state.modifications)).toMatchObject([{ name: 'Reinforced Hull 2', price: 50_000 }])
  game.gull('mod.install', { mod: 'Reinforced Hull 2', free: true })
  expect(game.hp('Hull')).toBe(200)
  expect(game.block().sections).toContainEqual(
    expect.objectContaining({ text: "Bog oak doubles the hull's hit point maximum." }),
  )
})

test('a weapon station is added as a component, and a missing price is flagged', () => {
  const station = {
    name: 'Tar Hose (Requires 1 Crew)',
    entries: ['{@atk rw} {@hit 5} to hit, range 30 ft. {@h}9 ({@damage 2d8}) fire damage.'],
  }
  const [{ modification, findings }] = upgrades({
    name: 'Tar Hose',
    upgradeType: ['IWM:W'],
    entries: ['Hot.', station],
  })
  expect(modification.effects[0].component).toMatchObject({
    kind: 'weapon',
    name: 'Tar Hose',
    attack: { damage: '2d8', crew: 1 },
  })
  expect(findings).toContainEqual(expect.objectContaining({ kind: 'missing', figure: 'Price' }))
})

test('an upgrade that we know by name gets its effects, slot and time', () => {
  const found = upgrades({ name: 'Arcane Artillery', source: 'GoS', upgradeType: ['SHP:W'], entries: ['Runes.'] })
  const game = atSea('Keelboat').run('ships.import', importOf(found))
  expect(Object.values(game.state.modifications)).toMatchObject([
    { name: 'Arcane Artillery', price: 1_500_000, slot: 'weapon', fittingTime: { dice: '1d4', unit: 'week' } },
  ])
  game.gull('mod.install', { mod: 'Arcane Artillery', free: true })
  expect(game.part('Ballista').attack).toMatchObject({ toHit: 8, damage: '3d10+2' })
})

test('any other keeps its text, and says that it has no effect yet', () => {
  const [{ modification, findings }] = upgrades({ name: 'Singing Keel', entries: ['It hums.'] })
  expect(summaryWords(modification)).toMatch(/^It has no effect yet/)
  expect(JSON.stringify(findings)).toContain('It has no effect yet')
})
