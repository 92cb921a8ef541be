import { expect, test } from 'vitest'
import { flow } from '@main/print/flow'

const row = (height) => ({ height, marks: [] })
const block = (heights, more = {}) => ({ rows: heights.map(row), ...more })
const heights = (blocks, first, later = first) =>
  flow(blocks, (frame) => (frame === 0 ? first : later)).map((rows) => rows.map(({ height }) => height))

test('a divider parts two blocks, but never heads a frame', () => {
  const divided = block([10], { divider: row(1) })
  expect(heights([divided, divided, divided], 25)).toEqual([[10, 1, 10], [10]])
})

test('a split block leaves no row alone, and is headed again', () => {
  expect(heights([block([10, 10, 10, 10], { resumption: row(2) })], 35)).toEqual([
    [10, 10],
    [2, 10, 10],
  ])
})

test('a block that stays whole moves on, unless no frame could hold it', () => {
  const whole = block([5, 5, 5, 5], { staysWhole: true })
  expect(heights([block([10]), whole], 22)).toEqual([[10], [5, 5, 5, 5]])
  expect(heights([block([5]), whole], 16)).toEqual([
    [5, 5, 5],
    [5, 5],
  ])
})

test('a first frame too small for anything is left empty', () => {
  expect(heights([block([30])], 20, 100)).toEqual([[], [30]])
})

test('a filler takes only the room that is left, and starts no frame', () => {
  const rows = (count) => Array(count).fill({ height: 10, marks: [] })
  const poured = (before) => flow([{ rows: rows(before) }, { rows: rows(8), isFiller: true }], () => 100)
  expect([1, 5, 10].map((before) => poured(before).map((frame) => frame.length))).toEqual([[9], [10], [10]])
})
