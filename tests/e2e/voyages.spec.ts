import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

const CHART = { name: /^The chart/ }

async function openSample(app, voyage) {
  const gm = gmAt(app.page)
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.go('Voyages')
  if (voyage) await gm.item(voyage).click()
  return gm
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

test('she sails through a storm to port, and the damage, the wages and the date are right', async ({ app }) => {
  const { page } = app
  const gm = await startCampaign(app, 'The Teeth')
  for (const command of [
    { type: 'port.add', name: 'Saltwick' },
    { type: 'port.add', name: 'Port Ember' },
    {
      type: 'ship.add',
      name: 'Gull',
      design: 'Sailing Ship',
      port: 'Saltwick',
      stockOfficers: true,
      owners: { Ada: 1 },
      chest: '1,000 gp',
    },
    { type: 'rule.set', rule: 'weather.wind.lowFrom', value: 21 },
    { type: 'rule.set', rule: 'weather.wind.strongFrom', value: 21 },
    { type: 'rule.set', rule: 'seaEvents.percent', value: 0 },
  ])
    await app.call('send', { command, asking: { rolls: false, choices: false } })
  await page.reload()

  await gm.menu('More for Gull', 'Plan a voyage…')
  await gm.choose('To', 'Port Ember')
  await gm.type('Miles', '300')
  await gm.type('Heading', 'east')
  await expect(gm.dialog).toContainText('300 miles, or 3 days')
  await gm.confirm('Plan the voyage')
  await gm.follow('Orders')
  await gm.choose('Activity of Standard bosun', 'Keep watch, +4')

  await gm.follow('Sail')
  await gm.press('Change its weather or event')
  await page.getByLabel('Choose the weather').check()
  await gm.choose('Wind', 'Strong')
  await gm.choose('Rain', 'Heavy')
  await gm.confirm('Save')
  await gm.press('Sail a day')
  // Six officers at +4 and a crew of +4 make 98, a partial disaster; then each component's damage.
  for (const shown of [10, 10, 10, 10, 10, 10, 10, 30, 12, 20, 8, 9]) {
    await gm.typeDice(shown)
    await expect(page.getByRole('button', { name: `Use ${shown}` })).toHaveCount(0)
  }
  await expect(page.getByRole('region', { name: 'Day 1', exact: true })).toContainText(
    'Storm. A partial disaster: she loses 79 HP',
  )
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText('240')

  await gm.press('Sail to the end')
  await expect(page.getByRole('region', { name: 'In port at Port Ember' })).toContainText('79 HP to repair: 790 gp')
  await gm.go('Harbour')
  await expect(gm.item('Gull')).toContainText('270 / 300')
  await expect(gm.item('Gull')).toContainText('865 gp')
  await expect(gm.item('Gull')).toContainText('Port Ember')
  await expect(page.getByText('4 Hammer 1492').first()).toBeVisible()
})

test('a route is redrawn by mouse and by keyboard', async ({ app }) => {
  const { page } = app
  const gm = await openSample(app, 'Through the Teeth')
  await gm.follow('Route')
  const chart = page.getByRole('group', CHART)
  const rock = chart.getByRole('button', { name: '1, Gannet Rock', exact: true })
  await expect(gm.item('Gannet Rock')).toContainText('253 miles E')

  const from = await middleOf(rock)
  const home = await middleOf(chart.getByRole('button', { name: 'Saltwick', exact: true }))
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(home.x, from.y - 60, { steps: 4 })
  await page.mouse.up()
  await expect(gm.item('Gannet Rock')).toContainText(/miles N$/m, { useInnerText: true })

  const dropped = await gm.item('Gannet Rock').innerText()
  await rock.press('ArrowUp')
  await expect(gm.item('Gannet Rock')).not.toHaveText(dropped, { useInnerText: true })

  await chart.focus()
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', '+', 'Enter']) await page.keyboard.press(key)
  await expect(gm.item('Waypoint 3')).toBeVisible()
  await chart.getByRole('button', { name: '3, Waypoint 3', exact: true }).press('Delete')
  await expect(gm.item('Waypoint 3')).toHaveCount(0)
})

test('a dropped map becomes the chart, and a pin keeps its place on it', async ({ app }) => {
  const gm = await openSample(app, null)
  const chart = app.page.getByRole('group', CHART)
  await app.drop(`${process.cwd()}/resources/icon.png`, chart)
  await expect(chart.locator('img')).toBeVisible()
  await gm.press('Map and scale')
  await gm.type('Width of the map, in miles', '2,400')
  await gm.confirm('Save')
  await expect(gm.item('Through the Teeth')).toContainText('1,447 miles')
})

test('the forecast fills in, compares, can be cancelled, and changes nothing', async ({ app }) => {
  test.slow()
  const { page } = app
  const gm = await openSample(app, 'Through the Teeth')
  await gm.follow('Forecast')
  const odds = page.getByRole('region', { name: 'The odds' })
  await expect(odds).toContainText('From 10,000 simulated voyages.', { timeout: 60_000 })
  await gm.choose('Compare it with', 'Another route')
  await gm.press('Cancel')
  await gm.press('Start again')
  await expect(odds.getByRole('columnheader')).toHaveText(['Through the Teeth', 'The long way round'])
  await app.menu('undo')
  await gm.told('There is nothing to undo.')
})

test('a crew scene takes its dice off one check at a time', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.item("The Gull's Ransom").getByRole('heading').click()
  await gm.tab('Sailing')
  await gm.follow('Set up a scene')
  await gm.press('Begin the scene')
  await page.getByText('Athletics').click()
  await gm.type('The d20 shows', '20')
  await gm.press('Use 20')
  await expect(page.getByRole('img', { name: '5d10 is left of 8d10' })).toBeVisible()
  await expect(page.getByRole('radio', { name: /Athletics/ })).toBeDisabled()
  await gm.press('Roll 5d10 and end')
  await gm.typeDice(10)
  await expect(page.getByRole('meter', { name: 'Hull HP' })).toHaveAttribute('aria-valuenow', '480')
})

