import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readMoney } from '@shared/basics/money/read-money'
import { importCommand } from '@shared/papers/interchange/csv/plan'
import { owned } from '../company/helpers'
import { plan, signed } from '../support/sheets'

/** The kind of question that a sheet raises. */
function asked(text, options = {}) {
  try {
    plan(text, options)
  } catch (error) {
    return error.kind ?? error.message
  }
}
const rows = (given) => ({ answers: { rows: new Map(Object.entries(given)) } })
const ways = (given) => ({ answers: { ways: new Map(Object.entries(given)) } })

describe('a sum is told by its arithmetic, whatever it is called', () => {
  const dated = 'Date,Item,Amount\n1 Hammer 1492,Wool,900\n1 Hammer 1492,Rope,-20.5\n2 Hammer 1492,Tar,-7\n'
  test.each(
    Object.entries({
      'of all rows': `${dated},Kitty,872.5`,
      'with its label under Date': `${dated}Summe,,872.5`,
      'of the costs': `${dated},Ausgaben,27.5`,
      'of the last two rows': `${dated},Stores,-27.5`,
      'above its rows': dated.replace('\n', '\n,Kitty,872.5\n'),
      'with no dates at all': 'Item,Amount\nWool,900\nRope,-20.5\nTar,-7\nSolde,872.5',
      'under In and Out': 'Item,In,Out\nWool,900,\nRope,,20.5\nTar,,7\nShip fund,900,27.5',
      'of amounts without signs': 'Item,Type,Amount\nWool,Income,900\nRope,Expense,20.5\nTar,Expense,7\nAll,,927.5',
    }),
  )('%s', (_, text) => {
    expect(asked(text)).toBe('row')
    expect(signed(text, rows({ '': 'sum' }))).toEqual([90_000, -2050, -700])
  })

  test('the question names the row, and the GM can say that it is an entry', () => {
    expect(() => plan(`${dated},Kitty,872.5`)).toThrow('row 5: "Kitty" (872 gp 5 sp) could be an entry or a sum')
    expect(signed(`${dated},Kitty,872.5`, rows({ 5: 'entry' }))).toEqual([90_000, -2050, -700, 87_250])
  })

  test('a dated row, or one that repeats a single row, is an entry', () => {
    expect(signed(`${dated}3 Hammer 1492,Prize,872.5`)).toHaveLength(4)
    expect(plan(`${dated}3 Hammer 1492,Prize,872.5`).remarks.join()).toContain('Row 5 equals the sum')
    expect(signed('Item,Amount\nFare,5\nFare,5')).toEqual([500, 500])
  })

  test('rounding does not hide a sum', () => {
    expect(asked('Item,Amount\nA,33.333333\nB,33.333333\nC,33.333333\nKitty,100')).toBe('row')
  })

  test('no sum under a list of entries is ever imported unasked', () => {
    const game = owned()
    const amounts = fc.array(fc.integer({ min: -999, max: 999 }).filter(Boolean), { minLength: 2, maxLength: 12 })
    fc.assert(
      fc.property(amounts, fc.stringMatching(/^[A-Z][a-z]{3,9}$/), (gold, label) => {
        const total = gold.reduce((a, b) => a + b)
        const text = ['Date,Memo,Amount', ...gold.map((one) => `1 Hammer 1492,Job,${one}`), `,${label},${total}`].join(
          '\n',
        )
        if (asked(text, { game }) !== 'row') expect(signed(text, { game })).toHaveLength(gold.length)
      }),
      { numRuns: 40 },
    )
  })
})

