import { gmAt } from '../e2e/gm'
import { expect, test } from './shoot'

test("the ledger, and a ship's ownership", async ({ app, shoot }) => {
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.item("The Gull's Ransom").getByRole('heading').click()
  await gm.tab('Ownership')
  await expect(page.getByRole('region', { name: 'Ownership history' })).toBeVisible()
  await shoot('ownership')
  await gm.go('Ledger')
  await expect(page.getByRole('button', { name: /Harbour dues|feast/ }).first()).toBeVisible()
  await shoot('ledger')
})
