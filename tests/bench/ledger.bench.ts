import { join } from 'node:path'
import { expect, test } from '../e2e/app'
import { gmAt } from '../e2e/gm'
import { LARGE, USUAL, writeCampaign } from './campaigns'

const BOOKINGS = 41

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1]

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

/** Runs in the page: the work of showing each new screenful, a page at a time or at leaps through the whole ledger. */
async function timeScrolling(leaps) {
  const scroller = document.querySelector('[aria-label="Entries, newest first"]')
  const times = []
  for (let step = 1; step <= 101; step++) {
    await new Promise(requestAnimationFrame)
    const [before, start] = [scroller.querySelector('li'), performance.now()]
    scroller.scrollTop = leaps ? (((step * 37) % 102) / 102) * scroller.scrollHeight : step * 1000
    scroller.dispatchEvent(new Event('scroll'))
    while (scroller.querySelector('li') === before) await new Promise((next) => setTimeout(next))
    scroller.querySelector('li').getBoundingClientRect()
    times.push(performance.now() - start)
  }
  scroller.scrollTop = 0
  return times
}

async function measure(app, size) {
  await app.quit()
  const page = await app.launch(writeCampaign(join(app.folder, `${size.ships}.harbor`), size))
  const gm = gmAt(page)
  await gm.go('Ledger')
  await expect(page.getByText(`${size.entries.toLocaleString('en-US')} entries`)).toBeVisible()
  async function book(date) {
    const times = []
    await gm.type('Date', date)
    for (let booking = 0; booking < BOOKINGS; booking++) {
      await gm.type('Amount', `${booking + 1} gp`)
      await expect(page.getByRole('button', { name: 'Book', exact: true })).toBeEnabled()
      times.push(await page.evaluate(timeBooking))
    }
    return median(times)
  }
  return {
    'book an entry': await book(''),
    'book a back-dated one': await book('1400 days ago'),
    'scroll a page': median(await page.evaluate(timeScrolling, false)),
    'leap with the scroll bar': median(await page.evaluate(timeScrolling, true)),
  }
}

test('booking and scrolling, in a usual campaign and in one ten times the size', async ({ app }) => {
  const [usual, large] = [await measure(app, USUAL), await measure(app, LARGE)]
  const row = (job) => ({
    'usual, ms': +usual[job].toFixed(1),
    'large, ms': +large[job].toFixed(1),
    ratio: +(large[job] / usual[job]).toFixed(2),
  })
  console.table(Object.fromEntries(Object.keys(usual).map((job) => [job, row(job)])))
})
