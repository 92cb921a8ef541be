import { readFileSync, writeFileSync } from 'node:fs'
import { loadavg } from 'node:os'
import { join } from 'node:path'
import { campaignText } from '@main/files/format'
import { statBlock } from '@shared/papers/stat-block/stat-block'
import { expect, test } from '../e2e/app'
import { readPdf } from '../unit/support/pdf'
import { armada } from './armada'
import { median } from './figures'
import { htmlCards, STYLE } from './html-cards'

const SHIPS = 2000
const WARM_UPS = 5
const ROUNDS = { 1: 31, 12: 21, 200: 7 }

const { campaign, ships } = armada(SHIPS)

async function open(app, opened = campaign) {
  const path = join(app.documents, 'Armada.harbor')
  writeFileSync(path, campaignText(opened))
  await app.quit()
  await app.launch(path)
  await app.page.getByRole('link', { name: 'Log', exact: true }).click()
}

/** From the window's request to the bytes in its hands: stat blocks, fitting, the worker and both crossings. */
function ours(app, chosen) {
  return app.page.evaluate(
    async (ships) => {
      const start = performance.now()
      const { value } = await window['harbormaster'].previewPdf({ ships })
      return { ms: performance.now() - start, bytes: value.pdf.length, pdf: ships.length === 12 ? [...value.pdf] : [] }
    },
    chosen.map(({ id }) => id),
  )
}

/** Only `printToPDF` is timed: the HTML is made, loaded and laid out beforehand, in a window that stays open. */
function chromiums(app, chosen) {
  return app.inMain(
    async (_, [html, isKept]) => {
      const page = globalThis.rival.webContents
      await page.executeJavaScript(
        `document.body.innerHTML = ${JSON.stringify(html)}; document.body.offsetHeight; document.fonts.ready.then(() => {})`,
      )
      const start = performance.now()
      const pdf = await page.printToPDF({ preferCSSPageSize: true, printBackground: true })
      return { ms: performance.now() - start, bytes: pdf.length, pdf: isKept ? [...pdf] : [] }
    },
    [htmlCards(chosen.map((ship) => statBlock(campaign.state, ship))), chosen.length === 12],
  )
}

test('cards, against the same cards through printToPDF', async ({ app }) => {
  await open(app)
  await app.inMain(async ({ BrowserWindow }, style) => {
    globalThis.rival = new BrowserWindow({ show: false, webPreferences: { backgroundThrottling: false } })
    await globalThis.rival.loadURL('data:text/html,<!doctype html>')
    await globalThis.rival.webContents.executeJavaScript(
      `document.head.innerHTML = ${JSON.stringify(`<style>${style}</style>`)}; 0`,
    )
  }, STYLE)

  // No ship is printed twice, so neither side can answer from memory.
  const unprinted = [...ships]
  const round = async (count) => {
    const chosen = unprinted.splice(0, count)
    expect(chosen).toHaveLength(count)
    return { chosen, ours: await ours(app, chosen), chromium: await chromiums(app, chosen) }
  }
  for (let warm = 0; warm < WARM_UPS; warm++) await round(12)

  const table = {}
  for (const [count, times] of Object.entries(ROUNDS)) {
    const rounds = []
    for (let time = 0; time < times; time++) rounds.push(await round(Number(count)))
    const middle = (side, field) => median(rounds.map((one) => one[side][field]))
    table[`${count} ships`] = {
      'ours, ms': +middle('ours', 'ms').toFixed(1),
      'Chromium, ms': +middle('chromium', 'ms').toFixed(1),
      'times as fast': +(middle('chromium', 'ms') / middle('ours', 'ms')).toFixed(1),
      'ours, kB': Math.round(middle('ours', 'bytes') / 1000),
      'Chromium, kB': Math.round(middle('chromium', 'bytes') / 1000),
      load: +loadavg()[0].toFixed(1),
    }
    if (count !== '12') continue
    for (const side of ['ours', 'chromium']) {
      const pdf = Buffer.from(rounds[0][side].pdf)
      writeFileSync(test.info().outputPath(`${side}.pdf`), pdf)
      const text = (await readPdf(pdf)).text.replaceAll(' ', '')
      for (const ship of rounds[0].chosen)
        for (const part of statBlock(campaign.state, ship).parts) expect(text).toContain(`${part.hp}/${part.maxHp}`)
    }
  }
  console.table(table)
})

for (const [count, copies] of [
  [200, 10],
  [SHIPS, 1],
])
  test(`${count * copies} from the Print screen, in a campaign of ${count} ships`, async ({ app }) => {
    await open(app, count === SHIPS ? campaign : armada(count).campaign)
    const { page } = app
    // Opening a campaign takes a backup, which has memory of its own.
    await page.waitForTimeout(10_000)
    const opened = await app.inMain(() => {
      setInterval(() => (globalThis.peak = Math.max(globalThis.peak ?? 0, process.memoryUsage.rss())), 20)
      return process.memoryUsage.rss()
    })
    await page.getByRole('link', { name: 'Print', exact: true }).click()
    await page.getByRole('button', { name: 'Options' }).click()
    await page.getByLabel('Copies').fill(String(copies))
    await expect(page.getByText(/^2,\d+ cards/)).toBeVisible({ timeout: 120_000 })
    await expect(page.getByRole('img', { name: 'Page 1', exact: true })).toHaveAttribute('aria-busy', 'false', {
      timeout: 120_000,
    })

    await app.inMain(() => {
      let last = performance.now()
      globalThis.longest = 0
      setInterval(() => {
        globalThis.longest = Math.max(globalThis.longest, performance.now() - last)
        last = performance.now()
      }, 4)
    })
    await page.evaluate(() => {
      let last = performance.now()
      window['longest'] = 0
      requestAnimationFrame(function frame(now) {
        window['longest'] = Math.max(window['longest'], now - last)
        last = now
        requestAnimationFrame(frame)
      })
    })
    const path = join(app.documents, 'All.pdf')
    await app.answerSave(path)
    const start = performance.now()
    await page.getByRole('button', { name: 'Save PDF…' }).click()
    await expect(page.getByText(`Saved ${path}`)).toBeVisible({ timeout: 120_000 })
    console.table({
      'saved in, ms': Math.round(performance.now() - start),
      'file, kB': Math.round(readFileSync(path).length / 1000),
      'longest frame, ms': Math.round(await page.evaluate(() => window['longest'])),
      'longest pause of the main process, ms': Math.round(await app.inMain(() => globalThis.longest)),
      'main process before printing, MB': Math.round(opened / 1e6),
      'main process and worker at their peak, MB': Math.round((await app.inMain(() => globalThis.peak)) / 1e6),
      load: +loadavg()[0].toFixed(1),
    })
  })
