import { describe, expect, test } from 'vitest'
import { faultyRow } from '@shared/papers/interchange/csv/doubt'
import { importCommand } from '@shared/papers/interchange/csv/plan'
import { readWorkbook } from '../../../src-main/files/importing/read-workbook'
import { owned } from '../company/helpers'
import { plan, signed } from '../support/sheets'
import { workbook } from '../support/workbook'

const rows = (given) => ({ answers: { rows: new Map(Object.entries(given)) } })
const book = async (cells, formats = []) => ({
  name: 'fund',
  tabs: await readWorkbook(workbook({ Fund: [['Date', 'Note', 'Amount'], ...cells] }, formats), 'fund'),
})
const DAY = '1 Hammer 1492'

describe('a workbook', () => {
  test.each([
    ['0" sp"', -505],
    ['#,##0.00\\ \\s\\p;[Red]-#,##0.00\\ \\s\\p', -505],
    ['[$pp] 0.0', -50_500],
    ['General" silver pieces"', -505],
    ['#,##0.00', -5050],
  ])('counts the coin that the format %s shows', async (format, copper) => {
    expect(signed(await book([[DAY, 'Ale', { xml: ' s="2"><v>-50.5</v>' }]], [format]))).toEqual([copper])
  })

  test.each(['C2+C3/10', 'SUM(C2:C3)*0.9'])('asks about a row that is =%s', async (formula) => {
    const file = await book([
      [DAY, 'Loot', 1000],
      [DAY, 'Ale', -50],
      [DAY, 'Ours', { xml: `><f>${formula}</f><v>995</v>` }],
    ])
    expect(() => plan(file)).toThrow(/row 4: "Ours" \(995\sgp\) could be an entry or a sum/)
    expect(signed(file, rows({ 4: 'sum' }))).toEqual([100_000, -5000])
    expect(signed(file, rows({ 4: 'entry' }))).toEqual([100_000, -5000, 99_500])
  })

  test('takes any other formula as an entry', async () => {
    const file = await book([
      [DAY, 'Loot', 1000],
      [DAY, 'Tax', { xml: '><f>-C2/10</f><v>-100</v>' }],
    ])
    expect(signed(file)).toEqual([100_000, -10_000])
  })
})

describe("the GM's word on a row", () => {
  const text = 'Memo,Amount\nWool,900\nRope,-20\nKitty,55\nTotal,935'
  test('holds though we did not ask', () => {
    expect(signed(text, rows({ 4: 'sum' }))).toEqual([90_000, -2000])
    expect(signed(text, rows({ 5: 'entry' }))).toEqual([90_000, -2000, 5500, 93_500])
  })
  test('is refused if there is no such row', () => expect(() => plan(text, rows({ 9: 'sum' }))).toThrow(/no row "9"/))

  test.each([`${DAY},B,,-10`, `${DAY},B,~500,`, '45 Nowhere 1492,B,3,', `${DAY},B,1,500,`, `${DAY},B\uFFFD,1,`])(
    'gets past %s',
    (row) => {
      const sheet = `Date,Memo,In,Out\n${DAY},A,,5\n${row}\n${DAY},C,7,`
      let named
      try {
        plan(sheet)
      } catch (error) {
        named = faultyRow(error)
      }
      expect(named).toBe(3)
      expect(signed(sheet, rows({ 3: 'skip' }))).toEqual([-500, 700])
    },
  )
})

describe('a date that is written once for each day', () => {
  const text = 'Date,Memo,Amount\n3 Hammer 1491,Wool,900\n,Rope,-20\n5 Hammer 1491,Silk,300\n,Tar,-7\n,Total,1173'
  test('is used for the rows under it', () => {
    const { entries } = plan(text)
    expect(entries.map(({ day }) => day - entries[0].day)).toEqual([0, 0, 2, 2])
  })
  test('is used though its own row is left out', () => {
    const { entries } = plan(text, rows({ 4: 'skip', 6: 'skip' }))
    expect(entries.map(({ day }) => day - entries[0].day)).toEqual([0, 0, 2])
  })
  test('adds nothing the second time', () => {
    const game = owned()
    const { type, ...fields } = importCommand('sheet', plan(text, { game }).entries, [])
    game.run(type, fields)
    expect(plan(text, { game }).entries.map(({ duplicate }) => duplicate)).toEqual(Array(4).fill('same'))
  })
})

test('a row that takes the date above is not added again, if its sheet was imported with that row dated otherwise', () => {
  const game = owned()
    .run('ledger.add', { to: 'Gull', amount: 500, memo: 'Loot', date: '3 Hammer 1492' })
    .run('ledger.add', { from: 'Gull', amount: 20, memo: 'Rations' })
  const duplicates = (day) =>
    plan(`Date,Note,Amount\n${day} Hammer 1492,Loot,500\n,Rations,-20`, { game }).entries.map(
      ({ duplicate }) => duplicate,
    )
  expect([duplicates(3), duplicates(9)]).toEqual([
    ['same', 'same'],
    [null, null],
  ])
})
