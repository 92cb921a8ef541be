import { gmAt } from '../e2e/gm'
import { expect, test } from './shoot'

test("the shipyard's pictures", async ({ app, shoot }) => {
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(gm.item('Kittiwake')).toBeVisible()
  await shoot('harbour')

  await gm.item("The Gull's Ransom").getByRole('heading').click()
  await expect(gm.item('Hull')).toBeVisible()
  await shoot('ship')

  await gm.tab('Decks')
  await page.getByRole('link', { name: 'Print decks' }).waitFor()
  await shoot('decks')

  await gm.tab('Repair')
  await page.locator('[aria-busy=false] .quote').first().waitFor()
  await shoot('repair')
})
