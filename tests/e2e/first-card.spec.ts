import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLAIN } from '../unit/papers/interchange/stat-blocks'
import { readPdf } from '../unit/support/pdf'
import { workbook } from '../unit/support/workbook'
import { expect, test } from './app'
import { startCampaign } from './gm'

/** The page hears of a change to the system's clipboard a little late, so a paste of anything older is held back. */
async function paste(app, text) {
  await app.page.evaluate((text) => {
    window['isPasted'] = false
    window.addEventListener(
      'paste',
      function check(event) {
        window['isPasted'] = event.clipboardData.getData('text/plain') === text
        if (window['isPasted']) window.removeEventListener('paste', check, true)
        else event.preventDefault()
      },
      true,
    )
  }, text)
  await app.inMain(({ clipboard }, text) => clipboard.writeText(text), text)
  await expect(async () => {
    await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
    await app.page.waitForFunction(() => window['isPasted'], null, { timeout: 3000 })
  }).toPass({ timeout: 20_000 })
}

test('a GM goes from an empty start, through a pasted stat block and a workbook, to a printed card', async ({
  app,
}) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  await expect(
    page
      .getByRole('heading', { name: 'Harbour', exact: true })
      .or(page.getByRole('heading', { name: 'The Teeth' }))
      .first(),
  ).toBeVisible()

  await paste(
    app,
    PLAIN.replace('Hit Points 45', 'Hit Points forty-five').replace('Cargo', 'Turning Circle 300 ft.\nCargo'),
  )
  await expect(page.getByRole('article', { name: 'Stat block of Grey Petrel' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Source' }).locator('mark')).toHaveText(['Turning Circle 300 ft.'])
  await gm.press('Helm HP')
  await expect(page.getByRole('group', { name: 'Helm' }).getByLabel('HP', { exact: true })).toBeFocused()
  await page.keyboard.type('45')
  await gm.press('Import 1 ship')
  await expect(page.getByRole('link', { name: 'Grey Petrel', exact: true })).toBeVisible()

  const funds = join(app.folder, 'Funds.xlsx')
  const rows = [
    ['Memo', 'In', 'Out'],
    ['Wool', 1200.5, null],
    ['Rope', null, 15],
  ]
  writeFileSync(funds, workbook({ Funds: rows }))
  await app.drop(funds)
  await gm.choose('Whose money it is', 'Grey Petrel')
  await gm.press('Import 2 entries')
  await expect(page.locator('main')).toContainText('1,185 gp 5 sp')

  await gm.go('Print')
  await expect(page.getByText('1 card on 1 page')).toBeVisible()
  const card = join(app.folder, 'card.pdf')
  await app.answerSave(card)
  await gm.press('Save PDF…')
  await gm.told('Saved')
  const { text } = await readPdf(readFileSync(card))
  for (const words of ['Grey Petrel', 'Hull 220/220', 'Helm 45/45', '150/600 ft.']) expect(text).toContain(words)
})

test('a paste stays in a text field, and anywhere else goes to the review of its kind', async ({ app }) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  await gm.go('Ledger')
  await gm.press('Find anything')
  await gm.dialog.getByLabel('Search').focus()
  await paste(app, 'Hit Points 5')
  await expect(gm.dialog.getByLabel('Search')).toHaveValue('Hit Points 5')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await paste(app, 'Buy rope')
  await expect(page.getByText('Pasted text has no stat block and no table of money')).toBeVisible()
  await paste(app, 'Memo\tAmount\nWool\t12\nRope\t-4\n')
  await expect(page.getByRole('heading', { name: 'Import a ledger' })).toBeVisible()

  const pdf = join(app.folder, 'Boats.pdf')
  writeFileSync(pdf, '%PDF-1.7\n')
  await app.drop(pdf)
  await expect(page.getByText('Boats.pdf is a PDF')).toBeVisible()
  await paste(app, PLAIN)
  await expect(page.getByRole('article', { name: 'Stat block of Grey Petrel' })).toBeVisible()
})
