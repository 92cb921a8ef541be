import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

test('a ship is bought in shares, two months pass, and her owners are paid out', async ({ app }) => {
  const { page } = app
  const gm = await startCampaign(app, 'Shares')
  const chest = page.getByRole('region', { name: 'Chest', exact: true })
  const moves = gm.dialog.getByRole('table', { name: 'Money that moves' })

  await test.step('three buyers put in what they can', async () => {
    await gm.go('Ledger')
    await gm.press('Buy a ship together')
    await gm.type('Name', 'Gull')
    await gm.choose('Design', 'Cog')
    await gm.press('Add a buyer')
    for (const [place, [name, stake]] of Object.entries({ Ada: '600 pp', Bo: '3,000 gp', Cy: '3000' }).entries()) {
      await gm.type(`Buyer ${place + 1}`, name)
      await gm.type(`Amount from buyer ${place + 1}`, stake)
    }
    await expect(gm.dialog).toContainText('Her chest starts with 2,000 gp.')
    await gm.confirm('Buy the ship')
    await expect(page.getByRole('row', { name: 'Ada' })).toContainText('50 shares · 50%')
  })

  await test.step('two months pass', async () => {
    await gm.go('Harbour')
    await gm.press('Advance time')
    await gm.type('Days', '60')
    await gm.dialog.locator('[type=submit]').click()
    await gm.confirm('Done')
    await gm.item('Gull').getByRole('heading').click()
    await gm.tab('Ledger')
    await expect(chest).toContainText('920 gp')
  })

  await test.step('she had ten sailors, not twelve', async () => {
    await page.getByRole('button', { name: /wages/ }).click()
    await gm.press('Amend upkeep…')
    await gm.type('Sailors that she really had', '10')
    await gm.confirm('Amend')
    await expect(chest).toContainText('1,100 gp')
  })

  await test.step('a back-dated cost, by keyboard', async () => {
    await page.getByLabel('Amount').focus()
    for (const text of ['-99gp 9sp 9cp', 'A pilot', 'fees']) {
      await page.keyboard.type(text)
      await page.keyboard.press('Tab')
    }
    await page.keyboard.type('3 Hammer\n')
    await expect(page.getByRole('button', { name: /A pilot/ })).toContainText('1,900 gp 1 cp')
  })

  await test.step('the payout is shown to the copper, and then made', async () => {
    await gm.press('Pay the owners')
    await expect(moves.getByRole('cell')).toHaveText(['500 gp 1 cp', '250 gp', '250 gp'])
    await gm.confirm('Pay')
    await expect(chest.getByText('0 gp', { exact: true })).toBeVisible()
    await gm.go('Ledger')
    await gm.follow('Owners')
    await expect(page.getByRole('region', { name: 'Ada' }).getByRole('definition')).toHaveText([
      '6,000 gp',
      '500 gp 1 cp',
      '−5,499 gp 9 sp 9 cp',
      '5,000 gp',
    ])
  })

  await test.step('the charts say the same in words', async () => {
    await gm.follow('Charts')
    const spending = page.getByRole('region', { name: 'Where the money went' })
    await spending.getByText('As a table').click()
    await expect(spending.getByRole('row', { name: 'Wages' })).toContainText('600 gp')
  })

  await test.step('she is sold, and the sale is reversed from the log', async () => {
    await gm.go('Harbour')
    await gm.item('Gull').getByRole('heading').click()
    await gm.tab('Ownership')
    await gm.press('Sell')
    await gm.type('Price', '8,000 gp')
    await gm.confirm('Sell the ship')
    await expect(page.getByRole('button', { name: /To Ada: Closing/ })).toContainText('−4,000 gp')
    await gm.go('Log')
    await gm.press('Reverse…')
    await gm.confirm('Reverse')
    await gm.go('Harbour')
    await expect(gm.item('Gull')).toBeVisible()
  })
})

test("the party's sheet is previewed, booked as one step, and exported", async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  const sheet = join(app.folder, 'Funds.csv')
  writeFileSync(sheet, 'Party funds\n\nWhat;Loot;Spent\n=Pearls;1.200,50;\nRum;;3,2\nTotal;1.200,50;3,2\n')
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.go('Ledger')

  async function review() {
    await gm.follow('Import')
    await app.answerOpen(sheet)
    await gm.press('Choose a file')
    await expect(page.getByRole('alert')).toContainText('"Loot" holds numbers')
    await gm.choose('Read Loot as', 'Money in')
    await gm.choose('Whose money it is', 'Kittiwake')
  }
  await review()
  await gm.press('Import 2 entries')
  await gm.type('Search', 'pearls')
  await expect(page.getByRole('button', { name: /=Pearls/ })).toContainText('+1,200 gp 5 sp')
  await app.answerSave(join(app.folder, 'out.csv'))
  await gm.press('Export these')
  await gm.told('Saved')
  expect(readFileSync(join(app.folder, 'out.csv'), 'utf8')).toMatch(
    /^Date,.*\r\n.*,,Kittiwake,1200\.50,income,"'=Pearls"\r\n$/,
  )

  await review()
  await expect(page.getByText('Already in the ledger', { exact: true })).toHaveCount(2)
  await app.menu('undo')
  await expect(page.getByRole('button', { name: 'Import 2 entries' })).toBeEnabled()
})
