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
