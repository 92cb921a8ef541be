import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LIMITS } from '@shared/basics/limits'
import { formatMoney, scaled, sum } from '@shared/basics/money/money'
import { readMoney } from '@shared/basics/money/read-money'
import { split } from '@shared/basics/money/split'
import { attempt } from '@shared/basics/refusal'

test.each([
  ['1,500 gp', 150_000],
  ['12gp 5sp', 1250],
  ['12gp5sp', 1250],
  ['12 GP, 5 SP', 1250],
  ['3 pp', 3000],
  ['0.07 gp', 7],
  ['.5 gp', 50],
  ['1 ep 1 sp 1 cp', 61],
  ['2 gold pieces and 3 silver', 230],
  ['1 500', 150_000],
  ['19.99', 1999],
  ['−4 gp 3 sp', -430],
])('%s is %i cp', (typed, copper) => {
  expect(readMoney(typed)).toBe(copper)
})

test.each(['', 'lots', '1,5 gp', '0,500 gp', '12 gp 5', '5 5', '1e3', '3 zp', 'gp', '1.2.3 gp', '--5 gp'])(
  '"%s" is not money',
  (typed) => {
    expect(() => readMoney(typed)).toThrow(/is not an amount of money/)
  },
)

test('a fraction of a copper, or an absurd sum, is refused by name', () => {
  expect(() => readMoney('0.005 gp')).toThrow(/whole number of copper/)
  expect(() => readMoney('99999999999999999999 gp')).toThrow(/limit of 1,000,000,000 gp/)
})

test('430 cp reads 4 gp 3 sp', () => {
  expect([430, 0, -150_007].map(formatMoney)).toEqual(['4 gp 3 sp', '0 gp', '−1,500 gp 7 cp'])
})

test('a price factor loses no copper to floating point', () => {
  expect([scaled(1000, 1.15), scaled(2900, 0.07), scaled(5, 1.5)]).toEqual([1150, 203, 7])
})

test('whatever we write, we read back', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: -LIMITS.amount, max: LIMITS.amount }),
      (copper) => readMoney(formatMoney(copper)) === copper,
    ),
  )
})

test('any text is either whole copper or a refusal', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0159,. gpsce+-−and') })
  fc.assert(
    fc.property(text, (typed) => {
      const result = attempt(() => readMoney(typed))
      return !result.ok || Number.isSafeInteger(result.value)
    }),
    { numRuns: 3000 },
  )
})

test('a split sums to the whole, and gives nobody more than a copper over their part', () => {
  const claims = fc.array(fc.record({ shares: fc.integer({ min: 1, max: 1e6 }), oddCoppers: fc.nat(5) }), {
    minLength: 1,
    maxLength: 9,
  })
  fc.assert(
    fc.property(fc.integer({ min: 0, max: LIMITS.amount }), claims, (whole, owners) => {
      const amounts = split(whole, owners).map((portion) => portion.amount)
      const allShares = sum(owners.map((owner) => owner.shares))
      expect(sum(amounts)).toBe(whole)
      amounts.forEach((amount, place) =>
        expect(Math.abs(amount - (whole / allShares) * owners[place].shares)).toBeLessThan(1.001),
      )
    }),
  )
})
