import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { decide } from '@shared/campaign/decide'
import { ventureFor } from '@shared/campaign/forecast/choice'
import { forecaster } from '@shared/campaign/forecast/forecast'
import { checkChange } from '@shared/campaign/integrity'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { applyChange } from '@shared/records/change'
import { expect, test } from '../e2e/app'
import { gmAt } from '../e2e/gm'
import { median, printRatios, SEED } from './figures'

const VOYAGE = 'Through the Teeth'
const A_DAY = { type: 'voyage.sail', voyage: VOYAGE }

function microseconds(work) {
  const start = performance.now()
  const days = work()
  return ((performance.now() - start) * 1000) / days
}

/** The sample's voyage a day at a time, each decided, checked and applied as the window's are, but never saved. */
function sailByCommands(campaign) {
  const copy = {
    ...campaign,
    ledger: [...campaign.ledger],
    log: [...campaign.log],
    balances: new Map(campaign.balances),
  }
  for (let days = 0; ; days++) {
    const decision = decide(copy, A_DAY)
    if (decision.kind === 'refusal' || days === 60) return days
    checkChange(decision.state, decision.change)
    applyChange(copy, decision.change, decision.state)
  }
}

test('a forecast day against a day by command, and memory', () => {
  test.slow()
  const campaigns = Array.from({ length: 12 }, (_, place) => sampleCampaign('bench', SEED + place))
  const { forecast, sail } = forecaster(ventureFor(campaigns[0], { voyage: VOYAGE }), SEED)
  function sailByForecast() {
    const before = forecast.daysSailed
    sail(500)
    return forecast.daysSailed - before
  }
  // Turn and turn about, so that both meet the same load; the first third only warms up.
  const rounds = [...campaigns, ...campaigns, ...campaigns]
    .map((campaign) => [microseconds(sailByForecast), microseconds(() => sailByCommands(campaign))])
    .slice(campaigns.length)
  const [byForecast, byCommand] = [0, 1].map((way) => ({ 'a day': median(rounds.map((round) => round[way])) }))
  printRatios('µs', ['forecast', byForecast], ['command', byCommand])

  setFlagsFromString('--expose-gc')
  const heap = () => (runInNewContext('gc')(), process.memoryUsage().heapUsed / 1e6)
  const [few, before] = [forecast.voyages, heap()]
  sail(4 * few)
  printRatios('MB', [`${few} voyages`, { heap: before }], [`${forecast.voyages} voyages`, { heap: heap() }])
})

test('an edit with a map against one on a plain sea', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gmAt(page).go('Voyages')
  const chart = page.getByRole('group', { name: /^The chart/ })
  const edits = () =>
    page.evaluate(async () => {
      const times = []
      for (let x = 0; x < 60; x++) {
        const start = performance.now()
        const command = { type: 'port.pin', port: 'Saltwick', at: { x: 200 + x, y: 560 } }
        await window['harbormaster'].send({ command, asking: { rolls: false, choices: false } })
        times.push(performance.now() - start)
      }
      return times
    })
  await edits()
  const plain = median(await edits())
  await page.reload()
  await gmAt(page).go('Voyages')

  // Noise does not compress, so this is as heavy as a map can be.
  await chart.evaluate(async (chart) => {
    const canvas = new OffscreenCanvas(4096, 2730)
    const noise = new ImageData(canvas.width, canvas.height)
    noise.data.forEach((_, place) => (noise.data[place] = place % 4 === 3 ? 255 : Math.random() * 256))
    canvas.getContext('2d').putImageData(noise, 0, 0)
    const dataTransfer = new DataTransfer()
    const type = 'image/jpeg'
    dataTransfer.items.add(new File([await canvas.convertToBlob({ type, quality: 0.8 })], 'map.jpg', { type }))
    chart.dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }))
  })
  await expect(chart.locator('img')).toBeVisible({ timeout: 60_000 })
  await edits()
  printRatios('ms', ['plain sea', { 'moving a pin': plain }], ['with a map', { 'moving a pin': median(await edits()) }])
})
