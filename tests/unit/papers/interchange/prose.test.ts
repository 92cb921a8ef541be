import { expect, test } from 'vitest'
import { entryText } from '@shared/papers/interchange/fivetools/entries'
import { readAttack } from '@shared/papers/interchange/prose/attack'
import { countInName, singular } from '@shared/papers/interchange/prose/names'
import { leadingNumber } from '@shared/papers/interchange/prose/numbers'
import { readSpeed, readSpeedLoss } from '@shared/papers/interchange/prose/speed'
import { readShortHanded } from '@shared/papers/interchange/prose/statements'

test.each([
  ['4½', 4.5],
  ['2 1/2 mph', 2.5],
  ['12 1/2', 12.5],
  ['1,200 (oak)', 1200],
  ['.25', 0.25],
  ['60,0000', null],
  ['1,5', null],
  ['4d10', null],
  ['45d10', null],
  ['-5', null],
])('the number in %s', (text, value) => expect(leadingNumber(text)).toBe(value))

test.each([
  ['sails, speed 40 ft.; 10 ft. while sailing into the wind; 55 ft. while sailing with the wind.', [40, 10, 55]],
  ['40 feet (55 feet with the wind, 10 feet against the wind)', [40, 10, 55]],
  ['40 ft. (10 into the wind, 55 with it)', [40, 10, 55]],
  ['40 ft.; −30 ft. into the wind; +15 ft. with the wind', [40, 10, 55]],
  ['40 ft., 30 ft. slower upwind and 15 ft. faster downwind', [40, 10, 55]],
  ['Speed: 40 ft., into the wind: 10 ft., with the wind: 55 ft.', [40, 10, 55]],
  ['40 ft. Into the wind, 10 ft. With the wind, 55 ft.', [40, 10, 55]],
  ['40 ft. (10 ft. Against The Wind)', [40, 10, null]],
  ['15 ft. Turns 90 degrees. With no oars her speed is 0.', [15, null, null]],
  ['Loses 5 ft. of speed for every 10 damage. Speed 1,500ft.', [1500, null, null]],
  ['as the tide takes her', [null, null, null]],
])('the speeds in %s', (text, [speed, intoWind, withWind]) =>
  expect(readSpeed(text)).toMatchObject({ speed, intoWind, withWind }),
)

test('rowers', () => {
  expect(readSpeed('20 ft. (requires at least 12 crew)').rowers).toEqual([{ rowers: 12, speed: 20 }])
  expect(readSpeed('5 ft. with 4 rowers, 15 feet with 10 or more rowers')).toMatchObject({
    speed: 15,
    rowers: [
      { rowers: 4, speed: 5 },
      { rowers: 10, speed: 15 },
    ],
  })
})

test.each([
  ['-10 ft. speed per 25 damage taken', { feet: 10, perDamage: 25 }],
  ['–5 feet for every 20 hit points lost', { feet: 5, perDamage: 20 }],
  ['Speed is halved while Bloodied', 'halves'],
  ['Warded', null],
])('the loss in %s', (text, loss) => expect(readSpeedLoss(text)).toEqual(loss))

test.each([
  [
    '+6 to hit, range 120-480 ft. Hit: 44 (8d10) bludgeoning.',
    { range: 120, longRange: 480, damage: '8d10', damageType: 'bludgeoning' },
  ],
  ['+6 to hit. Hit: 1d4 fire beetles land on her deck.', { damage: null }],
  [
    "+5 to hit, range 600/2,400 ft. (can't hit targets within 60 ft. of it). Hit: 27 (5d10) bludgeoning damage.",
    { toHit: 5, range: 600, longRange: 2400, minimumRange: 60, damage: '5d10', damageType: 'bludgeoning' },
  ],
  [
    'Melee Attack Roll: −1, reach 5 ft. Hit: 3 (1d8 − 1) Slashing damage.',
    { toHit: -1, range: 5, damage: '1d8-1', damageType: 'slashing' },
  ],
  [
    'Range 30 ft./90 ft. Hit: 12 magical fire damage.',
    { toHit: null, longRange: 90, damage: '12', damageType: 'fire' },
  ],
  ['+2 to hit. Hit: 7 (2d6) piercing damage plus 3 (1d6) cold damage.', { damage: '2d6', hasMoreDamage: true }],
  ['A misfire deals 1d4 fire damage. +3 to hit. Hit: 2d8 thunder damage.', { damage: '2d8' }],
])('the attack in %s', (text, attack) => expect(readAttack(text)).toMatchObject(attack))

test.each([
  ['On its turn it sails. With half its crew or fewer, it moves at half speed.', 'speed-and-weapons'],
  ['On its turn it flies. With half its crew or fewer, it can fire only one gun.', 'weapons'],
  ['On its turn it drifts.', 'nothing'],
  ['On its turn it acts twice, or once with fewer than 6 crew.', undefined],
])('short-handedness in %s', (text, rule) => expect(readShortHanded(text)?.rule).toBe(rule))

test('names', () => {
  const plurals = ['Ballistae', 'Batteries', 'Torches', 'Cannons of Doom (Port)', 'Cutlass', 'Arquebus']
  expect(plurals.map(singular)).toEqual([
    'Ballista',
    'Battery',
    'Torch',
    'Cannon of Doom (Port)',
    'Cutlass',
    'Arquebus',
  ])
  const counts = ['2 Guns', 'Guns (4)', 'Gun x3', '24 Pounders', '12-Pounders', 'Gun (2)'].map(
    (name) => countInName(name).count,
  )
  expect(counts).toEqual([2, 4, 3, null, null, 2])
})

test.each([
  ['{@atk mw,rw} {@hit 3}, {@h}{@damage 1d6}', 'Melee or Ranged Weapon Attack: +3, Hit: 1d6'],
  ['{@b {@i {@spell gust|XGE}}} {@dc 12} {@recharge 5}', 'gust DC 12 (Recharge 5–6)'],
  ['{@quickref Cover||3||half cover}, {@book the rules|DMG|8}', 'half cover, the rules'],
  ['{@link a chart|https://example.invalid}<br><img src="x" onerror="y()"><b>3 < 4</b>', 'a chart 3 < 4'],
  [
    { type: 'table', colLabels: ['d4', 'Wind'], rows: [[{ type: 'cell', roll: { min: 1, max: 3 } }, 'Fair']] },
    'd4 | Wind\n1–3 | Fair',
  ],
])('the plain text of %j', (entry, text) => expect(entryText(entry)).toBe(text))
