import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ledgerCsv } from '@shared/papers/interchange/csv/write-ledger'
import { cli } from '../support/run-cli'
import { scratchFolder } from '../support/scratch'
import { plan, signed } from '../support/sheets'
import { owned } from '../company/helpers'

describe('sheets as people keep them give the same entries', () => {
  test.each(
    Object.entries({
      'From and To': 'Date,From,To,Amount,Category,Memo\n,,Gull,1500,,Wool\n,gull,,12.5,,Dues',
      'one signed amount': 'Memo,Amount\nWool,"1,500 gp"\nDues,-12 gp 5 sp',
      'semicolons and decimal commas': 'Memo;Amount\r\nWool;1.500\r\nDues;-12,50\r\n',
      'semicolons and thousands': 'Memo;Amount\nWool;1,500 gp\nDues;-12 gp 5 sp',
      'tabs and spaced thousands': 'Memo\tAmount (gp)\nWool\t1\u202f500\nDues\t−12,5',
      'a title, empty rows and a total':
        '\uFEFFGold\nThe Gull, 1492; kept by Bo\n,,\nDate,Memo,Gold\n,Wool,1500\n,,\n\n,Dues,-12.5\nTotal,,1487.5',
      'a separator line': 'sep=;\nMemo;Amount\nWool;1500\nDues;-12.5',
      'an unlabelled total': 'Memo,Amount\nWool,1500\nDues,-12.5\n,1487.5',
      'a total that is a formula': 'Memo,Amount\nWool,1500\nDues,-12.5\nTOTAL:,=SUM(B2:B3)',
      'In and Out': 'What,In,Out,Balance\nWool,1500,-,1500\nDues,,12.5,1487.5\nTotals,1500,12.5,',
      'Gold + and Gold -': 'Item,Gold +,Gold -,Total\nWool,1500,0,1500\nDues,0,12.5,1487.5',
      'an Out column of minus signs': 'Details,Credit,Debit\nWool,1500,\nDues,,-12.5',
      'paid in and paid out': 'Details,Paid in,Paid out\nWool,1500,\nDues,,12.5',
      'a column for each coin': 'Notes,PP,GP,EP,SP,CP\nWool,100,500,,,\nDues,,-12,-1,,',
      'coins with change': 'Notes,Gold pieces,Silver,Total (gp)\nWool,1500,,1500\nDues,-13,5,-12.5',
      'coins in and out': 'Notes,GP in,GP out,SP in,SP out\nWool,1500,,,\nDues,,12,,5',
      'an amount in silver': 'Memo,Amount in sp\nWool,15000\nDues,-125',
      'a column that says which way': 'Memo,Type,Amount\nWool,Income,1500\nDues,Expense,12.5',
      'a category that says which way': 'Memo,Category,Amount\nWool,Income,1500\nDues,Expense,12.5',
      'signed amounts of several types': 'Memo,Type,Amount\nWool,Trade,1500\nDues,Payment,-12.5',
      'an exponent, and wide digits': 'Memo,Amount\nWool,1.5E+03\nDues,－１２．５',
      'a column that says which coin': 'Memo,Amount,Currency\nWool,150,pp\nDues,-125,sp',
      "an accountant's brackets": 'Memo,Amount\nWool,"1,500.00"\nDues,(12.50)',
      'a repeated header and mixed line ends': 'Memo,Amount\r\nWool,1500\nMemo,Amount\rDues,-12.5',
      'a net figure': 'Memo,Amount\nWool,1500\nDues,-12.5\nNet,1487.5',
      'totals each way': 'Memo,Amount\nWool,1500\nDues,-12.5\nTotal income,1500\nTotal expenses,12.5\nProfit,1487.5',
      'totals under In and Out': 'Memo,In,Out\nWool,1500,\nDues,,12.5\nTotal in,1500,\nTotal out,,12.5\nNet,1487.5,',
      'bare sums and what is left': 'Memo,In,Out\nWool,1500,\nDues,,12.5\n,1500,12.5\nRemaining,1487.5,',
      'a page turned': 'Memo,Amount\nWool,1500\nCarried forward,1500\nBrought forward,1500\nDues,-12.5',
      subtotals: 'Memo,Amount\nWool,1500\nSession 1 total,1500\nDues,-12.5\nSession 2 total,-12.5\nTotal gold,1487.5',
      'sales and purchases': 'Memo,Type,Amount\nWool,Sale,1500\nDues,Purchase,12.5',
      'groups above the headings': 'Details,,Values,\nDate,Item,In,Out\n,Wool,1500,\n,Dues,,12.5',
      'coins above In and Out': ',Gold,,Silver,\nMemo,In,Out,In,Out\nWool,1500,,,\nDues,,12,,5',
      'ways above the coins': 'Memo,Income,,Spent,,Balance\n,GP,SP,GP,SP,GP\nWool,1500,,,,1500\nDues,,,12,5,1487.5',
      'one heading over In and Out': 'Date,Memo,Money,\n,,In,Out\n,Wool,1500,\n,Dues,,12.5',
      'signs under a coin': 'Memo,Gold,\n,+,-\nWool,1500,\nDues,,12.5',
      'a row of units': 'Date,Memo,Amount\ndd/mm/yyyy,,(sp)\n,Wool,15000\n,Dues,-125',
      'a currency sign under the heading': 'Memo,Amount\n,$\nWool,1500\nDues,-12.5',
      'a first row with a dash for its amount': 'Memo,Amount\nNotes,-\nWool,1500\nDues,-12.5',
      'a title that names a way': 'Expenses,\nMemo,Amount\nWool,1500\nDues,-12.5',
      'a quantity beside a total': 'Item,Qty,Price,Total\nWool,100,15,1500\nDues,1,-12.5,-12.5',
    }),
  )('%s', (_, text) => {
    expect(plan(text).entries.map(({ to, amount, memo }) => [memo, to ? amount : -amount])).toEqual([
      ['Wool', 150_000],
      ['Dues', -1250],
    ])
  })
})

