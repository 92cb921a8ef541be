import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crowdedCampaign, LONG_PORT, LONG_SHIP } from './crowded'
import { expect, test } from './tour'

const ARMADA = `The Grand Armada of ${LONG_PORT}`

test("the Harbour's dialogs, a menu and a roll", async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  const deleted = [1, 2, 3, 4].map((number) => ({ type: 'ship.delete', ship: `Privateer ${number}` }))
  const mutinous = { type: 'crew.set', ship: 'Kittiwake', quality: -2 }
  await tour.open(crowdedCampaign(...deleted, mutinous, { type: 'campaign.rename', name: LONG_SHIP }))
  await gm.press('New fleet')
  await tour.lookAtDialog('New fleet')
  for (const item of ['Rename the campaign…', 'Restore something deleted…']) {
    await gm.menu('More for the campaign', item)
    await tour.lookAtDialog(item)
  }
  await gm.menu(`More for ${ARMADA}`, 'Move every ship…')
  await tour.lookAtDialog('Move a fleet')
  await gm.press("More for The Gull's Ransom")
  await page.getByRole('menu').waitFor()
  await tour.look('A menu')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: /^Show all/ }).click()
  await tour.look('All that needs attention')

  await gm.press('Advance time')
  await page.getByLabel('With real dice').check()
  await gm.press('Advance')
  await page.getByLabel('The dice show').waitFor()
  await tour.lookAtDialog('A roll')
})

test('a choice that stops an advance', async ({ app, tour }) => {
  const { gm } = tour
  await tour.open(crowdedCampaign({ type: 'crew.set', ship: LONG_SHIP, quality: -10, morale: -3 }))
  await gm.press('Advance time')
  await gm.type('Days', '30')
  await gm.press('Advance', gm.dialog)
  await app.page.getByRole('dialog', { name: 'Your choice' }).waitFor()
  await tour.lookAtDialog('A choice')
})

test('backups, recent campaigns, and one that will not open', async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  await tour.open(crowdedCampaign({ type: 'campaign.rename', name: LONG_SHIP }))
  await gm.go('Campaign')
  await gm.follow('Backups')
  await gm.type('New restore point', `Before the siege of ${LONG_PORT}`)
  await gm.press('Save')
  await page.getByRole('heading', { name: /^Before the siege/ }).waitFor()
  await gm.find(LONG_SHIP)
  await gm.menu(`More for ${LONG_SHIP}`, 'Delete')
  await page.getByRole('button', { name: /^Settle first/ }).waitFor()
  await tour.look('Deleting a ship that has money')
  await gm.confirm('Delete her, and keep all this until she is restored')
  await gm.go('Campaign')
  await gm.follow('Backups')
  await page.getByRole('button', { name: 'Restore this ship' }).waitFor()
  await tour.look('A backup that differs')
  await gm.menu('More for this backup', 'Delete this backup…')
  await tour.lookAtDialog('Delete a backup')

  await app.menu('close')
  await page.getByRole('button', { name: 'Start a campaign' }).click()
  await tour.lookAtDialog('Start a campaign')
  await gm.menu(`More for ${LONG_SHIP}`, 'Rename…')
  await tour.lookAtDialog('Rename a file')
  const path = join(app.folder, 'crowded.harbor')
  writeFileSync(path, readFileSync(path, 'utf8').slice(0, 9000))
  await page.getByRole('button', { name: LONG_SHIP }).first().click()
  await tour.lookAtDialog('A damaged campaign')
  rmSync(path)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.item('Kittiwake').waitFor()
  await app.menu('close')
  await expect(page.getByText('Moved', { exact: true })).toBeVisible()
  await tour.look('Recent campaigns')
})
