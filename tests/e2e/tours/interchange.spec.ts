import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeExport } from '@shared/papers/interchange/write-export'
import { markdown } from '../../unit/papers/interchange/stat-blocks'
import { heron, homebrew } from '../../unit/papers/interchange/vehicles'
import { startCampaign } from '../gm'
import { crowdedCampaign, LONG_SHIP } from './crowded'
import { expect, test } from './tour'

test('the review of each kind of thing that a file can hold', async ({ app, tour }) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  const drop = async (name, text) => {
    writeFileSync(join(app.folder, name), text)
    await app.drop(join(app.folder, name))
    await expect(page.locator('main')).toContainText(name)
  }
  const show = (name) => page.getByRole('button', { name }).first().click()

  await gm.follow('Import')
  await expect(page.getByText('Drop a file or paste text')).toBeVisible()
  await drop('torn.json', '{"vehicle": [')
  await tour.look('Import: refused')

  const odd = { ...heron, name: LONG_SHIP, capCrew: 'a few', pace: null }
  await drop('fens.json', JSON.stringify({ ...homebrew, vehicle: [odd, ...homebrew.vehicle] }))
  await tour.look('Import: a vehicle')
  await page.getByRole('radio', { name: 'Edit stats' }).check()
  await tour.look('Import: editing the stats')
  await show('Tarred Seams')
  await tour.look('Import: an upgrade')

  await drop('petrel.md', markdown().replace('\n- **Cargo', '\n- **Turning Circle** 300 ft.\n- **Cargo'))
  await tour.look('Import: a stat block as text')

  const { state } = crowdedCampaign({ type: 'rule.set', rule: 'repairs.dockyard.pricePerHp', value: '12,000 gp' })
  await drop('widow.json', writeExport(state, { format: 'share', ship: 'Widow of Carse' }, 0).text)
  await tour.look('Import: a shared ship')
  await drop('rules.json', writeExport(state, { format: 'house-rules' }, 0).text)
  await tour.look('Import: house rules')

  await page.getByRole('button', { name: /^Import .*house rules/ }).click()
  await page.getByRole('button', { name: 'Changed in this campaign' }).click()
  await tour.look('Import: house rules adopted')
  await gm.follow('Rulebooks')
  await tour.look('Import: rulebooks')

  await gm.press('Rules in Naval Combat')
  await tour.lookAtDialog('Rulebooks: the rules of one book')
  await gm.press('Save as a pack…')
  await tour.lookAtDialog('Rulebooks: save as a pack')
  await drop('pack.json', writeExport(state, { format: 'pack' }, 0).text)
  await tour.look('Import: a pack')
  await gm.press('Import 1 pack')
  await page.getByLabel('Use Ghosts of Saltmarsh').check()
  await page.getByLabel('Use The 2024 rules').check()
  await tour.look('Rulebooks: every book, and a pack')
  await drop('pack-2.json', writeExport(state, { format: 'pack' }, 1e12).text)
  await tour.look('Import: an update to a pack')
})
