import { expect, test } from './app'
import { gmAt } from './gm'

test('the manual opens from the Help menu with no campaign, with its pictures and links', async ({ app }) => {
  const gm = gmAt(app.page)
  await expect(app.page.getByRole('heading', { name: 'Harbormaster' })).toBeVisible()
  await app.menu('manual')
  const picture = gm.dialog.getByRole('article', { name: 'Getting started' }).getByRole('img').first()
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(500)
  await gm.press('Ships and fleets')
  await gm.dialog.getByRole('link', { name: 'Repairs' }).click()
  await expect(gm.dialog.getByRole('article', { name: 'Repairs' })).toBeVisible()
})

test('the palette finds a ship, an action, a rule in the manual and a house rule', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('heading', { name: 'Harbour' }).waitFor()
  const find = async (words) => {
    await app.menu('palette')
    await page.getByRole('textbox', { name: 'Search' }).fill(words)
    await expect(page.locator('[role=option][data-highlighted]')).toHaveCount(1)
    await page.keyboard.press('Enter')
  }

  await find('kitti')
  await expect(page.getByRole('heading', { name: 'Kittiwake', level: 1 })).toBeVisible()
  await find('repair wolf')
  await expect(page.getByRole('listitem', { name: 'Labour at sea' })).toBeVisible()
  await find('house rule bosun dc')
  await expect(page.getByLabel('Bosun, DC', { exact: true })).toHaveValue('15')
  await find('bypass the threshold')
  await expect(
    page.getByRole('article', { name: 'Ships and fleets' }).getByRole('heading', { name: 'Damage' }),
  ).toBeInViewport()
})
