import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { campaignText } from '@main/files/format'
import { drawDeck } from '@shared/papers/decks/draw-deck'
import { DECK_INKS } from '@shared/papers/decks/inks'
import { baselineOf } from '@shared/papers/decks/labels'
import { tilesOf } from '@shared/papers/decks/tiles'
import { deckOutline } from '@shared/ships/decks/outline'
import { derivePlan, planOf } from '@shared/ships/decks/plan'
import { expect, test } from '../e2e/app'
import { Game } from '../unit/support/table'
import { median, printRatios, quantile, SEED } from './figures'

const FRAME_MS = 1000 / 60
const [WARM_UPS, ROUNDS] = [8, 21]

const game = new Game(SEED).run('ships.roll', { kind: 'navy', count: 50 })
const ships = Object.values(game.state.ships)

test('deriving and drawing a plan, against a frame', () => {
  const times = ships.map((ship) => {
    const start = performance.now()
    const plan = derivePlan(deckOutline(ship))
    const derived = performance.now()
    for (const deck of plan.decks) drawDeck(deck)
    return { derived: derived - start, drawn: performance.now() - start }
  })
  const [derived, drawn] = [times.map((one) => one.derived), times.map((one) => one.drawn)]
  const ours = {
    'derived, median': median(derived),
    'derived, 95th': quantile(derived, 0.95),
    'and drawn, median': median(drawn),
  }
  printRatios('ms', ['ours', ours], ['a frame', Object.fromEntries(Object.keys(ours).map((job) => [job, FRAME_MS]))])
})

/** The window's SVG of each deck, a sheet for each part. It has no counters, which ours also prints. */
function sheetsOf(ship) {
  const paint = (ink) => (ink ? DECK_INKS[ink][0] : 'none')
  return planOf(ship)
    .decks.flatMap(tilesOf)
    .map(({ deck, x, y, width, height }) => {
      const { labels, ...layers } = drawDeck(deck)
      const paths = Object.values(layers)
        .flat()
        .map(
          ({ d, fill, stroke, width }) =>
            `<path d="${d}" fill="${paint(fill)}" stroke="${paint(stroke)}" stroke-width="${width ?? 0}"/>`,
        )
      const texts = labels.flatMap((one) =>
        one.lines.map(
          (line, row) =>
            `<text x="${one.x}" y="${baselineOf(one, row)}" font-size="${one.size}" text-anchor="middle">${line}</text>`,
        ),
      )
      const box = [x, y, width, height].map((squares) => squares * 100).join(' ')
      return `<svg style="display:block;break-inside:avoid" width="${width}in" height="${height}in" viewBox="${box}">${paths.join('')}${texts.join('')}</svg>`
    })
    .join('')
}

test('deck plans, against the same SVG through printToPDF', async ({ app }) => {
  const path = join(app.documents, 'Navy.harbor')
  writeFileSync(path, campaignText(game.campaign))
  await app.quit()
  await app.launch(path)
  await app.page.getByRole('link', { name: 'Log', exact: true }).click()
  await app.inMain(async ({ BrowserWindow }) => {
    globalThis.rival = new BrowserWindow({ show: false, webPreferences: { backgroundThrottling: false } })
    await globalThis.rival.loadURL(
      'data:text/html,<!doctype html><style>@page{size:11in 8.5in;margin:.5in}body{margin:0}</style>',
    )
  })

  const rounds = []
  for (const ship of ships.slice(0, WARM_UPS + ROUNDS)) {
    const ours = await app.page.evaluate(async (id) => {
      const start = performance.now()
      const { value } = await window['harbormaster'].previewPdf({ layout: 'deck', ships: [id] })
      return { ms: performance.now() - start, pages: value.pages.length }
    }, ship.id)
    expect(ours.pages).toBeGreaterThan(4)
    const chromium = await app.inMain(async (_, html) => {
      const page = globalThis.rival.webContents
      await page.executeJavaScript(`document.body.innerHTML = ${JSON.stringify(html)}; document.body.offsetHeight`)
      const start = performance.now()
      await page.printToPDF({ preferCSSPageSize: true, printBackground: true })
      return performance.now() - start
    }, sheetsOf(ship))
    rounds.push({ ours: ours.ms, chromium })
  }
  const middle = (side) => ({ "a ship's decks": median(rounds.slice(WARM_UPS).map((one) => one[side])) })
  printRatios('ms', ['ours', middle('ours')], ['Chromium', middle('chromium')])
})
