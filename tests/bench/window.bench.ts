import { test } from '../e2e/app'
import { gmAt } from '../e2e/gm'
import { LARGE, USUAL } from './campaigns'
import { median, printRatios, quantile } from './figures'
import { open, timeToPaint } from './in-window'

const EDITS = 60

/** Runs in the page. */
async function longestFrame(ms) {
  let longest = 0
  for (let last = await new Promise<number>(requestAnimationFrame), end = last + ms; last < end;) {
    const now = await new Promise<number>(requestAnimationFrame)
    longest = Math.max(longest, now - last)
    last = now
  }
  return longest
}

async function timeEdits(page, time) {
  const gm = gmAt(page)
  const [nothing, edits, undos] = [[], [], []]
  await gm.item('Gull 1').getByRole('heading').click()
  for (let edit = 0; edit < EDITS; edit++) {
    await gm.type('Amount', '25')
    nothing.push(await time({ selector: 'h1' }))
    edits.push(await time({ selector: '[aria-label=Damage] [type=submit]', shows: 'li[aria-label=Hull]' }))
    undos.push(await time({ selector: '[aria-label=Undo]', shows: 'li[aria-label=Hull]' }))
  }
  return {
    'a click that does nothing, p95': quantile(nothing, 0.95),
    'an edit, p95': quantile(edits, 0.95),
    undo: median(undos),
    // The file is rewritten two seconds after the last edit.
    'longest frame while saving': await page.evaluate(longestFrame, 6000),
    'longest frame while idle': await page.evaluate(longestFrame, 6000),
  }
}

async function timeScreens(page, time) {
  const screens = await page.getByRole('navigation', { name: 'Screens' }).getByRole('link').allInnerTexts()
  const times = screens.map(() => [])
  for (let round = 0; round < 9; round++) {
    for (const place of screens.keys()) {
      const next = (place + 1) % screens.length
      times[next].push(await time({ selector: `[aria-label=Screens] a:nth-child(${next + 1})`, shows: 'h1' }))
      await page.waitForTimeout(150)
    }
  }
  return Object.fromEntries(screens.map((screen, place) => [`to ${screen}`, median(times[place])]))
}

async function timeSearches(app, page, time) {
  const gm = gmAt(page)
  const typeInto = async (field, words) => {
    await field.evaluate((input) => (input.dataset.searched = ''))
    const times = []
    for (const text of words.flatMap((word) => [...word].map((_, end) => word.slice(0, end + 1)))) {
      times.push(await time({ selector: '[data-searched]', text }))
    }
    await field.fill('')
    await field.evaluate((input) => delete input.dataset.searched)
    return median(times)
  }
  const words = ['caulking', 'sea wolf 2', 'bounty']
  await gm.go('Log')
  const log = await typeInto(page.getByLabel('Search the log'), words)
  await gm.go('Ledger')
  const ledger = await typeInto(page.getByLabel('Search', { exact: true }), words)
  await app.menu('palette')
  const palette = await typeInto(gm.dialog.getByLabel('Search'), words)
  return { 'search the log': log, 'search the ledger': ledger, 'search the palette': palette }
}

test('editing, changing screen and searching, in a usual campaign and in one ten times the size', async ({ app }) => {
  const measure = async (size) => {
    const page = await open(app, size)
    const time = (step) => page.evaluate(timeToPaint, step)
    const edits = await timeEdits(page, time)
    await gmAt(page).go('Harbour')
    return { ...edits, ...(await timeScreens(page, time)), ...(await timeSearches(app, page, time)) }
  }
  printRatios('ms', ['usual', await measure(USUAL)], ['large', await measure(LARGE)])
})

test('memory through 5,000 edits', async ({ app }) => {
  const page = await open(app, USUAL)
  await gmAt(page).item('Gull 1').getByRole('heading').click()
  await page.getByLabel('Amount').waitFor()
  const devtools = await page.context().newCDPSession(page)
  const heaps = async () => {
    await devtools.send('HeapProfiler.collectGarbage')
    const main = await app.inMain(() => {
      process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
      process.getBuiltinModule('vm').runInNewContext('gc')()
      return process.memoryUsage().heapUsed
    })
    return { 'window heap': (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6, 'main heap': main / 1e6 }
  }
  const edit = (times) =>
    page.evaluate(async (times) => {
      const panel = document.querySelector('[aria-label=Damage]')
      const [amount, hull] = [panel.querySelector('input'), document.querySelector('li[aria-label=Hull]')]
      const tick = () => new Promise((next) => setTimeout(next))
      for (let done = 0; done < times; done++) {
        const button = [...panel.querySelectorAll('button')].find(
          ({ innerText }) => innerText === (done % 2 ? 'Heal' : 'Hit'),
        )
        const before = hull.textContent
        Object.assign(amount, { value: '25' }).dispatchEvent(new Event('input'))
        do await tick()
        while (button.disabled)
        button.click()
        while (hull.textContent === before || amount.value) await tick()
      }
    }, times)
  // The first thousand fill the undo stack.
  await edit(1000)
  const before = await heaps()
  await edit(5000)
  printRatios('MB', ['before', before], ['after', await heaps()])
})
