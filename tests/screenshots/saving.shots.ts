import { cli } from '../unit/support/run-cli'
import { expect, test } from './shoot'

test('the Backups tab', async ({ app, shoot }) => {
  const { path } = (await app.call('trySample')).value
  await app.call('addRestorePoint', 'Before the siege')
  await app.quit()
  const siege = [
    { type: 'ship.damage', ship: 'Kittiwake', component: 'Hull', amount: 45 },
    { type: 'ledger.add', to: 'Kittiwake', amount: '120 gp', memo: 'Running the blockade' },
    { type: 'ship.delete', ship: 'Red Harvest' },
    { type: 'port.add', name: 'Gannet Rock' },
  ]
  cli(['run', path, '-'], JSON.stringify(siege))
  const page = await app.launch(path)
  await app.resize(1280, 860)
  await page.getByRole('link', { name: 'Campaign', exact: true }).click()
  await page.getByRole('link', { name: 'Backups' }).click()
  await page.getByRole('button', { name: /^Before the siege/ }).click()
  await expect(page.getByRole('region', { name: 'Kittiwake' })).toBeVisible()
  await shoot('backups')
})

test('the Rulebooks tab', async ({ app, shoot }) => {
  await app.call('trySample')
  await app.page.reload()
  await app.page.getByRole('link', { name: 'Campaign', exact: true }).click()
  await expect(app.page.getByRole('region', { name: 'Gunpowder' })).toBeVisible()
  await shoot('rulebooks')
})