describe('amounts without signs, beside a type', () => {
  const text = 'Item,Type,Amount\nSilk,Loot,900\nRope,Supplies,20\nAle,Fun,3'

  test('each unknown value is asked about, and becomes the category', () => {
    expect(() => plan(text)).toThrow('for "Supplies" and "Fun". Read as money in: "Loot".')
    expect(asked(text, ways({ supplies: 'out' }))).toBe('way')
    expect(plan(text, ways({ '': 'out' })).entries.map(({ to, category }) => [Boolean(to), category])).toEqual([
      [true, 'Loot'],
      [false, 'Supplies'],
      [false, 'Fun'],
    ])
  })

  test("the GM's answer beats the word's usual meaning", () => {
    expect(signed(text, ways({ loot: 'out', '': 'in' }))).toEqual([-90_000, 2000, 300])
  })

  test.each([
    'Item,Category,Amount\nSilk,Gems,900\nRope,Stores,20',
    'Item,Type,Amount\nRope,Stores,20',
    'Item,Type,Amount\nSilk,Income,900\nRope,,20',
    'Text,Art,Betrag\nSeide,Einnahme,900\nTau,Ausgabe,20\nTeer,Ausgabe,7',
  ])('%j', (sheet) => expect(asked(sheet)).toBe('way'))

  test('in a sheet that has signs, a cost without one is remarked on', () => {
    expect(plan('Item,Type,Amount\nRope,Expense,20\nTar,Stores,-7').remarks).toEqual([
      'Read as money in, though the type sounds like a cost: row 2.',
    ])
  })

  test('with no type at all, the report says that all is income', () => {
    expect(plan('Item,Amount\nSilk,900\nGems,20').remarks).toEqual([
      'No amount has a minus sign, so every row is money in.',
    ])
  })
})

describe('columns with unknown headings are told by what they hold', () => {
  test.each(
    Object.entries({
      German: 'Datum;Text;Betrag\n1 Hammer 1492;Wolle;1.900,00\n2 Hammer 1492;Tau;-20,50',
      'a title and a counter': 'Kasse;Möwe\n\nNr;Text;Betrag\n1;Wolle;1900\n2;Tau;-20,5',
      'French, with accents': 'Libellé;Débit;Crédit\nWolle;;1 900,00 €\nTau;20,50 €;',
      'a balance that shows which is which': 'Text;Soll;Haben;Saldo\nWolle;;1900;1900\nTau;20,5;;1879,5',
      'a balance beside one amount': 'Text;Saldo;Betrag\nWolle;1900;1900\nTau;1879,5;-20,5',
      'costs with minus signs': 'Opis;Wpływy;Wydatki\nWolle;1900;\nTau;;-20,5',
      "ships' names": 'Schiff;Text;Betrag\nGull;Wolle;1900\nGull;Tau;-20,5',
      'a table at the side': 'Item,Gold +,Gold -,,Oil,10\nWolle,1900,,,Total,4\nTau,,20.5,,,\n,,,,Nails,2',
      'a table at the side, with headings': 'Item,Gold,,Item,Silver\nWolle,1900,,Oil,4\nTau,-20.5,,Nails,2',
      'a table at the side, with no gap': 'Item,In,Out,Oil,10\nWolle,1900,,Total,4\nTau,,20.5,Total,3',
      'a heading that means a day in German': 'Tag;Text;Betrag\n1 Hammer 1492;Wolle;1900\n2 Hammer 1492;Tau;-20,5',
      'a table on the left': 'Oil,10,,Item,In,Out\nNails,4,,Wolle,1900,\n,,,Tau,,20.5',
      'other numbers beside In and Out': 'Item,Gold +,Gold -,XP\nWolle,1900,,\nFight,,,300\nTau,,20.5,',
      'gaps between the columns': 'Item,,In,,Out\nWolle,,1900,,\nTau,,,,20.5',
    }),
  )('%s', (_, text) => {
    expect(plan(text).entries.map(({ to, amount, memo }) => [memo, to ? amount : -amount])).toEqual([
      ['Wolle', 190_000],
      ['Tau', -2050],
    ])
  })

  test.each([
    'Text;Einnahmen;Ausgaben\nWolle;1900;\nTau;;20',
    'Text;Ausgaben\nTau;20\nTeer;7',
    'Text;Menge;Preis\nWolle;30;19\nTau;2;-20',
    'Text;Oro;Plata\nWolle;19;5\nTau;-2;-5',
  ])('%j could be read two ways', (text) => expect(asked(text)).toBe('column'))

  test('the report says what was guessed', () => {
    expect(plan('Text;Betrag\nTau;-2').remarks).toEqual([
      'Unknown headings, matched by what is under them: "Text" and "Betrag".',
    ])
  })
})

