import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gmAt } from '../e2e/gm'
import { homebrew } from '../unit/papers/interchange/vehicles'
import { expect, test } from './shoot'

test('the pictures of modifications, weapons, cargo and an import', async ({ app, shoot }) => {
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.item("The Gull's Ransom").getByRole('heading').click()
  for (const [tab, panel, picture] of [
    ['Modifications', 'Work in progress', 'refit'],
    ['Weapons', 'Weapons for sale', 'arms'],
    ['Cargo', 'Market', 'hold'],
  ]) {
    await gm.tab(tab)
    await expect(page.getByRole('region', { name: panel })).toBeVisible()
    await shoot(picture)
  }

  const file = join(app.folder, 'boats-of-the-fens.json')
  writeFileSync(file, JSON.stringify(homebrew))
  await app.drop(file)
  await expect(page.getByRole('region', { name: 'Source' })).toBeVisible()
  await shoot('import')
})
