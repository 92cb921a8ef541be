import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { expect, test } from './app'

/** A picture file that the browser has made, painted all over or only on its left. */
async function painted(app, name, width, height, { isSeeThrough = false } = {}) {
  const url = await app.page.evaluate(
    ({ type, width, height, isSeeThrough }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height })
      canvas.getContext('2d').fillRect(0, 0, isSeeThrough ? width / 2 : width, height)
      return canvas.toDataURL(type)
    },
    { type: `image/${name.split('.')[1]}`, width, height, isSeeThrough },
  )
  const [path, bytes] = [join(app.folder, name), Buffer.from(url.split(',')[1], 'base64')]
  writeFileSync(path, bytes)
  return { path, bytes }
}

/** A camera's note that the picture lies on its side. */
const TURNED = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex')

async function pictureField({ page }) {
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page
    .getByRole('link', { name: /Kittiwake/ })
    .first()
    .click()
  await page.getByRole('link', { name: 'Stat block' }).click()
  const field = page.getByRole('group', { name: 'Picture', exact: true })
  await field.scrollIntoViewIfNeeded()
  return field
}

test('a chosen or dropped picture is scaled, set upright, re-encoded, and there after a kill', async ({ app }) => {
  const field = await pictureField(app)
  const shown = () =>
    field.locator('img').evaluate(async (image: HTMLImageElement) => {
      const response = await fetch(image.src)
      return [image.naturalWidth, image.naturalHeight, response.headers.get('Content-Type')]
    })
  await app.answerOpen((await painted(app, 'wide.webp', 3000, 1500)).path)
  await field.getByRole('button', { name: 'Add picture' }).click()
  await expect.poll(shown).toEqual([1200, 600, 'image/jpeg'])

  const photo = await painted(app, 'photo.jpeg', 2400, 1200)
  writeFileSync(photo.path, Buffer.concat([photo.bytes.subarray(0, 2), TURNED, photo.bytes.subarray(2)]))
  await app.drop(photo.path, field)
  await expect.poll(shown).toEqual([600, 1200, 'image/jpeg'])

  await app.drop((await painted(app, 'token.png', 80, 40, { isSeeThrough: true })).path, field)
  await expect.poll(shown).toEqual([80, 40, 'image/png'])

  const url = await field.locator('img').getAttribute('src')
  const { path } = (await app.call('currentCampaign')).value
  await app.kill()
  const page = await app.launch(path)
  await expect(page).toHaveTitle(/Saltwick/)
  expect(await page.evaluate(async (url) => (await fetch(url)).status, url)).toBe(200)
})

test('what is too large, or no picture, is refused by name', async ({ app }) => {
  const field = await pictureField(app)
  const { path, bytes } = await painted(app, 'map.png', 10, 10)
  const refusedWith = async (message) => {
    await app.drop(path, field)
    await expect(field.getByRole('alert')).toContainText(message)
  }
  truncateSync(path, 20_000_001)
  await refusedWith('map.png is larger than the limit of 20 MB')
  writeFileSync(path, 'Here be dragons')
  await refusedWith('map.png is not a picture')
  for (const at of [16, 20]) bytes.writeUInt32BE(16_000, at)
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29)
  writeFileSync(path, bytes)
  await refusedWith('limit of 250 megapixels')
  const sent = await app.page.evaluate(() => window['harbormaster'].addPicture(new TextEncoder().encode('<svg/>')))
  expect(sent.message).toContain('JPEG or PNG')
})