describe('what could be misread is refused, with its row and its cause', () => {
  test.each([
    ['Memo;Amount\nWool;1.500\nDues;12', /row 2: "1.500" could be 1500 or 1.5/],
    ['Memo;Amount\nWool;1,500\nDues;12,5', /row 2: "1,500" could be 1500 or 1.5/],
    ['Title\n\nMemo,Amount\nWool,1,500', /row 4: it has more cells than there are headings/],
    ['Amount,Memo\n5,Rum\n1,500,', /row 3: it has more cells/],
    ['Memo,Amount\nWool,lots', /row 2: "lots" is not an amount of money/],
    ['Memo,Amount\n"Wool,5\nDues,6', /row 2: a quotation mark/],
    ['Memo,In,Out\nA,,5\nB,,-5', /row 3: "-5" under "Out" could be a cost or a refund/],
    ['Memo,Loot,Spent\nA,5,\nB,,5', /"Loot" holds numbers/],
    ['Memo,Amount,Gold\nA,5,5', /"Amount" and "Gold" could each be its amount/],
    ['Item,Qty,Price\nRope,3,1', /"Price" could be the price of one or the total/],
    ['Memo,Type,Amount\nA,Income,5\nB,Rum,5', /comes in or goes out for "Rum"/],
    ['From,To,Amount\nGul,,5', /row 2: There is no ship or owner called "Gul". Did you mean Gull/],
    ['From,To,Amount\nGull,,-5', /row 2: .* a negative amount is unclear/],
    ['From,To,Amount\n,,5\nGull,,1', /row 2: Neither From nor To/],
    ['Date,Amount\n4/5/1492,5', /row 2: "4\/5\/1492" could be/],
    ['Date,Memo\n,Wool', /none of its columns/],
    [
      'Memo,Amount\nA,100\nB,-5\nTotal,95\nPer player,23.75',
      /row 5: "Per player" \(23 gp 7 sp 5 cp\) could be an entry or a sum/,
    ],
    ['Memo,Amount\nA,100\nB,-5\nBalance,595', /row 4: "Balance" \(595 gp\) could be an entry or a sum/],
    ['Memo,Category,Amount\nA,Gems,5\nB,Expense,5', /comes in or goes out for "Gems"/],
    ['Memo,Amount\nA,=50*2', /row 2: "=50\*2" is a formula/],
    ['Memo,Amount\nRum,paid\nWool,5', /row 2: "paid" is not an amount/],
    ['Date,Amount\n14/1/60,5', /row 2: "14\/1\/60" has the year 60. Write the year in full/],
    ['PK\u0003\u0004\0\0', /not a sheet saved as text. .*"CSV UTF-8"/],
    ['1,2\n3,4', /no row of headings/],
    ['', /no row of headings/],
  ])('%j', (text, message) => {
    expect(() => plan(text)).toThrow(message)
  })
})

