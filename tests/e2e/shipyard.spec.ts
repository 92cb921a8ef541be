import { expect, test } from './app'
import { startCampaign } from './gm'

test('design a ship, arm her, build a modification with typed dice, wreck her sails and choose a repair', async ({
  app,
}) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  await app.call('send', { command: { type: 'port.add', name: 'Saltwick' }, asking: { rolls: false, choices: false } })
  await page.reload()

  await test.step('a design from nothing, beside its live stat block', async () => {
    await gm.go('Designs')
    await gm.follow('New design')
    await gm.type('Name of the design', 'Xebec')
    for (const [label, figure] of [
      ['Crew', '20'],
      ['Cargo, tons', '12.5'],
      ['Pace, mph', '4'],
      ['AC', '14'],
      ['HP', '200'],
    ])
      await gm.type(label, figure)
    await gm.menu('Add a component', 'Sails')
    await gm.type('Speed, ft.', '40')
    await expect(gm.item('Sails')).toContainText('Speed 40 ft.')
    await gm.press('Save')
    await gm.follow('Add a ship')
    await gm.type('Name', 'Gull')
    await gm.choose('Where', 'Saltwick')
    await gm.press('Add an owner')
    await gm.type('Owner 1', 'Ada')
    await gm.press('Add the ship')
    await expect(gm.item('Hull')).toContainText('200 / 200')
  })

  await test.step('guns, as far as her hold allows', async () => {
    await gm.tab('Weapons')
    await gm.press('Add…', gm.item('24-Pounder'))
    await gm.type('How many', '5')
    await expect(gm.dialog).toContainText('That is 1.25 tons more than Gull can carry')
    await gm.type('How many', '2')
    await page.getByRole('radio', { name: 'Starboard' }).check()
    await gm.confirm('Buy and mount')
    await gm.choose('Facing of 24-Pounder 1', 'Port')
    await gm.told("Gull's 24-Pounder 1 now fires to port.")
  })

  await test.step('the crew build with real dice, and a failure wastes material', async () => {
    await gm.tab('Cargo')
    await gm.press('Add Raw Repair Material')
    await gm.type('How many', '30')
    await gm.confirm('Buy')
    await gm.tab('Modifications')
    await gm.press('Fit…', gm.item('Improved Munitions'))
    await page.getByRole('radio', { name: 'Built by the crew' }).check()
    await gm.press('Start, and make a check')
    await gm.typeDice(10)
    await gm.press('Make a check')
    await gm.typeDice(9)
    await expect(gm.item('Work on Improved Munitions (24-Pounder 1)')).toContainText(
      '1 of 2 successes at DC 14 · 1 material wasted',
    )
    await gm.press('Make a check')
    await gm.typeDice(20)
    await gm.tab('Stat block')
    await expect(gm.item('24-Pounder 1')).toContainText('7d10+2')
  })

  await test.step('her sails are shot away, and the repairs stand side by side', async () => {
    await gm.choose('Component', 'Sails')
    await gm.type('Amount', '100')
    await gm.press('Hit')
    await expect(gm.item('Sails')).toContainText('Speed 0 ft. now')
    await gm.tab('Repair')
    await expect(gm.item('Dockyard')).toContainText('1,000 gp for the work + 30 gp upkeep')
    await expect(gm.item('Dockyard')).toContainText('Quickest')
    await expect(gm.item('Spell')).toContainText('Nobody aboard Gull has daily spell slots')
    await expect(page.getByText('Cheapest', { exact: true })).toHaveCount(1)
    await gm.press('Do it now', gm.item('Port labour'))
    await gm.typeDice(4)
    await gm.press('Roll all the rest')
    await expect(gm.dialog.getByRole('row', { name: 'Total' })).toContainText('100')
    await gm.confirm('Done')
    await expect(page.getByText('No damage to repair')).toBeVisible()
  })

  await test.step('the design is on the shelf for another campaign', async () => {
    await gm.press('Close the campaign')
    await startCampaign(app, 'Another Sea')
    await gm.go('Designs')
    await gm.type('Search the designs', 'xeb')
    await gm.press('Use in this campaign')
    await gm.told('Added the design Xebec.')
  })
})

test('a house rule shows the book beside it, changes the price, and goes back in one click', async ({ app }) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  await gm.go('Campaign')
  await gm.follow('House rules')
  await gm.type('Search every rule', 'dockyard hp')
  await gm.type('Dockyard, HP per labour hour', 'many')
  await page.keyboard.press('Enter')
  await expect(page.getByText('must be a number, not "many"')).toBeVisible()
  await gm.type('Dockyard, Price per HP', '12gp 5sp')
  await page.keyboard.press('Enter')
  await gm.told('Price per HP is 12 gp 5 sp, not 10 gp.')
  await gm.press('Reset Dockyard, Price per HP')
  await expect(page.getByLabel('Dockyard, Price per HP', { exact: true })).toHaveValue('10 gp')
})
