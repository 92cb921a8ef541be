import { test } from '../e2e/app'
import { gmAt } from '../e2e/gm'

test('the Crew tab, and advancing time', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await app.resize(1280, 860)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.press('Advance time')
  await page.getByLabel('4 weeks').check()
  await gm.dialog.screenshot({ path: 'docs/images/advance.png' })
  await gm.confirm('Cancel')
  await gm.follow("The Gull's Ransom")
  await gm.tab('Crew')
  await page.getByRole('region', { name: 'Muster' }).waitFor()
  await page.screenshot({ path: 'docs/images/crew.png' })
})
