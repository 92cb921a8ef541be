import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { readPdf } from '../unit/support/pdf'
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
  await expect(page.getByText('8 cards on 4 pages')).toBeVisible()
  await picture()
  await expect(page.getByRole('img', { name: 'Page 4' })).toHaveCount(0)
  await page.getByRole('group', { name: 'Preview' }).press('End')
  await expect(page.getByRole('img', { name: 'Page 4' })).toHaveAttribute('aria-busy', 'false')

  await page.getByRole('checkbox', { name: 'All ships' }).uncheck()
  await expect(page.getByText('No ships chosen')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Save PDF…' })).toBeDisabled()
  await page.getByRole('checkbox', { name: "The Gull's Ransom" }).check()
  await expect(page.getByText('1 card on 1 page')).toBeVisible()
  await redraws(() => page.getByRole('radio', { name: 'A4' }).check())

  await redraws(() => page.getByRole('button', { name: 'Zoom in' }).click())
  const zoomed = (await sheet.boundingBox()).width
  await redraws(() => page.getByRole('button', { name: 'Zoom out' }).click())
  expect(zoomed / (await sheet.boundingBox()).width).toBeCloseTo(2, 1)

  await app.answerSave()
  const own = await saved("The Gull's Ransom.pdf")
  expect(own.pages).toMatchObject([{ width: 841.89 }])
  expect(own.text).toContain('Hull 490/600')
  expect(own.text).not.toContain(SECRET)

  await redraws(() => page.getByRole('checkbox', { name: 'My secret notes' }).check())
  await page.getByRole('button', { name: 'Save PDF…' }).click()
  const savedText = async () => (await readPdf(readFileSync(join(app.documents, "The Gull's Ransom.pdf")))).text
  await expect.poll(savedText).toContain(SECRET)

  await redraws(() => page.getByRole('checkbox', { name: "Players' copy" }).check())
  expect((await saved("The Gull's Ransom (players).pdf")).text).not.toContain(SECRET)

  await app.inMain(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.opened = path), '')
  })
  await page.getByRole('button', { name: 'Open to print' }).click()
  const opened = () => app.inMain(() => globalThis.opened)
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

async function atPrintShop({ page }) {
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  return (label) => page.getByRole('combobox', { name: 'Layout' }).selectOption({ label })
}

test('a preset brings back a layout and its options, after a restart too', async ({ app }) => {
  const layOut = await atPrintShop(app)
  let { page } = app
  await layOut('Poker cards')
  await page.getByRole('button', { name: 'Options' }).click()
  await page.getByLabel('Back of the cards', { exact: true }).selectOption({ label: 'Fold-over' })
  await page.getByLabel('Copies').fill('2')
  const extent = '16 cards on 4 pages'
  await expect(page.getByText(extent)).toBeVisible()
  await page.getByRole('button', { name: 'Presets' }).click()
  await page.getByLabel('Save the current choices as').fill('Deck')
  await page.getByRole('button', { name: 'Save preset' }).click()
  await page.getByLabel('Back of the cards', { exact: true }).selectOption({ label: 'Two-sided, short edge' })
  await page.getByRole('checkbox', { name: 'Test page' }).check()
  await expect(page.getByText('2 pages', { exact: true })).toBeVisible()

  await app.quit()
  page = await app.launch(
    join(
      app.documents,
      readdirSync(app.documents, { recursive: true }).find((name) => String(name).endsWith('.harbor')) as string,
    ),
  )
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await page.getByRole('button', { name: 'Presets' }).click()
  await page.getByRole('button', { name: 'Use Deck' }).click()
  await expect(page.getByText(extent)).toBeVisible()
})

test("a ship's picture and her being revealed reach her card, which saves as a PNG", async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('link', { name: 'Red Harvest', exact: true }).click()
  await app.answerOpen(resolve('resources/icon.png'))
  await page.getByRole('button', { name: 'Add picture…' }).click()
  await expect(page.getByRole('button', { name: 'Change picture…' })).toBeVisible()
  await page.getByRole('checkbox', { name: 'Revealed to the players' }).check()
  await page.getByRole('main').getByRole('link', { name: 'Print' }).click()
  await page.getByRole('checkbox', { name: "Players' copy" }).check()
  await page.getByRole('combobox', { name: 'Layout' }).selectOption({ label: 'Poker cards' })

  const saved = async (button, name) => {
    await app.answerSave()
    await page.getByRole('button', { name: button }).last().click()
    await expect(page.getByText(`Saved ${join(app.documents, name)}`)).toBeVisible()
    return readFileSync(join(app.documents, name))
  }
  const pdf = await saved('Save PDF…', 'Red Harvest (players).pdf')
  expect((await readPdf(pdf)).text).toContain('380/500')
  expect(pdf.includes('/Subtype /Image')).toBe(true)
  await page.getByRole('button', { name: 'Save PNG…' }).click()
  const png = await saved('Save PNG…', 'Red Harvest (players).png')
  // 63 by 88 mm and a narrow surround, at 300 dots an inch.
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([761, 1056])
})

test('a statement is of the owner chosen', async ({ app }) => {
  const layOut = await atPrintShop(app)
  await layOut("Owner's statement")
  await app.page.getByRole('radio', { name: 'Brin' }).check()
  await app.answerSave()
  await app.page.getByRole('button', { name: 'Save PDF…' }).click()
  await expect(app.page.getByText('Brin, owner’s statement.pdf')).toBeVisible()
})

test('a long print shows its progress, and cancelled it writes nothing', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(page.getByRole('link', { name: 'Kittiwake', exact: true })).toBeVisible()
  await app.call('send', {
    command: { type: 'ships.roll', kind: 'navy', count: 50 },
    asking: { rolls: false, choices: false },
  })
  await page.reload()
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await page.getByRole('button', { name: 'Options' }).click()
  await page.getByLabel('Copies').fill('100')
  await expect(page.getByRole('progressbar', { name: 'Preview' })).toBeVisible()
  const path = join(app.documents, 'All.pdf')
  await app.answerSave(path)
  await page.getByRole('button', { name: 'Save PDF…' }).click()
  await expect(page.getByRole('progressbar', { name: 'Printing' })).toBeVisible()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('button', { name: 'Save PDF…' })).toBeEnabled()
  expect(existsSync(path)).toBe(false)
})
