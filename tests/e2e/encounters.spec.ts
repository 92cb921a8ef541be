import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

const COG = 'Plump Partridge'

test('the privateers, from first sighting to the prize money, with a restart in the middle', async ({ app }) => {
  await startCampaign(app, 'Marque')
  const ship = { type: 'ship.add', name: 'Gull', design: 'Brig', stockOfficers: true, owners: { Ada: 2, Bo: 1 } }
  const guns = ['port', 'starboard', 'bow', 'bow'].map((facing) => ({
    type: 'weapon.buy',
    ship: 'Gull',
    weapon: '18-pounder',
    facing,
    free: true,
  }))
  for (const command of [ship, ...guns]) await app.call('send', { command, asking: { rolls: false, choices: false } })
  await app.page.reload()
  let gm = gmAt(app.page)
  const happened = (text) =>
    expect(app.page.getByRole('region', { name: 'What happened' }).locator('.latest')).toContainText(text)

  await gm.go('Encounters')
  await gm.press('Use this example', app.page.getByRole('region', { name: 'Privateers at work' }))
  await gm.confirm('Add encounter')
  await expect(gm.item(COG)).toContainText('600 ft. west')

  await gm.follow('See the odds')
  await expect(app.page.getByRole('region', { name: 'The odds' })).toContainText('Simulated 1,000 fights from', {
    timeout: 60_000,
  })
  await expect(app.page.getByRole('region', { name: 'The chase' })).toContainText('Within 250 ft.35 rounds')

  await gm.follow('Run')
  await gm.press('Begin')
  await gm.press('Scan')
  await gm.typeDice(12)
  await happened("a sound Cog, heading west, flying the rival kingdom's flag")
  await gm.press('Skip to next band')
  await happened(`${COG} is 250 ft. from Gull`)
  await gm.press('Skip to next band')
  await happened(`${COG} is 60 ft. from Gull`)

  await gm.press('Roll initiative')
  await gm.confirm('Start the fight')
  await gm.press('Board')
  await expect(app.page.getByRole('group', { name: `Board ${COG}` })).toContainText(
    `${COG} is 60 ft. away, and Gull can move 45 ft.`,
  )
  await gm.press('Guns')
  await gm.choose('Aim at', 'Sails')
  await expect(app.page.getByRole('list', { name: 'Weapons' })).toContainText('Disadvantage: not aimed at the hull')
  await gm.type('Your d20s', '14 3')
  await gm.type('Your damage rolls', '40')
  await gm.press('Broadside: 2 weapons')
  await happened('1 of 2 hit, for 40 damage')
  await happened('Sails: 75 − 40 leaves 35 of 75 HP.')
  await gm.press('Undo this')
  await happened('The fight begins')
  await app.menu('redo')
  await happened('1 of 2 hit')
  await app.page.keyboard.press('n')
  await happened(`${COG}'s turn`)

  await app.kill()
  await app.launch()
  await app.page.getByRole('button', { name: /^Marque/ }).click()
  gm = gmAt(app.page)
  await gm.go('Encounters')
  await gm.follow('Privateers at work')
  await happened(`Round 1: ${COG}'s turn`)
  await gm.press('End turn')
  await gm.press('Board')
  await gm.press(`Board ${COG}`)
  await gm.typeDice(16)
  await happened(`Gull boarded ${COG}`)
  await gm.press('End turn')
  await gm.press('Play it for me')
  await happened(`${COG} surrenders`)

  await gm.press('Fight decided: go to the aftermath')
  await gm.press('Take as a prize…')
  await gm.type('Prize crew', '6')
  await gm.confirm('Take the prize')
  await gm.press('Sell and split…')
  await gm.type('Price, with her cargo', '8,200 gp')
  await gm.type("Crew's cut, in percent", '10')
  await expect(gm.dialog).toContainText(/Ada.*6,000\sgp/)
  await gm.confirm('Sell and split')
  await gm.told('Gull split 10,000 gp of prize money')
  await gm.press('Close the encounter')
  await expect(app.page.getByRole('region', { name: 'Outcome' })).toContainText(`${COG}: taken and sold`)
  await gm.go('Harbour')
  await expect(gm.item('Gull')).toBeVisible()
  await expect(app.page.getByText('Sovereign')).toHaveCount(0)
})

test('an encounter of the GM’s own, in the component style with range bands alone', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.go('Encounters')
  await gm.press('New encounter')
  await gm.type('Name', 'Serpent')
  await page.getByRole('radio', { name: 'Component' }).check()
  await gm.confirm('Add encounter')
  await gm.menu('Add', 'A sea monster…')
  for (const [label, text] of Object.entries({
    Name: 'Old Coil',
    HP: '30',
    'Speed, ft.': '60',
    'Distance, ft.': '100',
  }))
    await gm.type(label, text, gm.dialog)
  await gm.confirm('Add')
  await page.getByLabel('Use range bands only').click()
  await expect(page.getByRole('group', { name: 'Range bands' })).toContainText('Within 250 ft.Old Coil100 ft.')

  await gm.follow('Run the encounter')
  await gm.press('Begin')
  await gm.press('Roll initiative')
  await gm.type("The Gull's Ransom", '40', gm.dialog)
  await gm.confirm('Start the fight')
  await gm.press('Helm')
  await gm.type('Move, ft.', '500')
  await expect(page.getByRole('group', { name: 'Move 500 ft.' })).toContainText('can move at most')
  await gm.press('Overrule')
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('Overruled:')
  await gm.press('Damage')
  await gm.type('Amount', '30')
  await gm.press('Deal damage')
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('Old Coil is slain.')

  await gm.menu('More for the fight', 'Run a crew scene for this round…')
  await gm.press('Begin the scene')
  await page.getByRole('button', { name: /and end$/ }).click()
  await gm.typeDice(30)
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText("Round 2: The Gull's Ransom's turn.")
})