test('the GM can settle a doubtful figure, and one date settles the order of the others', () => {
  expect(signed('Memo;Amount\nWool;1.500', { answers: { decimal: 'comma' } })).toEqual([150_000])
  expect(plan('Date,Amount\n2/1/1492,5\n14/1/1492,5').entries.map(({ day }) => day)).toEqual([1, 13])
})

test('an entry that only sounds like a total is booked, and skipped rows are counted', () => {
  const text = 'Memo,Amount\nWool,100\nRum,-5\nTotal loss of cargo,-40\nQuiet week,\nTotal,56'
  expect(signed(text)).toEqual([10_000, -500, -4000])
  expect(plan(text).remarks).toEqual([
    'Skipped 1 row with no amount and 1 totals row.',
    'Row 6 gives a total of 56 gp, but the rows above it come to 55 gp.',
  ])
})

test('an opening balance and a fishing net are entries, and a total may stand above its rows', () => {
  expect(signed('Memo,Amount\nBrought forward,200\nRum,-5\nNet,-1')).toEqual([20_000, -500, -100])
  expect(signed('Memo,Amount\nWool,100\nRum,-40\nTotal loss,-40')).toEqual([10_000, -4000, -4000])
  expect(plan('Memo,Amount\nTotal,95\nWool,100\nRum,-5').remarks).toEqual(['Skipped 1 totals row.'])
})

test.each(['2024-03-14', '3/4/2024', '14 March 2024', '3/14/24', '14-Mar-24', '14.03.24 19:30'])(
  '%s is when the game was played, and goes in the memo',
  (date) => {
    const { entries, remarks } = plan(`Date,Memo,Amount\n${date},Wool,5`)
    expect(entries).toMatchObject([{ day: 0, memo: `${date} · Wool` }])
    expect(remarks[0]).toContain("the real world's")
  },
)

test("a year of two digits is the campaign's when it falls near, and is refused when it could be ours too", () => {
  const { entries, remarks } = plan('Date,Amount\n2/1/92,5\n14/1/92,5\n30-Nig-91,5\n"Hammer 3, 92",5')
  expect(entries.map(({ day }) => day)).toEqual([1, 13, -1, 2])
  expect(remarks).toContain('"2/1/92" is read as 2 Hammer 1492, and other short years in the same way.')
  const from = (start) => ({ game: owned().run('calendar.set', { calendar: 'gregorian', start }) })
  const sheet = 'Date,Amount\n14/3/24,5'
  expect(plan(sheet, from('1 March 2024')).entries[0].day).toBe(13)
  expect(plan('Date,Amount\n31/12/99,5', from('1 January 1700')).entries[0].day).toBe(-1)
  expect(() => plan(sheet, from('1 March 1724'))).toThrow("the campaign's 1724 or the real world's 2024")
})

test('a campaign set in our own time keeps its dates', () => {
  const game = owned().run('calendar.set', { calendar: 'gregorian', start: '1 March 2024' })
  expect(plan('Date,Memo,Amount\n2024-03-14,Wool,5', { game }).entries).toMatchObject([{ day: 13, memo: 'Wool' }])
})

test("a sheet without the campaign's dates is known again on a later day", () => {
  const game = owned()
  for (const memo of ['2024-03-14 · Wool', 'Fare']) game.run('ledger.add', { to: 'Gull', amount: 5, memo })
  game.run('time.set', { date: 'in 9 days' })
  const { entries } = plan('Date,Memo,Amount\n2024-03-14,Wool,5\n,Fare,5\n2024-03-21,Wool,5', { game })
  expect(entries.map(({ duplicate }) => duplicate)).toEqual(['same', 'same', null])
})

