import { writeFileSync } from 'node:fs'
import { expect, test } from './shoot'

const RANSOM = "The Gull's Ransom"

/** For the manual: the layout, the ships to tick (else all), the page, and the share of its width and height to keep. */
const PICTURES: Record<string, { label: string; ship?: string; keep?: number[]; number?: number }> = {
  card: { label: 'Ship cards', ship: RANSOM, keep: [0.497, 1] },
  poker: { label: 'Poker cards', ship: 'The Red Corsairs', keep: [1, 0.36] },
  'poker-backs': { label: 'Poker cards', ship: 'The Red Corsairs', keep: [1, 0.36], number: 2 },
  sheet: { label: 'Ship sheet', ship: RANSOM },
  'stat-block': { label: 'Stat blocks' },
  officers: { label: 'Officer cards', ship: RANSOM, keep: [1, 0.3425] },
  roster: { label: 'Fleet roster', keep: [1, 0.56] },
  'prep-pack': { label: 'Prep pack', keep: [1, 0.5] },
  deed: { label: 'Deed of ownership', ship: RANSOM },
  bill: { label: "Shipwright's bill", keep: [1, 0.45] },
  statement: { label: "Owner's statement", keep: [1, 0.66] },
  ledger: { label: 'Ledger', keep: [1, 0.5] },
}

test('the Print screen, and each layout from its preview', async ({ app, shoot }) => {
  const { page } = app
  const settled = () => expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  await app.resize(1280, 860)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await page.getByRole('img', { name: 'Page 1' }).waitFor()
  await settled()
  await shoot('print')
  await app.resize(1900, 1100)

  for (const [name, picture] of Object.entries(PICTURES)) {
    const { label, ship, keep = [1, 1], number = 1 } = picture
    await page.getByRole('combobox', { name: 'Layout' }).selectOption({ label })
    const all = page.getByRole('checkbox', { name: 'All ships' })
    if (await all.isVisible()) await all.check()
    if (ship) {
      await all.uncheck()
      await page.getByRole('checkbox', { name: ship }).check()
    }
    await settled()
    if (number > 1) await page.getByRole('group', { name: 'Preview' }).press('End')
    const sheet = page.getByRole('img', { name: `Page ${number}` })
    await expect(sheet).toHaveAttribute('aria-busy', 'false')
    const webp = await sheet.evaluate((whole: HTMLCanvasElement, [wide, high]) => {
      const scale = wide < 1 ? 1 : 900 / whole.width
      const size = { width: whole.width * wide * scale, height: whole.height * high * scale }
      const pen = Object.assign(document.createElement('canvas'), size).getContext('2d')
      pen.imageSmoothingQuality = 'high'
      pen.drawImage(whole, 0, 0, whole.width * scale, whole.height * scale)
      return pen.canvas.toDataURL('image/webp', 0.7).split(',')[1]
    }, keep)
    writeFileSync(`docs/images/print-${name}.webp`, Buffer.from(webp, 'base64'))
  }
})
