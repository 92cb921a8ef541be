import { join } from 'node:path'
import { expect, test } from '../e2e/app'
import { LARGE, writeCampaign } from './campaigns'
import { median, printRatios, SEED } from './figures'
import { timeToPaint } from './in-window'

test('opening a large campaign, against reading and parsing its file', async ({ app }) => {
  const path = writeCampaign(join(app.folder, 'large.harbor'), LARGE, SEED)
  await app.answerOpen(path)
  await app.page.getByRole('heading', { name: 'Harbormaster' }).waitFor()

  const [floor, opening] = [[], []]
  for (let run = 0; run < 9; run++) {
    floor.push(
      await app.inMain((_electron, path) => {
        const start = performance.now()
        JSON.parse(process.getBuiltinModule('fs').readFileSync(path, 'utf8'))
        return performance.now() - start
      }, path),
    )
    opening.push(await app.page.evaluate(timeToPaint, { selector: '.way:nth-child(2)', shows: 'h1' }))
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Harbour')
    await app.menu('close')
    await app.page.getByRole('heading', { name: 'Harbormaster' }).waitFor()
  }
  printRatios('ms', ['read and parse', { open: median(floor) }], ['Harbormaster', { open: median(opening) }])
})

test('an edit with a large picture in the campaign, against one without', async ({ app }) => {
  await app.call('trySample')
  const [without, withOne] = await app.page.evaluate(async () => {
    const bridge = window['harbormaster']
    const send = (command) => bridge.send({ command, asking: { rolls: false, choices: false } })
    const canvas = new OffscreenCanvas(2000, 2000)
    const noise = new ImageData(2000, 2000)
    noise.data.set(noise.data.map(() => Math.random() * 256))
    canvas.getContext('2d').putImageData(noise, 0, 0)
    const { value: picture } = await bridge.addPicture(
      new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()),
    )
    const times = [[], []]
    for (let run = 0; run < 6; run++) {
      const { ok } = await send({ type: 'ship.picture', ship: 'Kittiwake', picture: run % 2 ? picture : null })
      if (!ok || !picture) throw new Error('the picture was refused')
      // Long enough for the file to be rewritten with it, or without.
      await new Promise((resolve) => setTimeout(resolve, 4000))
      for (let edit = 0; edit < 100; edit++) {
        const start = performance.now()
        await send({ type: 'ledger.add', to: 'Kittiwake', amount: '1 cp' })
        times[run % 2].push(performance.now() - start)
      }
    }
    return times
  })
  printRatios('ms', ['without', { edit: median(without) }], ['with', { edit: median(withOne) }])
})
