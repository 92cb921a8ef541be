import { expect, test } from './app'

test('a picture is held by its hash and served to the page, and other bytes are refused', async ({ app }) => {
  await app.call('trySample')
  const shown = await app.page.evaluate(async () => {
    const canvas = new OffscreenCanvas(30, 20)
    canvas.getContext('2d').fillRect(0, 0, 9, 9)
    const bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
    const { value } = await window['harbormaster'].addPicture(bytes)
    const image = Object.assign(new Image(), { src: `harbormaster://app/pictures/${value.sha256}` })
    await image.decode()
    const refused = await window['harbormaster'].addPicture(new TextEncoder().encode('<svg/>'))
    return [value.width, value.height, image.naturalWidth, refused.message]
  })
  expect(shown).toEqual([30, 20, 30, expect.stringContaining('JPEG or PNG')])
})
