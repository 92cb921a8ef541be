import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

const gun = { type: 'weapon.buy', ship: 'Gull', weapon: '18-pounder', facing: 'starboard', free: true }

/** On day 1 of a voyage, the Gull has met a neutral cog that was pinned there. */
const MET = [
  { type: 'rule.set', rule: 'seaEvents.percent', value: 0 },
  { type: 'ship.add', name: 'Gull', design: 'Brig', stockOfficers: true, owners: { Ada: 2, Bo: 1 } },
  ...[gun, gun, gun],
  { type: 'person.add', ship: 'Gull', name: 'Cora', isPlayerCharacter: true },
  { type: 'encounter.add', name: 'Duel', ship: 'Gull' },
  { type: 'encounter.set', who: 'Gull', marines: 6 },
  {
    type: 'encounter.stranger',
    name: 'Crow',
    design: 'Cog',
    side: 'neutral',
    distance: 100,
    bearing: 'E',
    chest: '2,310 gp',
  },
  { type: 'voyage.plan', ship: 'Gull', name: 'Out', miles: 900, heading: 'E' },
  { type: 'voyage.day', ship: 'Gull', day: 1, encounter: 'Duel' },
  { type: 'voyage.sail', ship: 'Gull', skipChecks: true },
]
const FIGHT = [...MET, { type: 'fight.initiative', totals: { Gull: 20, Crow: 10, Cora: 5 } }]

async function open(app, commands) {
  await startCampaign(app, 'Marque')
  for (const command of commands) {
    const sent = await app.call('send', { command, asking: { rolls: false, choices: false } })
    expect(sent.value, command.type).toMatchObject({ kind: 'done' })
  }
  await app.page.reload()
  const gm = gmAt(app.page)
  await gm.go('Encounters')
  await gm.follow('Duel')
  return gm
}
const logOf = (page) => page.getByRole('region', { name: 'What happened' })

test('each control of a fight does one thing, and keeps what was typed for the next', async ({ app }) => {
  const { page } = app
  const gm = await open(app, FIGHT)
  const latest = logOf(page).locator('.latest')
  await expect(page.getByRole('button', { name: 'End turn' })).toBeVisible()
  await expect(page.getByText('Fight decided')).toHaveCount(0)

  await gm.press('Guns')
  await gm.type('Your d20s', '15 16 17')
  await gm.type('Your damage rolls', '20 21')
  await page.getByRole('button', { name: /^Fire one/ }).click()
  await expect(latest).toContainText('a hit, for 20 damage')
  await expect(page.getByLabel('Your d20s')).toHaveValue('16 17')
  await expect(page.getByLabel('Your damage rolls')).toHaveValue('21')

  await gm.type('Your d20s', '')
  await gm.type('Your damage rolls', '')
  await gm.choose('Target', 'Crow')
  await page.getByRole('button', { name: /^Fire one/ }).click()
  await gm.typeDice(19)
  await expect(gm.dialog).not.toContainText('Roll 1d20')
  await expect(page.getByLabel('The dice show')).toHaveValue('')
  await gm.confirm('Roll for me')

  await gm.press('Damage')
  await gm.type('Amount', '25')
  await page.keyboard.press('Enter')
  await expect(latest).toContainText("Crow's Hull took 25 damage")

  await gm.press('Change Gull')
  await gm.type('Marines', '')
  await gm.confirm('Save')
  await gm.press('Change Gull')
  await expect(page.getByLabel('Marines')).toHaveValue('0')
  await gm.confirm('Cancel')

  await gm.menu('More for the fight', 'Run a crew scene for this round…')
  await gm.press('Begin the scene')
  await page.getByRole('button', { name: /and end$/ }).click()
  await gm.typeDice(30)
  await expect(logOf(page)).toContainText('her Hull took 30 damage')

  await expect(latest).toContainText("Round 2: Gull's turn")
  await page.getByRole('button', { name: 'End turn' }).dblclick({ delay: 80 })
  await gm.follow('Aftermath')
  await page.getByRole('button', { name: 'End the encounter' }).dblclick({ delay: 80 })
  await expect(page.getByRole('button', { name: 'Close the encounter' })).toBeVisible()
  await gm.follow('Run')
  await expect(latest).toContainText("Round 2: Crow's turn")
})

