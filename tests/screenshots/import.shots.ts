import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { homebrew } from '../unit/papers/interchange/vehicles'
import { expect, test } from './shoot'

test('the picture of an import', async ({ app, shoot }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('heading', { name: 'Harbour' }).waitFor()

  const file = join(app.folder, 'boats-of-the-fens.json')
  writeFileSync(file, JSON.stringify(homebrew))
  await app.drop(file)
  await expect(page.getByRole('region', { name: 'Source' })).toBeVisible()
  await shoot('import')
})
