import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readPdf } from '../unit/pdf'
import { expect, test } from './app'

const SECRET = 'The letter of marque is forged'

test('the preview follows each choice, and what is saved is what was chosen', async ({ app }) => {
  const { page } = app
  const sheet = page.getByRole('img', { name: 'Page 1' })
  const picture = async () => {
    await expect(sheet).toHaveAttribute('aria-busy', 'false')
    return sheet.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
  }
  const redraws = async (action) => {
    const before = await picture()
    await action()
    await expect.poll(async () => (await picture()) !== before).toBe(true)
  }
  const saved = async (name) => {
    await page.getByRole('button', { name: 'Save PDF…' }).click()
    await expect(page.getByText(`Saved ${join(app.documents, name)}`)).toBeVisible()
    return readPdf(readFileSync(join(app.documents, name)))
  }

  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await expect(page.getByText('6 cards on 3 pages')).toBeVisible()
  await picture()
  await expect(page.getByRole('img', { name: 'Page 3' })).toHaveCount(0)
  await page.getByRole('group', { name: 'Preview' }).press('End')
  await expect(page.getByRole('img', { name: 'Page 3' })).toHaveAttribute('aria-busy', 'false')

  await page.getByRole('checkbox', { name: 'All ships' }).uncheck()
  await expect(page.getByText('No ships chosen')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Save PDF…' })).toBeDisabled()
  await page.getByRole('checkbox', { name: "The Gull's Ransom" }).check()
  await expect(page.getByText('1 card on 1 page')).toBeVisible()
  await redraws(() => page.getByRole('radio', { name: 'A4' }).check())

  await app.answerSave()
  const own = await saved("The Gull's Ransom.pdf")
  expect(own.pages).toMatchObject([{ width: 841.89 }])
  expect(own.text).toContain('Hull 490/600')
  expect(own.text).toContain(SECRET)

  await redraws(() => page.getByRole('checkbox', { name: "Players' copy" }).check())
  expect((await saved("The Gull's Ransom (players).pdf")).text).not.toContain(SECRET)

  await app.electron.evaluate(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.opened = path), '')
  })
  await page.getByRole('button', { name: 'Open to print' }).click()
  const opened = () => app.electron.evaluate(() => globalThis.opened)
  await expect.poll(opened).toBeTruthy()
  expect((await readPdf(readFileSync(await opened()))).text).toContain('Hull 490/600')

  const nowhere = join(app.folder, 'gone', 'cards.pdf')
  await app.answerSave(nowhere)
  await page.getByRole('button', { name: 'Save PDF…' }).click()
  await expect(page.getByText('could not be written')).toBeVisible()
  expect(existsSync(nowhere)).toBe(false)
})

test("a ship's own Print button chooses her, and the preview follows the campaign", async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(page.getByRole('link', { name: 'Patient Margaret', exact: true })).toBeVisible()
  await app.call('send', {
    command: { type: 'ship.note', ship: 'Patient Margaret', notes: 'Haunted by a 🐙' },
    asking: { rolls: false, choices: false },
  })
  await page.reload()
  await page.getByRole('link', { name: 'Patient Margaret', exact: true }).click()
  await page.getByRole('main').getByRole('link', { name: 'Print' }).click()
  await expect(page.getByText('1 card on 1 page')).toBeVisible()
  await expect(page.getByText('No font has 🐙 (U+1F419)')).toBeVisible()
  await app.menu('undo')
  await expect(page.getByText('No font has')).toHaveCount(0)
})