test('an attack asks for a character’s AC, and a second roll starts with an empty field', async ({ app }) => {
  const { page } = app
  const eel = { name: 'Eel', hp: 30, speed: 30, distance: 0, attack: { toHit: 2, damage: '1d10', reach: 100 } }
  const gm = await open(app, [
    ...MET,
    { type: 'encounter.monster', ...eel },
    { type: 'fight.initiative', totals: { Eel: 40 } },
  ])
  await gm.choose('Target', 'Cora')
  await gm.press('Attack', page.getByRole('group', { name: 'Orders' }))
  await gm.press('Attack', page.getByRole('group', { name: 'Attack' }))
  await expect(gm.dialog).toContainText("What is Cora's AC?")
  await gm.type('AC', '16')
  await page.keyboard.press('Enter')
  await gm.typeDice(15)
  await expect(gm.dialog).toContainText('Roll 1d10')
  await expect(page.getByLabel('The dice show')).toHaveValue('')
  await expect(page.getByLabel('The dice show')).toBeFocused()
  await page.keyboard.type('7')
  await gm.confirm('Use 7')
  await expect(logOf(page)).toContainText('17 against AC 16, a hit')
})

test('the plot zooms as far as the wheel turns, and shows each ring label whole', async ({ app }) => {
  const { page } = app
  await open(app, FIGHT)
  const plot = page.getByRole('img', { name: /^Map:/ })
  const square = async () => Number(await plot.locator('.reach .band').first().getAttribute('width'))
  // The map is fitted to its frame only once that has been measured.
  await plot.evaluate(() => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))))
  const before = await square()
  for (let step = 0; step < 10; step++) await plot.dispatchEvent('wheel', { deltaY: -2, ctrlKey: true })
  expect((await square()) / before).toBeCloseTo(1.05, 1)

  for (let step = 0; step < 8; step++) {
    await plot.dispatchEvent('wheel', { deltaY: 150, ctrlKey: true })
    const clipped = await plot.evaluate((svg) => {
      const frame = svg.getBoundingClientRect()
      const isOut = ({ left, right, top, bottom }) =>
        left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom
      return [...svg.querySelectorAll('.reach text')].filter((text) => isOut(text.getBoundingClientRect())).length
    })
    expect(clipped).toBe(0)
  }
  await expect(plot.locator('.reach text').first()).toBeVisible()
})

test('days wait for the fight, and its plunder, prize and battle reach the voyage', async ({ app }) => {
  const { page } = app
  const gm = await open(app, [...FIGHT, { type: 'encounter.set', who: 'Crow', exit: 'struck' }])
  await gm.find('Advance time')
  await expect(gm.dialog.getByRole('button', { name: 'Advance', exact: true })).toBeDisabled()
  await gm.follow('Go to the encounter')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await gm.find('Gull')
  await expect(page.getByText('Gull is in the encounter "Duel".')).toBeVisible()
  await gm.go('Voyages')
  await page.getByRole('link', { name: /^Out/ }).first().click()
  await expect(page.getByRole('button', { name: 'Sail a day' })).toBeDisabled()
  await gm.press('End the encounter')
  await expect(page.getByRole('button', { name: 'Sail a day' })).toBeEnabled()
  await expect(page.getByText('She fights a battle with Crow')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Run Duel' })).toHaveCount(0)

  await gm.follow('Duel')
  await gm.press('Plunder')
  await gm.press('Split 2,310 gp of plunder…')
  await expect(page.getByLabel('The money is already in her chest')).toBeChecked()
  await gm.confirm('Split the prize')
  await expect(page.getByRole('button', { name: /of plunder/ })).toHaveCount(0)
  await gm.press('Take as a prize…')
  await expect(gm.dialog).toContainText('Crow sails with Gull')
  await gm.confirm('Take the prize')
  await gm.press('Sell and split…')
  await gm.type('Price, with her cargo', '1,000 gp')
  await expect(gm.dialog).toContainText(/\d+ prisoners moved to Gull/)
  await gm.confirm('Sell and split')
})
