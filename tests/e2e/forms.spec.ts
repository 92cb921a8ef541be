import { expect, test } from './app'
import { startCampaign } from './gm'

const BRIN = { name: 'Brin', level: 5, abilities: { int: 16 }, proficiencies: ["shipwright's tools"] }
const gull = (type, fields = {}) => ({ type, ship: 'Gull', ...fields })

test('forms say what will happen, and keep what was typed', async ({ app }) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  for (const command of [
    { type: 'port.add', name: 'Saltwick' },
    { type: 'ship.add', name: 'Gull', design: 'Warship', port: 'Saltwick', owners: { Ada: 1 }, chest: 6000 },
    { type: 'ship.add', name: 'Tern', design: 'Cog', port: 'Saltwick', owners: { Ada: 1 }, chest: 500 },
    { type: 'promise.add', from: 'Gull', to: 'The Crown', amount: 40, due: 'today' },
    gull('mod.install', { mod: 'reinforced-hull', free: true }),
    gull('ship.damage', { component: 'Hull', amount: 310 }),
    gull('person.add', BRIN),
    gull('repair', { method: 'sea-labour', later: true }),
  ])
    await app.call('send', { command, asking: { rolls: false, choices: false } })
  await page.reload()
  await gm.find('Gull')

  await test.step('a repair that dice decide is an estimate', async () => {
    await gm.tab('Repair')
    await gm.press('Limit the number of checks…')
    await gm.type('Checks, at most', '3')
    await expect(gm.dialog).toContainText(/Restores about \d+ HP \(\d+ to \d+\)/)
    await expect(gm.dialog).toContainText(/She pays about \d+\u00A0gp \(\d+ to \d+\u00A0gp\)/)
    //SHOT partial
    await gm.confirm('Cancel')
  })

  await test.step('a quote offers to replace her job', async () => {
    await expect(page.getByLabel('Replace the labour at sea job that is running')).toBeChecked()
    //SHOT quotes
    await gm.press('Replace job', gm.item('Dockyard'))
    await expect(page.getByRole('main')).toContainText('Dockyard: everything')
    await expect(page.getByRole('main')).not.toContainText('Labour at sea: everything')
  })

  await test.step('a sign is for its own row', async () => {
    await gm.tab('Ledger')
    for (const [amount, chest] of [
      ['-12 gp', '5,988 gp'],
      ['200', '6,188 gp'],
    ]) {
      await gm.type('Amount', amount)
      await page.getByLabel('Amount', { exact: true }).press('Enter')
      await expect(page.getByRole('region', { name: 'Chest', exact: true })).toContainText(chest)
      await expect(page.getByLabel('Amount', { exact: true })).toHaveValue('')
    }
  })

  await test.step('the dues and the hold', async () => {
    await gm.tab('Ownership')
    await expect(page.getByRole('main')).toContainText('Unpaid Due')
    //SHOT dues
    await gm.tab('Cargo')
    await expect(page.getByRole('main')).toContainText('People and money do not count.')
    //SHOT hold
  })

  await test.step('deleting her names her money, and offers to settle', async () => {
    await gm.menu('More for Gull', 'Delete')
    await expect(gm.dialog).toContainText('Her chest holds 6,188 gp. Gull owes The Crown 40 gp.')
    await expect(gm.dialog).toContainText('Settle first')
    //SHOT delete
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  })

  await test.step('a design keeps her modifications, and a mistyped HP holds its row open', async () => {
    await gm.menu('More for Gull', 'Make a design from this ship')
    await expect(gm.item('Hull')).toContainText('600')
    //SHOT design
    await page.getByLabel('Include modifications').uncheck()
    await expect(gm.item('Hull')).toContainText('500')
    await expect(page.getByLabel('Price', { exact: true })).toHaveValue('25,000 gp')
    const hull = page.getByRole('group', { name: 'Hull', exact: true })
    await hull.getByRole('button', { name: /^Hull/ }).click()
    await gm.type('HP', '5oo', hull)
    await hull.getByRole('button', { name: /^Hull/ }).click()
    await expect(hull.getByLabel('HP', { exact: true })).toHaveValue('5oo')
    //SHOT fold
    await gm.press('Discard')
  })

  await test.step("a modification follows the new ship's design to its weapons", async () => {
    await gm.find('Add a ship')
    await gm.menu('Add a modification', 'Improved Munitions')
    await gm.choose('Weapon', 'Mangonel')
    await page.getByRole('radio', { name: /^Rowboat/ }).check({ force: true })
    await expect(page.getByRole('alert')).toContainText('has no weapons, which Improved Munitions needs')
    await page.getByRole('radio', { name: /^Keelboat/ }).check({ force: true })
    await expect(page.getByLabel('Weapon', { exact: true })).toHaveValue('ballista-1')
    await expect(page.getByRole('button', { name: 'Add the ship' })).toBeEnabled()
    //SHOT add
  })

  await test.step('a payout from a shared chest suggests her part', async () => {
    const command = { type: 'chest.share', ship: 'Tern', with: 'Gull' }
    await app.call('send', { command, asking: { rolls: false, choices: false } })
    await page.reload()
    await gm.find('Tern')
    await gm.tab('Ledger')
    await expect(page.getByRole('main')).toContainText('In another chest')
    //SHOT ledger
    await gm.press('Pay the owners')
    await expect(gm.dialog.getByLabel('Amount', { exact: true })).toHaveValue('3,344 gp')
    await expect(gm.dialog).toContainText('shared with Gull')
    //SHOT payout
  })
})

test('a refusal names a field by its label', async ({ app }) => {
  const gm = await startCampaign(app, 'The Teeth')
  await gm.find('New port')
  await gm.type('Name', 'x'.repeat(201), gm.dialog)
  await expect(gm.dialog.getByRole('alert')).toHaveText('Name can have at most 200 characters.')
  await gm.confirm('Cancel')
  await gm.find('Write a note')
  await gm.type('Note', 'x'.repeat(20_001), gm.dialog)
  await expect(gm.dialog.getByRole('alert')).toHaveText('Note can have at most 20,000 characters.')
})