describe('dates', () => {
  const sheet = (...dates) => ['Date;Amount', ...dates.map((date) => `${date};-5`)].join('\n')

  test.each(['14-Mar', '2-Apr', 'March 14', '14. März 2024', '14 de marzo de 2024', '2024年3月14日', '14 févr. 24'])(
    "%s is the real world's",
    (date) => expect(plan(sheet(date)).entries).toMatchObject([{ day: 0, memo: date }]),
  )

  test("a date that fits both calendars goes with the sheet's others, or is asked about", () => {
    expect(plan(sheet('14 Mar', '3 Hammer')).entries.map(({ dated }) => dated)).toEqual(['yes', 'yes'])
    expect(plan(sheet('14/3', '2024-03-15')).entries.map(({ dated }) => dated)).toEqual(['in-memo', 'in-memo'])
    for (const text of [sheet('14/3'), sheet('14-Mar', '3 Hammer')]) expect(asked(text)).toBe('calendar')
    expect(plan(sheet('14/1'), { answers: { calendar: 'campaign' } }).entries[0].day).toBe(13)
  })

  test('a date that a spreadsheet shows as a count of days is a real date', () => {
    expect(plan(sheet('45365')).entries).toMatchObject([{ day: 0, memo: '2024-03-14' }])
  })

  test('a campaign with our months reads them in other languages', () => {
    const game = owned().run('calendar.set', { calendar: 'gregorian', start: '1 March 1720' })
    const { entries } = plan(sheet('14. März 1720', '15 mars 1720', '16-Mar'), { game })
    expect(entries.map(({ day }) => day)).toEqual([13, 14, 15])
  })

  test('each doubt has its own kind', () => {
    expect([sheet('4/5/1492'), sheet('soon 5'), 'Memo;Amount\nA;1.500'].map((text) => asked(text))).toEqual([
      'order',
      'date',
      'decimal',
    ])
  })
})

test.each(['"$1,500.00 "', '1500 €', '£1500', 'US$ 1500'])('%s is gold, with any way of writing a cost', (gain) => {
  for (const cost of ['($12.50)', '-$12.50', '$-12.50', '$ (12.50)', '12.50 €-'])
    expect(signed(`Memo,Amount\nA,${gain}\nB,${cost}\nC, $ - `)).toEqual([150_000, -1250])
})

test('a fraction is rounded to a copper piece, and the report says so', () => {
  const text = 'Memo,Amount\nA,333.3333333\nB,-0.6666667'
  expect(signed(text)).toEqual([33_333, -67])
  expect(plan(text).remarks).toEqual(['Rounded 2 amounts to the nearest copper piece (rows 2 and 3).'])
})

test('a cell between tabs may start with a quotation mark', () => {
  const text = 'Memo\tAmount\r\n"Salty" Pete\t-5\r\n"Open\t-6\r\n"Two\nlines"\t"1,500"\r\nPlank 12"\t-7\r\n'
  expect(plan(text).entries.map(({ memo }) => memo)).toEqual(['"Salty" Pete', '"Open', 'Two\nlines', 'Plank 12"'])
})

test.each(['Session,Item,Gold\n1,Wool,900\n2,Rope,-20', 'Gold\n900\n-20'])('%j is known again days later', (text) => {
  const game = owned()
  const { type, ...fields } = importCommand('sheet', plan(text, { game }).entries, [])
  game.run(type, fields).run('time.set', { date: '+10' })
  expect(plan(text, { game }).entries.map(({ duplicate }) => duplicate)).toEqual(['same', 'same'])
})

test('"1.500 gp" is refused in a form or a script too', () => {
  for (const typed of ['1.500 gp', '-12.000', '3 pp 1.250 gp']) expect(() => readMoney(typed)).toThrow('could mean')
  expect(['1.5 gp', '1.50', '0.500 gp', '1,000.500 gp'].map(readMoney)).toEqual([150, 150, 50, 100_050])
})