test('a balance that the rows do not explain is remarked on', () => {
  expect(plan('Memo,In,Out,Balance\nBrought forward,,,200\nRum,,5,195').remarks[1]).toMatch(
    /ends at 195 gp, but its rows come to −5 gp/,
  )
})

test('each entry in the ledger answers for one duplicate', () => {
  const game = owned()
    .run('ledger.add', { to: 'Gull', amount: 5, memo: 'Fare' })
    .run('ledger.add', { to: 'Gull', amount: 7 })
  const { entries } = plan('Memo,Amount\nfare,5\nFare,5\nMail,7\nMail,-7', { game })
  expect(entries.map(({ duplicate }) => duplicate)).toEqual(['same', null, 'likely', null])
})

test('a stranger can be a new owner, or the outside world with their name kept', () => {
  const text = 'From,To,Amount,Memo\nGull,Chandler,5,Rope'
  expect(plan(text, { unknown: 'outside' }).entries[0]).toMatchObject({ to: null, memo: 'Chandler: Rope' })
  expect(plan(text, { unknown: 'owner' }).newOwners).toEqual(['Chandler'])
})

test('text that looks like a formula stays text in a spreadsheet, and comes back as it was', () => {
  const memos = ['=1+1', '+cmd|x', '-2', '@SUM(A1)', "'=quoted", '=A1\n"two", lines', 'a;=b', 'Total']
  const game = owned().run('owner.add', { name: '=Eve' })
  for (const memo of memos) game.run('ledger.add', { from: '=Eve', amount: '1,500 gp 7 cp', memo })
  const csv = ledgerCsv(game.state, game.campaign.ledger)
  expect(csv.split('\r\n')[1]).toBe(`1 Hammer 1492,"'=Eve",,1500.07,costs,"'=1+1"`)
  expect(csv).not.toMatch(/(^|,)"?[=+\-@]/m)
  expect(plan(csv, { game }).entries.map(({ memo, duplicate }) => [memo, duplicate])).toEqual(
    memos.map((memo) => [memo, 'same']),
  )
})

test('the command line exports, and imports all or nothing', () => {
  const folder = scratchFolder()
  const [file, sheet] = [join(folder, 'a.harbor'), join(folder, 'sheet.csv')]
  cli(['new', file])
  cli(['run', file, '-'], JSON.stringify([{ type: 'ship.add', name: 'Gull', design: 'Cog', owners: { Łucja: 1 } }]))
  writeFileSync(sheet, '\uFEFF[Party] funds\nNote;Loot;Spent\nWool;1500;\nDues;;12,5\n', 'utf16le')
  const before = readFileSync(file)
  expect(cli(['import', file, sheet, '--account', 'Gull']).stderr).toContain('--column "HEADING=ROLE"')
  expect(cli(['import', file, sheet, '--column', 'loot=in']).stderr).toContain('--account NAME')
  expect(readFileSync(file)).toEqual(before)

  const flags = ['--account', 'łucja', '--column', 'loot=in']
  expect(cli(['import', file, sheet, ...flags]).stdout).toContain('Imported 2 ledger entries from sheet.csv.')
  expect(cli(['import', file, sheet, ...flags]).stdout).toContain(
    'Left out 2 duplicates of entries in the ledger (rows 3 and 4)',
  )
  const csv =
    'Date,From,To,Amount,Category,Memo\r\n1 Hammer 1492,,Łucja,1500,income,Wool\r\n1 Hammer 1492,Łucja,,12.50,costs,Dues\r\n'
  expect(cli(['export', file, '--format', 'ledger-csv']).stdout).toBe(csv)
  cli(['export', file, '--format', 'ledger-csv', '-o', sheet])
  expect(readFileSync(sheet, 'utf8')).toBe(`\uFEFF${csv}`)
  expect(cli(['export', file, '--format', 'xls']).stderr).toMatch(/must be .*ledger-csv.*, not "xls"/)
})
