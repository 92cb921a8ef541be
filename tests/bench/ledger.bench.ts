import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { App, expect, test } from '../e2e/app'
import { gmAt } from '../e2e/gm'
import { LARGE, USUAL, writeCampaign } from './campaigns'
import { median } from './figures'

const TURNS = 61

/** Runs in the page: from pressing Book until the entry is journalled and the table shows it. */
function timeBooking() {
  const entries = document.querySelector('[aria-label=Entries]')
  const count = () => entries.querySelector('.foot').textContent
  const [before, start] = [count(), performance.now()]
  entries.querySelector('form').requestSubmit()
  return new Promise<number>((done) => {
    const watcher = new MutationObserver(() => {
      if (count() === before) return
      watcher.disconnect()
      entries.getBoundingClientRect()
      done(performance.now() - start)
    })
    watcher.observe(entries, { subtree: true, childList: true, characterData: true })
  })
}

/** Runs in the page: the work of showing a new screenful, a page on or at a leap through the whole ledger. */
async function timeScrolling({ step, leaps }) {
  const scroller = document.querySelector('[aria-label="Entries, newest first"]')
  await new Promise(requestAnimationFrame)
  const [before, start] = [scroller.querySelector('li'), performance.now()]
  scroller.scrollTop = leaps ? (((step * 37) % 102) / 102) * scroller.scrollHeight : step * 1000
  scroller.dispatchEvent(new Event('scroll'))
  await Promise.resolve()
  while (scroller.querySelector('li') === before) await new Promise((next) => setTimeout(next))
  scroller.querySelector('li').getBoundingClientRect()
  return performance.now() - start
}

async function openLedger(app, size) {
  await app.page.getByRole('button', { name: 'Try the sample' }).waitFor()
  await app.answerOpen(writeCampaign(join(app.folder, 'bench.harbor'), size))
  await app.menu('open')
  await gmAt(app.page).go('Ledger')
  await expect(app.page.getByText(`${size.entries.toLocaleString('en-US')} entries`)).toBeVisible()
  return app.page
}

async function book(page, date, step) {
  await gmAt(page).type('Date', date)
  await gmAt(page).type('Amount', `${step} gp`)
  return page.evaluate(timeBooking)
}

const JOBS = {
  'book an entry': (page, step) => book(page, '', step),
  'book a back-dated one': (page, step) => book(page, '1400 days ago', step),
  'scroll a page': (page, step) => page.evaluate(timeScrolling, { step, leaps: false }),
  'leap with the scroll bar': (page, step) => page.evaluate(timeScrolling, { step, leaps: true }),
}

test('booking and scrolling, in a usual campaign and in one ten times the size', async ({ app }) => {
  const other = new App()
  await other.launch()
  const pages = [await openLedger(app, USUAL), await openLedger(other, LARGE)]
  const table = {}
  for (const [name, job] of Object.entries(JOBS)) {
    // Two windows take turns, so that whatever else the machine is doing weighs on both alike.
    const times = pages.map(() => [])
    for (let step = 1; step <= TURNS; step++)
      for (const [place, page] of pages.entries()) times[place].push(await job(page, step))
    const [usual, large] = times.map(median)
    table[name] = { 'usual, ms': +usual.toFixed(1), 'large, ms': +large.toFixed(1), ratio: +(large / usual).toFixed(2) }
  }
  await other.quit()
  rmSync(other.folder, { recursive: true, force: true })
  console.table(table)
})
