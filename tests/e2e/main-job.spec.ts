import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPdf } from '../unit/support/pdf'
import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

test('keep a fleet, refit and repair a ship, split the bill, lose power, and print her card', async ({ app }) => {
  let { page } = app
  let gm = await startCampaign(app, 'The Teeth')

  await test.step('a fleet, and a ship as the table left her', async () => {
    await gm.press('New fleet')
    await gm.type('Name', 'Free Traders')
    await page.getByRole('radio', { name: 'teal' }).check()
    await gm.confirm('Add the fleet')

    await gm.follow('Add a ship to Free Traders')
    await gm.type('Name', 'Gull')
    await page.getByRole('radio', { name: 'Sailing Ship' }).check()
    for (const [place, owner] of ['Ada', 'Bo', 'Cy'].entries()) {
      await gm.press('Add an owner')
      await gm.type(`Owner ${place + 1}`, owner)
    }
    await gm.type('Money in the chest', '2,000 gp')
    await gm.menu('Add a modification', 'Reinforced Hull')
    await gm.type('Hull HP now', '348')
    await gm.press('Add the ship')
    await expect(gm.item('Hull')).toContainText('348 / 360')
  })

  await test.step('a fight, and what the pencil said afterwards', async () => {
    await gm.type('Amount', '14')
    await gm.press('Hit')
    await gm.told("Gull's Hull was not hurt by 14 damage.")
    await gm.item('Sails').click()
    await page.keyboard.type('50')
    await page.keyboard.press('Enter')
    await expect(gm.item('Sails')).toContainText('Speed 35 ft. now')

    await gm.press('After the game')
    await gm.type('Crew', '15', gm.dialog)
    await gm.type('Hull HP now', '340')
    await gm.confirm('Update the ship')
    await expect(page.getByText('Short-handed', { exact: true })).toBeVisible()
    await gm.press('Undo')
    await expect(gm.item('Hull')).toContainText('348 / 360')
    await expect(page.getByText('Short-handed', { exact: true })).toBeHidden()
    await app.menu('redo')
    await expect(gm.item('Hull')).toContainText('340 / 360')
  })

  await test.step('in port, each price is shown before it is paid', async () => {
    await gm.press('At sea')
    await gm.press('New port')
    await gm.type('Name', 'Saltwick', gm.dialog)
    await gm.press('Add the port')
    await gm.confirm('Move the ship')

    await gm.tab('Repair')
    await gm.choose('What to repair', 'Sails (50 HP)')
    await expect(gm.item('Dockyard')).toContainText('500 gp for the work')
    await gm.press('Do it now', gm.item('Dockyard'))
    await expect(gm.dialog).toContainText('50 HP for 500 gp')
    await gm.confirm('Done')

    await gm.tab('Modifications')
    await gm.press('Fit…', gm.item('Larger Sails'))
    await expect(gm.dialog).toContainText('110/110')
    await expect(gm.dialog).toContainText('She pays 600 gp, which leaves her chest with 900 gp.')
    await gm.confirm('Pay and fit it')
  })

  await test.step('income, and a payout that loses no copper', async () => {
    await gm.tab('Ledger')
    await gm.type('Amount', '12gp 5sp')
    await gm.type('What for', 'A passenger')
    await gm.press('Add entry')
    await gm.press('Pay the owners')
    await gm.type('Amount', '100 gp', gm.dialog)
    await expect(gm.dialog.getByRole('row', { name: 'Ada' })).toContainText('33 gp 3 sp 4 cp')
    await gm.confirm('Pay')
  })

  await app.kill()
  page = await app.launch()
  gm = gmAt(page)

  await test.step('it is all still there', async () => {
    await page
      .getByRole('region', { name: 'Recent campaigns' })
      .getByRole('button', { name: /^The Teeth/ })
      .click()
    const tile = page.getByRole('region', { name: 'Free Traders' }).getByRole('listitem', { name: 'Gull' })
    for (const text of ['Saltwick', '340 / 360', '15 (needs 30)', '812 gp 5 sp']) await expect(tile).toContainText(text)
  })

  await test.step('and so it is on her card', async () => {
    await gm.menu('More for Gull', 'Print the card')
    await app.answerSave()
    await gm.press('Save PDF…')
    await gm.told('Saved')
    const { text } = await readPdf(readFileSync(join(app.documents, 'Gull.pdf')))
    for (const figures of [
      'Hull 340/360',
      'Sails 110/110',
      'Speed 27 ft. now',
      '3 mph',
      '15 (needs 30)',
      'Reinforced Hull, Larger Sails',
    ]) {
      expect(text).toContain(figures)
    }
  })
})

test('a half-typed field survives a click elsewhere, and a deleted fleet comes back after a restart', async ({
  app,
}) => {
  let gm = await startCampaign(app, 'The Teeth')
  await gm.press('New fleet')
  await gm.type('Name', 'Free Tra')
  await app.page.mouse.click(20, 400)
  await gm.confirm('Add the fleet')
  await gm.menu('More for Free Tra', 'Edit name, colour and side…')
  await gm.type('Name', 'Free Traders')
  await gm.confirm('Save')

  await gm.follow('Add a ship')
  await gm.press('Add an owner')
  await gm.type('Owner 1', 'Ad')
  await gm.press('Add an owner')
  await gm.go('Ports')
  await gm.go('Harbour')
  await gm.menu('More for Free Traders', 'Delete the fleet, keeping its ships')
  await gm.follow('Add a ship')
  await expect(app.page.getByLabel('Owner 1', { exact: true })).toHaveValue('Ad')

  await app.kill()
  gm = gmAt(await app.launch())
  await app.page.getByRole('button', { name: /^The Teeth/ }).click()
  await gm.menu('More for the campaign', 'Restore something deleted…')
  await gm.press('Restore Free Traders')
  await gm.confirm('Close')
  await expect(app.page.getByRole('region', { name: 'Free Traders' })).toBeVisible()
})
