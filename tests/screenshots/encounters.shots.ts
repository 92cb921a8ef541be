import { gmAt } from '../e2e/gm'
import { expect, test } from './shoot'

test("an encounter's pictures", async ({ app, shoot }) => {
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.go('Encounters')
  await gm.follow('Bestiary')
  await gm.press('Pirate Captain CR 6')
  await shoot('bestiary')
  await gm.go('Encounters')
  await gm.follow('Ambush off the Teeth')
  await page.getByRole('region', { name: '2. Who is there' }).waitFor()
  await shoot('encounter-prepare')

  await gm.follow('See the odds')
  await expect(page.getByRole('region', { name: 'How long it lasts' }).locator('canvas')).toBeVisible({
    timeout: 60_000,
  })
  await shoot('encounter-odds')

  await gm.follow('Run')
  await gm.press('Begin')
  await gm.press('Skip to next band')
  await gm.press('Roll initiative')
  await gm.type("The Gull's Ransom", '30', gm.dialog)
  await gm.confirm('Start the fight')
  await gm.press('Guns')
  await gm.type('Your d20s', '17')
  await gm.type('Your damage rolls', '27')
  await page
    .getByRole('button', { name: /^Fire one/ })
    .first()
    .click()
  await expect(page.getByRole('region', { name: 'What happened' })).toContainText('a hit')
  await shoot('encounter')

  await page.getByRole('toolbar', { name: 'Turn order' }).getByRole('button', { name: 'Carrion Crow' }).click()
  await gm.press('Watch')
  await gm.press('Surrender')
  await gm.menu('More for the fight', 'End the encounter')
  await gm.item('Carrion Crow').waitFor()
  await shoot('encounter-aftermath')
})
