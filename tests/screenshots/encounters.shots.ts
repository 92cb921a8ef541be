import { expect, test } from '../e2e/app'
import { gmAt } from '../e2e/gm'

test("an encounter's pictures", async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  const shoot = async (name) => {
    await page.mouse.move(0, 0)
    await page.evaluate(() => document.fonts.ready)
    await page.screenshot({ path: `docs/images/${name}.png`, caret: 'hide' })
  }
  await app.resize(1280, 800)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.go('Encounters')
  await gm.follow('Ambush off the Teeth')
  await gm.follow('Weigh it')
  await expect(page.getByRole('region', { name: 'How long it lasts' }).locator('canvas')).toBeVisible({
    timeout: 60_000,
  })
  await shoot('encounter-odds')

  await gm.follow('Run')
  await gm.press('Begin')
  await gm.press('Next band')
  await gm.press('Initiative')
  await gm.type("The Gull's Ransom", '30', gm.dialog)
  await gm.confirm('Start the fight')
  await gm.press('Guns')
  await gm.type('Your d20s', '17')
  await gm.type('Your damage', '27')
  await page
    .getByRole('button', { name: /^Fire one/ })
    .first()
    .click()
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('a hit')
  await shoot('encounter')
})
