import { gmAt } from '../e2e/gm'
import { expect, test } from './shoot'

test("the voyages' pictures", async ({ app, shoot }) => {
  test.slow()
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.go('Voyages')
  await gm.item('Through the Teeth').click()
  await gm.follow('Forecast')
  await gm.choose('Compare it with', 'Another route')
  await expect(page.getByRole('region', { name: 'The odds' })).toContainText('From 10,000 simulated voyages.', {
    timeout: 90_000,
  })
  await shoot('forecast')

  await gm.follow('Prep')
  await gm.press('Roll ahead')
  await gm.press('Dismiss')
  await shoot('voyage-prep')

  await gm.follow('Sail')
  await page.getByLabel('With real dice').uncheck()
  for (const day of [1, 2, 3]) {
    await gm.press('Sail a day')
    await page.getByRole('region', { name: `Day ${day}`, exact: true }).waitFor()
  }
  await gm.press('Dismiss')
  await shoot('voyage')

  await gm.go('Harbour')
  await gm.item("The Gull's Ransom").getByRole('heading').click()
  await gm.tab('Sailing')
  await gm.follow('Set up a scene')
  await gm.press('Begin the scene')
  for (const [skill, shown] of [
    ['Athletics', 15],
    ['Perception', 4],
  ]) {
    await page.getByText(skill as string).click()
    await gm.type('The d20 shows', String(shown))
    await gm.press(`Use ${shown}`)
    await page.getByRole('row', { name: new RegExp(skill as string) }).waitFor()
  }
  await gm.press('Dismiss')
  await shoot('crew-scene')
})

test("a hazard of the GM's own", async ({ app }) => {
  const gm = gmAt(app.page)
  await app.resize(1280, 800)
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.go('Voyages')
  await gm.follow('Hazards')
  await gm.press('Edit Whirlpool')
  await gm.dialog.getByLabel('Name', { exact: true }).blur()
  await gm.dialog.screenshot({ path: 'docs/images/own-hazard.png', animations: 'disabled' })
})
