import { expect, test } from '../e2e/app'
import { gmAt } from '../e2e/gm'

test("the ledger, and a ship's ownership", async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await app.resize(1280, 800)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.item("The Gull's Ransom").getByRole('heading').click()
  await gm.tab('Ownership')
  await expect(page.getByRole('region', { name: 'Chain of title' })).toBeVisible()
  await page.screenshot({ path: 'docs/images/ownership.png' })
  await gm.go('Ledger')
  await expect(page.getByRole('button', { name: /Harbour dues|feast/ }).first()).toBeVisible()
  await page.screenshot({ path: 'docs/images/ledger.png' })
})
