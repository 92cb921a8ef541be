import { writeFileSync } from 'node:fs'
import { expect, test } from '../e2e/app'

test('the Print screen, and a card from its preview', async ({ app }) => {
  const { page } = app
  await app.resize(1280, 860)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('link', { name: 'Print', exact: true }).click()
  await page.getByRole('checkbox', { name: "Players' copy" }).check()
  const sheet = page.getByRole('img', { name: 'Page 1' })
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  await expect(sheet).toHaveAttribute('aria-busy', 'false')
  await page.screenshot({ path: 'docs/images/print.png' })

  const png = await sheet.evaluate((whole: HTMLCanvasElement) => {
    // The left half, short of the line to cut along.
    const card = Object.assign(document.createElement('canvas'), { width: whole.width / 2 - 2, height: whole.height })
    card.getContext('2d').drawImage(whole, 0, 0)
    return card.toDataURL().split(',')[1]
  })
  writeFileSync('docs/images/card.png', Buffer.from(png, 'base64'))
})
