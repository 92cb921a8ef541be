import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readPdf } from '../unit/support/pdf'
import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

async function run(app, ...commands) {
  for (const command of commands) {
    const sent = await app.call('send', { command, asking: { rolls: false, choices: false } })
    expect(sent.value, command.type).toMatchObject({ kind: 'done' })
  }
  await app.page.reload()
}

test('a GM plays by Saltmarsh, fits two upgrades, and gives a pack to a second campaign', async ({ app }) => {
  test.slow()
  const { page } = app
  const gm = gmAt(page)
  const pack = join(app.folder, 'eels.json')

  await test.step('the new campaign asks for its rules', async () => {
    await app.answerSave()
    await page.getByRole('button', { name: 'Start a campaign' }).click()
    await gm.type('Name', 'The Azure Sea')
    await page.getByRole('radio', { name: /^Ghosts of Saltmarsh/ }).check()
    await gm.confirm('Choose where to save it…')
    await gm.told('Chose the rulebooks: Ghosts of Saltmarsh')
    await run(app, { type: 'port.add', name: 'Saltwick' })
  })

  await test.step("the book's warship takes two upgrades", async () => {
    await gm.find('Add a ship')
    await gm.type('Name', 'Gull')
    await page.getByRole('radio', { name: 'Warship', exact: true }).check()
    await gm.choose('Where', 'Saltwick')
    await gm.press('Add the ship')
    await gm.tab('Modifications')
    for (const upgrade of ['Arcane Artillery', 'Frost-Locked Hull']) {
      await gm.press('Fit…', gm.item(upgrade))
      await gm.dialog.getByLabel(/^Fit it as days pass/).uncheck()
      await gm.dialog.locator('button[type=submit]').click()
      await expect(page.getByRole('dialog')).toHaveCount(0)
    }
  })

  await test.step('both are on her card', async () => {
    const card = join(app.folder, 'card.pdf')
    await gm.go('Print')
    await expect(page.getByText(/1 card on/)).toBeVisible()
    await app.answerSave(card)
    await gm.press('Save PDF…')
    await gm.told('Saved')
    const { text } = await readPdf(readFileSync(card))
    for (const words of [/\+8/, /3d10\+2/, /Immun[^.]*cold/i, /Vuln[^.]*fire/i]) expect(text).toMatch(words)
  })

  await test.step('both take effect in a fight', async () => {
    await run(
      app,
      { type: 'encounter.add', name: 'Duel', ship: 'Gull' },
      { type: 'encounter.stranger', name: 'Crow', design: 'Sailing Ship (Saltmarsh)', distance: 50, bearing: 'E' },
      { type: 'encounter.begin' },
      { type: 'fight.initiative', totals: { Gull: 20, Crow: 10 } },
    )
    await gm.go('Encounters')
    await gm.follow('Duel')
    const latest = page.getByRole('region', { name: 'What happened' }).locator('.latest')
    await gm.press('Guns')
    // Without the upgrade, a 7 would miss AC 15.
    await gm.type('Your d20s', '7')
    await gm.type('Your damage rolls', '20')
    await page
      .getByRole('button', { name: /^Fire one/ })
      .first()
      .click()
    await expect(latest).toContainText('a hit, for 22 damage')
    await gm.press('Damage')
    await gm.choose('Who', 'Gull')
    await gm.choose('Type', 'Fire')
    await gm.type('Amount', '25')
    await page.keyboard.press('Enter')
    await expect(latest).toContainText("Gull's Hull took 50 fire damage")
  })

  await test.step("the GM's own work is saved as a pack", async () => {
    await run(
      app,
      { type: 'mod.define', name: 'Eel Skin', price: '70 gp', effects: [{ kind: 'hp', target: 'hull', amount: 25 }] },
      { type: 'rule.set', rule: 'repairs.dockyard.pricePerHp', value: '12 gp' },
    )
    await gm.find('Save your rules as a pack')
    await gm.type('Title', 'Eels')
    await app.answerSave(pack)
    await gm.confirm('Save the pack…')
    await gm.told('Exported the pack Eels')
  })

  await test.step('a second campaign uses it without the file, and turns it off', async () => {
    await app.menu('close')
    await startCampaign(app, 'The Teeth')
    await app.drop(pack)
    await expect(page.getByRole('group', { name: 'Review of Eels' })).toContainText('1 modification and 1 house rule')
    await gm.press('Import 1 pack')
    await expect(page.getByLabel('Use Eels')).toBeChecked()
    rmSync(pack)
    await run(
      app,
      { type: 'port.add', name: 'Ember' },
      { type: 'ship.add', name: 'Tern', design: 'Cog', port: 'Ember' },
    )
    await gm.find('Tern')
    await gm.tab('Modifications')
    await gm.press('Fit…', gm.item('Eel Skin'))
    await gm.dialog.locator('button[type=submit]').click()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await gm.go('Campaign')
    await page.getByLabel('Use Eels').uncheck()
    await gm.told('Turned Eels off.')
    await gm.find('Tern')
    await gm.tab('Stat block')
    await expect(gm.item('Hull')).toContainText('325 / 325')
  })
})

test('one rule goes off, gunpowder goes off, and the GM picks whose wages are paid', async ({ app }) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  await run(app, { type: 'ship.add', name: 'Gull', design: 'Cog' })
  await gm.go('Campaign')
  await gm.press('Rules in Far Side of Tairos')
  await gm.dialog.getByLabel(/^Morale/).uncheck()
  await gm.confirm('Done')
  await expect(page.getByRole('region', { name: 'Far Side of Tairos' })).toContainText('Turned off: Morale.')
  await page.getByLabel(/^No gunpowder/).check()
  await page.getByLabel('Use The 2024 rules').check()
  await page
    .getByRole('group', { name: 'Wages' })
    .getByRole('radio', { name: /^The 2024 rules/ })
    .check()
  await gm.told('Wages now follow')

  await gm.find('Gull')
  await gm.tab('Weapons')
  await expect(gm.item('Ballista')).toBeVisible()
  await expect(gm.item('24-Pounder')).toHaveCount(0)
})
