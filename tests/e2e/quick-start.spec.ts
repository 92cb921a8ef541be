import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'
import { ADA_YAML, TIDE_COUNT } from './quick-start-files'

const PARTY = [
  ['Ada', '5', 'cap', '16', '44'],
  ['Bo', '', 'mate', '15', '38'],
  ['Cy', '', 'bos', '18', '49'],
  ['Di', '', 'quar', '14', '33'],
  ['Ed', '', 'surg', '17', '40'],
  ['Flo', '', 'cook', '12', '27'],
  ['Gus', '', 'pilot', '13', '31'],
]

test('a published calendar and seven people take under 40 actions, and the first steps end with a card', async ({
  app,
}) => {
  const { page } = app
  const gm = gmAt(page)
  // An action is one click, one choice from a list, or one field filled in, with the keys that move on from it.
  let actions = 0
  const act = (action: Promise<unknown>) => (actions++, action)
  const steps = page.getByRole('region', { name: 'First steps' })

  await app.answerSave()
  await act(page.getByRole('button', { name: 'Start a campaign' }).click())
  await act(gm.type('Name', 'Saltmarsh'))
  await act(gm.choose('Calendar', 'Greyhawk'))
  await act(gm.type('Start date', '3 Planting 591 CY'))
  await act(gm.confirm('Choose where to save it…'))
  await expect(page.getByRole('main')).toContainText('Moonday, 3 Planting 591 CY')

  // The roles need a ship, so adding one is counted too.
  await act(gm.follow('Add the first ship'))
  await act(gm.press('Add the ship'))
  await page.getByRole('navigation', { name: 'Ship pages' }).waitFor()
  await act(gm.go('Harbour'))

  await act(steps.getByRole('link', { name: 'Add the party' }).click())
  for (const [place, row] of PARTY.entries()) {
    await expect(page.getByLabel(`Name, row ${place + 1}`)).toBeFocused()
    for (const [column, text] of row.entries()) {
      if (text) await act(page.keyboard.type(text))
      await page.keyboard.press(column < row.length - 1 ? 'Tab' : 'Enter')
    }
  }
  await expect(page.getByLabel('Name, row 8')).toBeFocused()
  await act(page.keyboard.press('Enter'))
  await gm.told('Added Ada, Bo, Cy, Di, Ed, Flo and Gus.')
  expect(actions).toBe(39)

  await expect(steps.getByRole('img', { name: 'Done' })).toHaveCount(2)
  await steps.getByRole('link', { name: 'Print the card' }).click()
  const card = join(app.documents, 'card.pdf')
  await app.answerSave(card)
  await gm.press('Save PDF…')
  await gm.told('Saved')
  expect(existsSync(card)).toBe(true)
  await gm.go('Harbour')
  await page.getByRole('heading', { name: 'Harbour', level: 1 }).waitFor()
  await expect(steps).toHaveCount(0)

  await gm.find('Gus')
  const gus = page.getByRole('region', { name: 'Gus', exact: true })
  await expect(gus).toContainText(/Level 5 player character.*Pilot of.*AC\s*13\s*HP\s*31/)
  await gm.press('Edit', gus)
  await gm.type('HP', '36')
  await gm.confirm('Save')
  await expect(gus).toContainText(/HP\s*36/)
})

test('a dropped character fills a row, and a dropped calendar is reviewed before it is used', async ({ app }) => {
  const { page } = app
  const gm = await startCampaign(app, 'Tides')
  const drop = (name, text) => (writeFileSync(join(app.folder, name), text), app.drop(join(app.folder, name)))

  await drop('ada.yml', ADA_YAML)
  await expect(page.getByLabel('Dex, row 1')).toHaveValue('17')
  await expect(page.getByRole('group', { name: 'Row 1' })).toContainText('does not give AC or maximum HP')
  await gm.type('AC, row 1', '15')
  await gm.press('Save 1 person')
  await expect(page.getByRole('region', { name: 'Ada', exact: true })).toContainText(
    /Level 4.*AC\s*15\s*HP\s*Not set.*Perception/,
  )

  await drop('tides.json', TIDE_COUNT)
  await expect(page.getByRole('region', { name: 'What was read' })).toContainText('Ebb 40, Flood 40')
  await expect(page.getByRole('region', { name: 'Not imported' })).toContainText('2 seasons are left out.')
  await gm.press('Use this calendar')
  await gm.told('today is 5 Flood 212 AT')

  await gm.type('Weekdays', 'Oar, Sail, Rope')
  await gm.choose("Today's weekday", 'Rope')
  await gm.press('Add moon')
  await gm.type('Days since New moon was new', '15')
  await gm.press('Use this calendar')
  await expect(page.getByRole('region', { name: 'Rope, 5 Flood 212 AT' })).toContainText('New moon: full')

  await gm.press('Set the date')
  await gm.type('Today is', '3 Ebb 213')
  await gm.confirm('Save')
  await gm.type('Years between leap years', '4')
  await gm.type('Leap days in Flood', '1')
  await expect(page.getByRole('alert')).toContainText('5 Flood 212 AT would become 6 Flood 212 AT')
  await page.getByLabel('Let past dates change').waitFor()
  await gm.type('First leap year', '216')
  await gm.press('Use this calendar')
  await expect(page.getByText('The campaign began on 5 Flood 212 AT.')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Use this calendar' })).toHaveCount(0)
})