test('an unforeseen storm waits to be played as a crew scene, and is not played twice', async ({ app }) => {
  const { page } = app
  const gm = await openSample(app, null)
  for (const command of [
    { type: 'rule.set', rule: 'weather.wind.strongFrom', value: 1 },
    { type: 'rule.set', rule: 'weather.rain.heavyFrom', value: 1 },
    { type: 'rule.set', rule: 'seaEvents.percent', value: 0 },
    { type: 'voyage.navigate', voyage: 'Through the Teeth' },
  ])
    await app.call('send', { command, asking: { rolls: false, choices: false } })
  await page.reload()
  await gm.go('Voyages')
  await gm.item('Through the Teeth').click()
  await gm.press('Sail a day')
  await gm.confirm('Stop, to play a crew scene or change the weather')
  await gm.press('Play it as a crew scene')
  await gm.press('Begin the scene')
  await gm.press('Roll 8d10 and end')
  await gm.typeDice(50)
  await gm.follow('Continue the voyage')
  await gm.press('Sail a day')
  await expect(page.getByRole('region', { name: 'Day 1', exact: true })).toContainText('she loses 50 HP')
})

test("a GM's own whirlpool ends a voyage, and its name reaches the players only when she says", async ({ app }) => {
  const { page } = app
  const gm = await openSample(app, null)
  await gm.follow('Hazards')
  await gm.press('Add your own')
  await gm.type('Name', 'Charybdis')
  const disaster = gm.dialog.getByRole('group', { name: 'A disaster', exact: true })
  await gm.press('Make it harmless', disaster)
  await disaster.getByLabel('The voyage ends').check()
  await gm.confirm('Add hazard')

  await gm.follow('Chart')
  await gm.item('The long way round').click()
  await gm.follow('Route')
  await gm.menu('More for Cape Sorrow', 'Change…')
  await gm.choose('Hazard', 'Ordinary')
  await gm.choose('Hazard results', 'Charybdis')
  await gm.confirm('Save')
  await gm.follow('Sail')
  await gm.press('Change its weather or event')
  await page.getByLabel('Choose the weather').check()
  await gm.type('Hazard total', '40')
  await gm.confirm('Save')
  await gm.press('Sail to the end')
  await expect(page.getByRole('region', { name: 'Day 1', exact: true })).toContainText('Her voyage ends here.')

  await gm.follow("Ship's log")
  await page.getByLabel('Charybdis').click()
  await gm.told('The players can now see the name Charybdis')
})

test('a voyage is one line of the story in the Log, which opens to show its days', async ({ app }) => {
  const gm = await openSample(app, 'Through the Teeth')
  await gm.press('Sail until something happens')
  await gm.told('Kittiwake, on day')
  await gm.go('Log')
  const log = app.page.getByRole('group', { name: /^The log/ })
  const voyage = log.getByRole('button', { name: /^Voyage: Through the Teeth/ })
  const lastDay = log.getByRole('button', { name: /^Kittiwake, on day \d+: / })
  await expect(voyage).toHaveAttribute('aria-expanded', 'false')
  await expect(lastDay).toHaveCount(0)
  await voyage.click()
  await expect(lastDay).toBeVisible()
  await voyage.click()
  await expect(lastDay).toHaveCount(0)
  await gm.type('Search the log', 'Kittiwake, on day')
  await expect(lastDay.first()).toBeVisible()
})
