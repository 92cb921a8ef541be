import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ADA_YAML, TIDE_COUNT } from '../quick-start-files'
import { expect, test } from './tour'

test('a new campaign, its party and its calendar', async ({ app, tour }) => {
  const { page } = app
  const { gm } = tour
  const drop = (name, text) => (writeFileSync(join(app.folder, name), text), app.drop(join(app.folder, name)))
  await app.answerSave()
  await page.getByRole('button', { name: 'Start a campaign' }).click()
  await gm.type('Name', 'Saltmarsh')
  await gm.choose('Calendar', 'Greyhawk')
  await gm.type('Start date', '3 pla 591')
  await tour.look('Start: a published calendar')
  await gm.confirm('Choose where to save it…')
  await page.getByRole('region', { name: 'First steps' }).waitFor()
  await tour.look('First steps')
  await gm.follow('Add the first ship')
  await gm.press('Add the ship')
  await page.getByRole('navigation', { name: 'Ship pages' }).waitFor()
  await gm.go('Harbour')
  await gm.follow('Add the party')
  await gm.type('Name, row 1', 'Isolde Vane')
  await gm.type('Role, row 1', 'wizard')
  await gm.type('HP, row 1', '144')
  await drop('ada.yml', ADA_YAML)
  await expect(page.getByLabel('Name, row 2')).toHaveValue('Ada')
  await tour.look('Party')
  await gm.type('Role, row 1', 'captain')
  await gm.press('Save 2 people')
  await page.getByRole('region', { name: 'First steps' }).waitFor()
  await tour.look('First steps: two done')
  await gm.go('People')
  await gm.press('Edit')
  await tour.lookAtDialog('Person with AC and HP')

  await gm.go('Campaign')
  await gm.follow('Calendar')
  await page.getByLabel('Weekdays').waitFor()
  await tour.look('Calendar with a week and moons')
  await drop('tides.json', TIDE_COUNT)
  await page.getByRole('region', { name: 'What was read' }).waitFor()
  await tour.look('Import a calendar')
})
