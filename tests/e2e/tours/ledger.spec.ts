import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { LONG_PERSON, LONG_SHIP } from './crowded'
import { workbook } from '../../unit/support/workbook'
import { crowdedBooks } from './crowded-books'
import { expect, test } from './tour'

test('the Ledger screen, its corrections and an import', async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  await tour.open(crowdedBooks())
  await gm.go('Ledger')
  await tour.lookAtPages('Ledger')
  await gm.follow('Owners')
  await page.getByText(LONG_PERSON).first().click()
  await tour.look('Ledger: a great owner')
  await gm.press('Add an owner')
  await tour.lookAtDialog('Add an owner')

  await gm.follow('Entries')
  await page
    .getByRole('button', { name: /To Backer 14/ })
    .first()
    .click()
  await tour.look('An entry')
  await gm.press('Amend…')
  await gm.type('Amount', '900,000 gp', gm.dialog)
  await tour.lookAtDialog('Amend')
  await gm.press('Reverse…')
  await tour.lookAtDialog('Reverse')
  await page.keyboard.press('Escape')
  await gm.type('Search', 'dowager wages')
  await page.getByRole('button', { name: /wages/ }).first().click()
  await gm.press('Amend upkeep…')
  await gm.type('Sailors that she really had', '10')
  await tour.lookAtDialog('Amend upkeep')
  await page.keyboard.press('Escape')
  await gm.type('Search', 'no such thing')
  await gm.type('From date', 'whenever')
  await tour.look('Ledger: nothing found')

  const sheet = join(app.folder, 'The funds of the Grand Armada.csv')
  const rows = Array.from({ length: 40 }, (_, row) => `14/1/92,"${LONG_SHIP}",Chandler ${row % 3},${row + 1}000.5,Rope`)
  writeFileSync(sheet, ['Date,From,To,Amount,Memo', ...rows].join('\n'))
  await gm.follow('Import')
  await tour.look('Import a ledger: no file')
  await app.answerOpen(sheet)
  await gm.press('Choose a file')
  await expect(page.getByRole('alert')).toContainText('Chandler 0')
  await tour.look('Import a ledger: a doubt')
  await gm.choose('All other names', 'Someone else')
  await tour.look('Import a ledger: rows')

  const book = join(app.folder, 'Funds.xlsx')
  const typed = [
    ['Date', 'Item', 'Type', 'Amount'],
    [new Date('2024-03-14'), 'Silk', 'Loot', 900],
    [new Date('2024-03-14'), 'Rope', 'Supplies', 20],
    [new Date('2024-03-21'), 'Share', 'Wages', 100 / 3],
    [null, 'Treasury', 'Loot', 846.67],
  ]
  writeFileSync(book, workbook({ Spring: typed, Summer: typed.slice(0, 2) }))
  await app.answerOpen(book)
  await gm.press('Another file')
  await expect(page.getByRole('alert')).toContainText('"Spring" and "Summer"')
  await tour.look('Import a ledger: which sheet')
  await gm.press('Spring')
  await gm.choose('All other types', 'Money out')
  await expect(page.getByRole('alert')).toContainText('"Treasury"')
  await expect(page.getByLabel(/^Row 5: Treasury/)).toBeInViewport()
  await tour.look('Import a ledger: questions')
  await gm.choose('Row 5: Treasury, 846 gp 6 sp 7 cp', 'A sum: leave it out')
  await page.getByLabel('Whose money it is').selectOption({ index: 1 })
  await expect(page.getByRole('button', { name: 'Import 3 entries' })).toBeEnabled()
  await tour.look('Import a ledger: answered')
})

test("a ship's chest and owners", async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  const dialog = async (place, fields = {}) => {
    for (const [label, text] of Object.entries(fields)) await gm.type(label, text, gm.dialog)
    await tour.lookAtDialog(place)
  }
  await tour.open(crowdedBooks())
  await gm.find(LONG_SHIP)
  await gm.tab('Ledger')
  await tour.look('Her ledger')
  await gm.press('Pay the owners')
  await dialog('Pay the owners')
  await gm.press('Collect from the owners')
  await gm.dialog.getByText('Someone cannot pay yet').click()
  await gm.choose('Backer 1', `Paid by ${LONG_PERSON}`)
  await dialog('Collect from the owners', { Amount: '50,000' })
  await gm.press('Split a prize')
  await dialog('Split a prize', { Amount: '50,000', "Crew's cut, in percent": '12.5' })
  await gm.menu('More for the chest', 'Count the chest…')
  await dialog('Count the chest', { 'Money counted': '40 pp' })
  await gm.menu('More for the chest', 'Share a chest…')
  await gm.choose(`${LONG_SHIP} shares with`, 'Kittiwake')
  await dialog('Share a chest')

  await gm.tab('Ownership')
  await page.getByRole('row', { name: 'Repair bill' }).getByText(/gp/).hover()
  await expect(page.getByRole('tooltip')).toContainText('120 HP of damage')
  await page.mouse.move(0, 0)
  await tour.look('Her ownership')
  for (const [button, fields] of Object.entries({
    Transfer: { To: 'Backer 3', Price: '9,000' },
    'Edit owners': {},
    "Edit the value and the crew's cut": {},
    'Edit prisoners': {},
    Sell: { Price: '90,000' },
    Buy: { 'Buyer 1': LONG_PERSON, 'Amount from buyer 1': '90,000' },
    Capture: {},
    'Record her loss': {},
    [`Pay: ${LONG_SHIP} owes ${LONG_PERSON}`]: {},
  })) {
    await gm.press(button)
    await dialog(button.replace(/:.*/, ''), fields)
  }
  await gm.menu('Add', 'A promise…')
  await dialog('A promise', { 'Who is owed': 'the crew', Amount: '500' })
  await gm.menu('Add', 'A loan…')
  await dialog('A loan', { Lender: LONG_PERSON, Amount: '500' })
  await gm.menu('Add', 'A recurring cost or income…')
  await dialog('A recurring cost', { Amount: '5' })

  await gm.find('Widow of Carse')
  await gm.tab('Ownership')
  await tour.look('Her ownership: no owners')
  await gm.tab('Ledger')
  await tour.look('Her ledger: no entries')
  await gm.go('Ledger')
  await gm.press('Buy a ship together')
  await dialog('Buy a new ship')
})
