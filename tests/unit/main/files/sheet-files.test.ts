import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { readSheetFile } from '@main/files/importing/read-sheet-file'
import { cli } from '../../support/run-cli'
import { scratchFolder } from '../../support/scratch'
import { plan, signed } from '../../support/sheets'
import { workbook } from '../../support/workbook'

const read = (bytes) => readSheetFile(bytes, 'funds')
const FUNDS = [
  ['Memo', 'Gold'],
  ['Wool', 900],
  ['Rope', -20.5],
]

describe("a CSV file's encoding", () => {
  const memos = async (bytes) => plan(await read(bytes)).entries.map(({ memo }) => memo)

  test("Excel's Unicode text and its plain CSV are read, and the report names the encoding", async () => {
    const unicode = Buffer.from('\uFEFFMemo\tAmount\r\nŁucja’s rum\t5\r\n', 'utf16le')
    for (const bytes of [unicode, Buffer.from(unicode).swap16()]) expect(await memos(bytes)).toEqual(['Łucja’s rum'])
    const plain = Buffer.from('Description,Amount\r\nAndr\xe9\x92s share of the \x80 and the rest,5\r\n', 'latin1')
    expect(await memos(plain)).toEqual(['André’s share of the € and the rest'])
    expect(plan(await read(plain)).remarks).toEqual([expect.stringContaining('read as windows-1252')])
  })

  test('UTF-8 stays UTF-8, however English its words and however late its first accent', async () => {
    const line = 'Payment to the men of the ship for the loading and the mending of the sails in the morning,-5\n'
    for (const count of [9, 2000]) {
      const file = await read(Buffer.from(`Memo,Amount\n${line.repeat(count)}Bo’s rum,-1`))
      expect(file).toEqual({ name: 'funds', text: expect.stringMatching(/Bo’s rum,-1$/) })
    }
  })
})

describe('a workbook', () => {
  test('numbers are never in doubt, and a date cell is a real date', async () => {
    const rows = [
      ['Funds of the Gull'],
      [],
      ['Date', 'Memo', 'Gold'],
      [new Date('2024-03-04'), 'Wool & <silk>', 1.125],
      ['2 Hammer 1492', 'Rope', -0.1 - 0.2],
      [null, 'Gems', '1,500 gp'],
    ]
    expect(plan(await read(workbook({ Funds: rows }))).entries).toMatchObject([
      { row: 4, day: 0, memo: '2024-03-04 · Wool & <silk>', amount: 113 },
      { row: 5, day: 1, to: null, amount: 30 },
      { row: 6, amount: 150_000 },
    ])
  })

  test.each([
    ['1.500', /could be 1500 or 1.5/],
    [{ xml: ' t="e"><f>1/0</f><v>#DIV/0!</v>' }, /"#DIV\/0!" is not an amount/],
    [{ xml: '><f>B2*2</f><v></v>' }, /"=B2\*2" is a formula/],
  ])('%j stops the import at its row', async (cell, message) => {
    const file = await read(workbook({ Funds: [...FUNDS, ['Tar', cell]] }))
    expect(() => plan(file)).toThrow(/^funds, sheet "Funds", row 4/)
    expect(() => plan(file)).toThrow(message)
  })

  test('a formula gives its saved result', async () => {
    const rows = [...FUNDS, ['Tar', { xml: '><f>B3*2</f><v>-41</v>' }], ['None', { xml: ' t="str"><f>""</f><v></v>' }]]
    expect(signed(await read(workbook({ Funds: rows })))).toEqual([90_000, -2050, -4100])
  })

  test('the only sheet with entries is taken, and among several the GM chooses', async () => {
    const crew = [
      ['Name', 'Age'],
      ['Bo', 31],
    ]
    const others = { Empty: [], Notes: [['Buy rope']], Crew: crew, Blank: [FUNDS[0]] }
    expect(signed(await read(workbook({ ...others, Funds: FUNDS })))).toEqual([90_000, -2050])
    const two = await read(workbook({ ...others, Spring: FUNDS, Summer: FUNDS.slice(0, 2) }))
    expect(() => plan(two)).toThrow('could be the ledger: "Spring" and "Summer"')
    expect(signed(two, { title: 'summer' })).toEqual([90_000])
  })

  test('one that is damaged, or expands past the limits, is refused', async () => {
    const whole = workbook({ Funds: FUNDS })
    const withSheet = (bytes) => zipSync({ ...unzipSync(whole), 'xl/worksheets/sheet1.xml': bytes }, { level: 1 })
    const far = '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>'
    await expect(read(whole.subarray(0, whole.length / 2))).rejects.toThrow('funds is damaged')
    await expect(read(withSheet(new Uint8Array(51_000_000)))).rejects.toThrow('limit of 50 MB when unpacked')
    await expect(read(withSheet(strToU8(far)))).rejects.toThrow('limit of 20,000,000 cells')
  })
})

test('the command line names the flag for each question, and takes the answer', () => {
  const folder = scratchFolder()
  const [file, book] = [join(folder, 'a.harbor'), join(folder, 'funds.xlsx')]
  cli(['new', file])
  cli(['run', file, '-'], JSON.stringify([{ type: 'ship.add', name: 'Gull', design: 'Cog' }]))
  const rows = ['Date,Item,Type,Amount', '14/1,Silk,Loot,900', '15/1,Rope,Stores,20', ',Kitty,Loot,880']
  writeFileSync(book, workbook({ Old: FUNDS, New: rows.map((row) => row.split(',')) }))
  const flags = []
  for (const answer of ['--sheet New', '--calendar campaign', '--way stores=out', '--row 4=sum', '--account Gull']) {
    expect(cli(['import', file, book, ...flags]).stderr).toContain(`(Use ${answer.split(' ')[0]} `)
    flags.push(...answer.split(' '))
  }
  expect(cli(['import', file, book, ...flags]).stdout).toContain('Imported 2 ledger entries from funds.xlsx.')
  expect(JSON.parse(cli(['show', file, '--json']).stdout).ships[0].chest).toBe(88_000)
})
