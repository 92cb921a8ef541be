import { expect, test } from 'vitest'
import { gp } from '@shared/basics/money/money'
import { inPort } from '../support/table'

const FAIR = [10, 10, 10, 10, 10]
const TROUBLED = [1, 2, 3, 4, 5]
const FEE = 114

const managed = () => inPort('Sailing Ship', { owners: { Ada: 1 } }).gull('ship.manage', { rolls: { recruit: [14] } })
const days = (game, days, rolls = {}) => game.run('time.advance', { days, rolls })
const troubled = (die, months = []) => days(managed(), 35, { profit: TROUBLED, complication: [die], months })
const earned = (game) => game.chest() / gp(1) + FEE

test('she recruits for 7 days, pays no upkeep, and earns on day 35', () => {
  const gull = days(managed(), 34)
  expect(earned(gull)).toBe(0)
  expect(earned(days(gull, 1, { profit: [20, 12, 2, 9, 7] }))).toBe(50)
  expect(gull.lastLine.details[0]).toBe("5 Alturiak 1492: Gull's profit: 20 + 12 + 2 + 9 + 7 is 50 gp.")
})

test('each month that she trades mends her', () => {
  const gull = days(managed().damage('Hull', 90), 34)
  expect(gull.hp('Hull')).toBe(210)
  expect(days(gull, 1, { profit: FAIR }).hp('Hull')).toBe(300)
})

test('a bad bargain takes one month, shows through the next, and holds off no other trouble', () => {
  const gull = troubled(1)
  expect([earned(gull), gull.block().alerts]).toEqual([0, ['Bad bargain']])
  expect([earned(days(gull, 28, { profit: FAIR })), gull.block().alerts]).toEqual([50, []])
  expect(days(troubled(1), 28, { profit: TROUBLED, complication: [4] }).block().alerts).toEqual(['Captured'])
})

test('pressed into service, she is away for her months, with no dice and no mending', () => {
  const gull = troubled(2, [2]).damage('Hull', 90)
  expect(gull.refusal('ship.recall', { ship: 'Gull' })).toContain('away')
  expect(days(gull, 55).block().alerts).toEqual(['Pressed into service'])
  expect([earned(days(gull, 1)), gull.hp('Hull'), gull.block().alerts]).toEqual([15, 210, []])
  expect(earned(days(gull, 28, { profit: FAIR }))).toBe(65)
})

test("a temple's ban costs 5d20 a month, brings no new complication, and can be lifted early", () => {
  const gull = days(troubled(3, [6]), 38, { profit: [1, 1, 1, 1, 1] })
  expect([earned(gull), gull.block().alerts]).toEqual([10, ["Temple's ban"]])
  expect(earned(days(gull.gull('complication.end'), 18, { profit: FAIR }))).toBe(60)
})

test.each([
  [4, 'Captured'],
  [5, 'Mutinied and fled'],
  [6, 'Impounded'],
])('on a %i she is away until the GM ends it, and then begins a new month', (die, name) => {
  const gull = days(troubled(die), 400)
  expect([earned(gull), gull.block().alerts]).toEqual([15, [name]])
  expect(earned(days(gull.gull('complication.end'), 27))).toBe(15)
  expect(earned(days(gull, 1, { profit: FAIR }))).toBe(65)
})

test('recalled, her month pauses and her upkeep resumes, and she needs no second recruiting', () => {
  const gull = days(days(managed(), 30).gull('ship.recall'), 10)
  expect(earned(gull)).toBe(-450)
  expect(earned(days(gull.gull('ship.manage'), 5, { profit: FAIR }))).toBe(-400)
})

test("the GM's own complication takes the place of the table's", () => {
  const gull = troubled(4).gull('complication.set', { name: 'Quarantine', effect: 'no-profit', months: 1 })
  expect(gull.block().alerts).toEqual(['Quarantine'])
  expect(earned(days(gull, 56, { profit: FAIR }))).toBe(65)
})

test('a laid-up ship gets a crew by recruiting, and a wreck waits', () => {
  const gull = inPort('Cog').gull('ship.lay-up').gull('ship.manage')
  expect(days(gull, 7).ship()).toMatchObject({ service: 'in-service', crew: { hands: 12 } })
  expect(days(gull.damage('Hull', 300), 90).ship().management).toMatchObject({ daysLeft: 28, earned: 0 })
})

test('what cannot be done is refused', () => {
  expect(managed().refusal('ship.manage', { ship: 'Gull' })).toBe('Gull is already managed.')
  expect(managed().refusal('ship.lay-up', { ship: 'Gull' })).toContain('Recall her first')
  expect(inPort('Cog').refusal('ship.recall', { ship: 'Gull' })).toContain('not trading')
  const off = inPort('Cog').run('rulebook.set', { book: 'ships-and-sea', on: false })
  expect(off.refusal('ship.manage', { ship: 'Gull' })).toContain('is off')
})
