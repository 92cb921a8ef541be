import { expect, test } from '../e2e/app'
import { gmAt } from '../e2e/gm'
import { LARGE, USUAL } from './campaigns'
import { median, printRatios } from './figures'
import { open, timeToPaint } from './in-window'

const ROUNDS = 7

/** Where each job is done, the buttons that do it, and what must be typed into its dialog. */
const JOBS = {
  'advance a day': { at: 'Harbour', opens: 'Advance time', does: 'Advance' },
  repair: { at: 'Flagship: Repair', does: 'Do it now' },
  refit: { at: 'Flagship: Modifications', opens: 'Fit…', does: 'Pay and fit it' },
  'pay out': { at: 'Flagship: Ledger', opens: 'Pay the owners', amount: '1,000 gp', does: 'Pay' },
  'sail a day': { at: 'The long haul', does: 'Sail a day' },
  'end a turn': { at: 'The skirmish', does: 'End turn' },
}

async function timeClick(page, target, shows) {
  await expect(target).toBeEnabled()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  await target.evaluate((one) => (one.dataset.timed = ''))
  const time = await page.evaluate(timeToPaint, { selector: '[data-timed]', shows })
  await page.evaluate(() => document.querySelector('[data-timed]')?.removeAttribute('data-timed'))
  return time
}

async function timePages(page, note) {
  for (const screen of ['Flagship', 'Ledger', 'The long haul', 'The skirmish', 'Campaign']) {
    await gmAt(page).find(screen)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(screen === 'Campaign' ? /ships$/ : screen)
    const tabs = await page.locator('main header nav a').all()
    await tabs.at(-1).click()
    for (let round = 0; round < ROUNDS; round++) {
      for (const tab of tabs) {
        await page.waitForTimeout(150)
        note(`to ${screen}: ${await tab.innerText()}`, await timeClick(page, tab, 'main .content'))
      }
    }
  }
}

/** Each is undone, so that every round does the same work. */
async function timeJobs(page, note) {
  const gm = gmAt(page)
  const button = (name, within) => within.getByRole('button', { name, exact: true }).first()
  for (const [job, { at, does, ...dialog }] of Object.entries<Record<string, string>>(JOBS)) {
    await gm.find(at)
    if (does === 'End turn') {
      await gm.follow('Run')
      await gm.press('Resume the fight')
    }
    for (let round = 0; round < ROUNDS; round++) {
      if (dialog.opens) note(`${job}: its dialog`, await timeClick(page, button(dialog.opens, page), '[role=dialog]'))
      if (dialog.amount) await gm.type('Amount', dialog.amount, gm.dialog)
      note(job, await timeClick(page, button(does, dialog.opens ? gm.dialog : page), '#app > [role=status]'))
      await page.waitForTimeout(200)
      if (await gm.dialog.count()) await gm.confirm('Close')
      await gm.press('Undo')
      await gm.told('Undone')
    }
  }
}

test('each page and each job, in a usual campaign and in one ten times the size', async ({ app }) => {
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await gmAt(app.page).go('Campaign')
  await app.page.getByLabel('Ask for real dice at each roll').uncheck()
  const measure = async (size) => {
    const page = await open(app, size)
    const times = {}
    const note = (what, ms) => (times[what] ??= []).push(ms)
    await timePages(page, note)
    await timeJobs(page, note)
    return Object.fromEntries(Object.keys(times).map((what) => [what, median(times[what])]))
  }
  printRatios('ms', ['usual', await measure(USUAL)], ['large', await measure(LARGE)])
})
