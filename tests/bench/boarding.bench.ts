import { test } from '../e2e/app'
import { boardingCommands, openBoarding } from '../e2e/boarding-party'
import { startCampaign } from '../e2e/gm'
import { median, printRatios, quantile } from './figures'

const FRAMES = 180

/** Runs in the page: the gaps between frames, with the pointer moved once in each if `from` is given. */
async function timeFrames({ frames, from }) {
  const board = document.querySelector('.board')
  const gaps = []
  let last = await new Promise<number>(requestAnimationFrame)
  for (let frame = 0; frame < frames; frame++) {
    const at = from && { clientX: from.x + 120 * Math.sin(frame / 15), clientY: from.y + 40 * Math.sin(frame / 7) }
    if (at) board.dispatchEvent(new PointerEvent('pointermove', at))
    const now = await new Promise<number>(requestAnimationFrame)
    gaps.push(now - last)
    last = now
  }
  return gaps
}

test('frames while a counter is dragged among 60, against a still window', async ({ app }) => {
  const gm = await startCampaign(app, 'Crowded decks')
  const counter = await openBoarding(app, gm, boardingCommands(53, 'Galleon'))
  const { page } = app
  await counter('Ada').hover()
  const still = await page.evaluate(timeFrames, { frames: FRAMES, from: null })
  await page.mouse.down()
  const dragging = await page.evaluate(timeFrames, { frames: FRAMES, from: await counter('Ada').boundingBox() })
  await page.mouse.up()

  const figures = (gaps) => ({ 'median frame': median(gaps), 'longest frame': quantile(gaps, 1) })
  const dropped = (gaps) => gaps.filter((gap) => gap > 1.5 * median(still)).length
  printRatios('ms', ['still', figures(still)], ['dragging', figures(dragging)])
  console.log(`Frames dropped of ${FRAMES}: ${dropped(still)} when still, and ${dropped(dragging)} when dragging.`)
})
