import { expect, test } from 'vitest'
import { groupedBy } from '@shared/basics/grouped'
import { clamp, roundStep } from '@shared/basics/numbers'
import { percentWords } from '@shared/basics/text/measures'

test('a value is held within its bounds, and the lower wins where they cross', () => {
  expect([clamp(-1, 0, 5), clamp(3, 0, 5), clamp(9, 0, 5), clamp(3, 4, 2)]).toEqual([0, 3, 5, 4])
})

test('a scale takes the round length below', () => {
  expect([0.7, 1, 49, 50, 1999].map(roundStep)).toEqual([0.5, 1, 20, 50, 1000])
})

test('groups keep the order in which things came', () => {
  expect([...groupedBy(['oar', 'mast', 'jib'], (word) => word.length).values()]).toEqual([['oar', 'jib'], ['mast']])
})

test.each([
  [0, '0%', '0%'],
  [0.04, 'under 1%', 'under 0.1%'],
  [0.5, 'under 1%', '0.5%'],
  [12.5, '13%', '12.5%'],
  [99.96, 'over 99%', 'over 99.9%'],
  [100, '100%', '100%'],
])('a chance of %s in a hundred reads %s, or %s', (percent, whole, finer) => {
  expect([percentWords(percent), percentWords(percent, 1)]).toEqual([whole, finer])
})
