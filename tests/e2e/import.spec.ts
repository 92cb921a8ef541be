import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { homebrew } from '../unit/papers/interchange/vehicles'
import { expect, test } from './app'

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], name))
      return transfer
    },
    [name, text],
  )
  await page.getByRole('heading', { name: 'Import', exact: true }).dispatchEvent('drop', { dataTransfer })
}

test('a GM reviews a 5etools file, imports the ships that she picks, and undoes it in one step', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: /sample/i }).click()
  await expect(page.getByRole('link', { name: 'Harbour' })).toBeVisible()
  await app.resize(1024, 700)
  await app.menu('import')

  await drop(page, 'notes.txt', 'Buy rope')
  await expect(page.getByRole('alert')).toContainText('notes.txt has no stat block and no table of money')
  await drop(page, 'one.json', JSON.stringify(homebrew.vehicle[1]))
  await expect(page.getByRole('article', { name: 'Stat block of Mothwing' })).toBeVisible()

  const path = join(app.folder, 'fens.json')
  writeFileSync(path, JSON.stringify(homebrew))
  await app.answerOpen(path)
  await page.getByRole('button', { name: 'Another file' }).click()
  await expect(page.getByRole('region', { name: 'Source' })).toContainText('name: Heron')
  await page.getByText(/read from sentences/).click()
  await expect(page.getByRole('row', { name: /Sails HP/ })).toContainText('90 (they burn easily)')
  await expect(page.getByText('Left out: 1 item.')).toBeVisible()
  await page.getByRole('button', { name: /^Comet/ }).click()
  await expect(page.getByText(/Not given, so left blank/).locator('..')).toContainText('Pace')

  await page.getByLabel('All', { exact: true }).uncheck()
  await expect(page.getByRole('button', { name: 'Import nothing' })).toBeDisabled()
  await page.getByLabel('Import Heron').check()
  await page.getByLabel('Import Comet').check()
  await page.getByLabel('Into fleet').selectOption({ index: 2 })
  await page.getByRole('button', { name: 'Import 2 ships' }).click()
  await expect(page.getByRole('link', { name: 'Heron', exact: true })).toBeVisible()

  const { state } = JSON.parse((await app.call('currentCampaign')).value.json)
  const inSecondFleet = { fleetId: Object.keys(state.fleets)[1], crew: { stockOfficers: true } }
  expect(Object.values(state.ships).slice(-2)).toMatchObject([
    { name: 'Heron', ...inSecondFleet },
    { name: 'Comet', ...inSecondFleet },
  ])

  await app.menu('undo')
  await expect(page.getByRole('link', { name: /Heron|Comet/ })).toHaveCount(0)
})
