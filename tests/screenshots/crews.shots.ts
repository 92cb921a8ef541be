import { gmAt } from '../e2e/gm'
import { test } from './shoot'

test('the Crew tab, and advancing time', async ({ app, shoot }) => {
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
  await page.getByRole('region', { name: 'Officers', exact: true }).waitFor()
  await shoot('crew')
})
