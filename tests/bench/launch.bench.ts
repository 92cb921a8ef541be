import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { _electron, chromium } from '@playwright/test'
import { expect, test } from '../e2e/app'
import { inMain } from '../e2e/in-main'
import { USUAL, writeCampaign } from './campaigns'
import { median, printRatios, SEED } from './figures'

const RUNS = 7

/** From starting the process to the paint that holds the screen's heading. Nothing is attached until afterwards. */
async function timeLaunch(args, heading) {
  const start = Date.now()
  const child = spawn(process.env.ELECTRON_EXEC_PATH, ['--remote-debugging-port=0', ...args])
  const address = await new Promise<string>((found) =>
    child.stderr.on('data', (text) => /ws:\S+/.test(text) && found(/ws:\S+/.exec(text)[0])),
  )
  await pause(2500)
  const browser = await chromium.connectOverCDP(address)
  const [page] = browser.contexts()[0].pages()
  await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible()
  const painted = await page.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
  )
  await browser.close()
  child.kill()
  await once(child, 'exit')
  return painted - start
}

/** The working sets of all its processes, once it has settled. */
async function weigh(args) {
  const electron = await _electron.launch({ executablePath: process.env.ELECTRON_EXEC_PATH, args })
  await (await electron.firstWindow()).getByRole('heading').first().waitFor()
  await pause(1000)
  const metrics = await inMain(electron, ({ app }) => app.getAppMetrics())
  await electron.close()
  return metrics.reduce((all, { memory }) => all + memory.workingSetSize / 1024, 0)
}

test('launching to the Harbour of a usual campaign, against an empty window', async ({ app }) => {
  await app.quit()
  const ours = app.arguments(writeCampaign(join(app.folder, 'usual.harbor'), USUAL, SEED))
  const empty = [...ours.slice(0, -2), resolve('tests/bench/empty-window')]
  const times = { empty: [], ours: [] }
  for (let run = 0; run < RUNS; run++) {
    times.empty.push(await timeLaunch(empty, 'Empty'))
    times.ours.push(await timeLaunch(ours, 'Harbour'))
  }
  printRatios('ms', ['empty', { launch: median(times.empty) }], ['Harbormaster', { launch: median(times.ours) }])
  printRatios('MB', ['empty', { memory: await weigh(empty) }], ['Harbormaster', { memory: await weigh(ours) }])
})
