import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { savedForm } from '@shared/records/campaign'
import { Game } from '../unit/support/table'
import { expect, test } from './app'
import { gmAt } from './gm'

test('a GM changes a deck plan, exports it, and puts a picture in its place', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  const { campaign } = new Game().run('ship.add', { name: 'Gull', design: 'Warship' })
  const file = join(app.documents, 'Decks.harbor')
  writeFileSync(file, JSON.stringify(savedForm(campaign)))
  await app.answerOpen(file)
  await app.menu('open')
  await page.getByRole('heading', { name: 'Harbour', level: 1 }).waitFor()
  await gm.find('Gull deck plan')
  const main = page.getByRole('region', { name: 'Main deck', exact: true })

  // The foremast stands in the middle of this room.
  await main.getByRole('button', { name: 'Sail locker' }).click({ position: { x: 15, y: 15 } })
  await gm.type('Room name', 'Shrine')
  await gm.type('Secret note, for the GM only', 'The idol is a mimic.')
  await main.getByRole('button', { name: 'Capstan', exact: true }).click()
  await expect(main).toContainText('Shrine, secret note: The idol is a mimic.')

  const capstan = main.getByRole('button', { name: 'Capstan', exact: true })
  await capstan.dragTo(main.getByRole('button', { name: 'Mainmast' }))
  await expect(page.getByText('Capstan does not fit there.')).toBeVisible()
  await page.getByRole('button', { name: 'Ballista 1' }).click()
  await gm.choose('Deck', 'Main deck')
  await gm.type('Square from the stern', '10')
  await gm.type('Square from the port side', '1')
  await gm.press('Move Ballista 1')
  const ballista = main.getByRole('button', { name: 'Ballista 1', exact: true })
  await ballista.press('ArrowRight')
  await expect(ballista).toHaveAttribute('x', '10')
  const { x, y, width } = await ballista.boundingBox()
  await ballista.hover()
  await page.mouse.down()
  await page.mouse.move(x + 2.5 * width, y + width / 2)
  await page.mouse.up()
  await expect(ballista).toHaveAttribute('x', '12')

  await app.answerOpen(app.documents)
  await gm.press('Export…')
  await gm.confirm('Choose a folder…')
  expect(readdirSync(app.documents).filter((name) => name.includes('[20x4]'))).toHaveLength(8)
  const path = join(app.documents, 'Gull - Main deck [20x4]')
  const [png, vtt] = [readFileSync(`${path}.png`), readFileSync(`${path}.dd2vtt`, 'utf8')]
  expect(JSON.parse(vtt).image).toBe(png.toString('base64'))
  expect(vtt).not.toContain('mimic')
  const picture = await app.inMain(({ nativeImage }, file) => {
    const image = nativeImage.createFromPath(file)
    const alphaAt = (x, y) => image.toBitmap()[(y * 2800 + x) * 4 + 3]
    return { ...image.getSize(), outside: alphaAt(2790, 5), inside: alphaAt(1400, 280) }
  }, `${path}.png`)
  expect(picture).toEqual({ width: 2800, height: 560, outside: 0, inside: 255 })

  await app.answerOpen(`${path}.png`)
  await gm.press('Use your own picture…', main)
  await gm.press('Add picture…')
  await gm.type('Squares across', '30')
  await gm.confirm('Use this picture')
  await expect(main.locator('svg image')).toHaveAttribute('height', '6')
  await app.answerOpen(app.documents)
  await gm.press('Export…')
  await gm.confirm('Choose a folder…')
  expect(readdirSync(app.documents)).toContain('Gull - Main deck [30x6].png')
  await gm.follow('Print decks')
  await expect(page.getByText(/^9 pages/)).toBeVisible()
})
