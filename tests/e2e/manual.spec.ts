import { expect, test } from './app'
import { gmAt } from './gm'

test('the manual opens from the Help menu with no campaign, with its pictures and links', async ({ app }) => {
  const gm = gmAt(app.page)
  await expect(app.page.getByRole('heading', { name: 'Harbormaster' })).toBeVisible()
  await app.menu('manual')
  const picture = gm.dialog.getByRole('article', { name: 'Set up' }).getByRole('img').first()
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(500)
  await gm.press('Tidy up afterwards')
  await gm.dialog.getByRole('link', { name: 'Repairs', exact: true }).click()
  await expect(gm.dialog.getByRole('article', { name: 'Repairs' })).toBeVisible()
})

test('the ? button and F1 open the section for the tab in view', async ({ app }) => {
  const gm = gmAt(app.page)
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.item('Kittiwake').getByRole('heading').click()
  await gm.tab('Ownership')
  await gm.press('Help for this screen (F1)')
  await expect(gm.dialog.getByRole('heading', { name: 'Pay the owners' })).toBeInViewport()
  await app.page.keyboard.press('Escape')
  await gm.go('Encounters')
  await expect(app.page.getByRole('heading', { name: 'Encounters', level: 1 })).toBeVisible()
  await app.menu('manual')
  await expect(gm.dialog.getByRole('heading', { name: 'Prepare a sea fight' })).toBeInViewport()
})
