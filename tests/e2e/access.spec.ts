import axe from 'axe-core'
import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

async function faultsOn(page, place) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  const faults = []
  for (const theme of ['light', 'dark']) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme)
    // Only the colours differ between the themes.
    const options = { resultTypes: ['violations'], ...(theme === 'dark' && { runOnly: ['color-contrast'] }) }
    const { violations } = await page.evaluate((options) => window['axe'].run(options), options)
    faults.push(...violations.map(({ id, nodes }) => `${place}, ${theme}: ${id}: ${nodes[0].html.slice(0, 160)}`))
  }
  const isTooWide = await page.evaluate(() =>
    [...document.querySelectorAll('main, main .content')].some((box) => box.scrollWidth > box.clientWidth),
  )
  return isTooWide ? [...faults, `${place}: wider than the window`] : faults
}

/** The screen that is showing, and each of its tabs. */
async function faultsOnEachPage(page, place) {
  await page.waitForTimeout(200)
  const faults = await faultsOn(page, place)
  for (const tab of (await page.locator('main header nav a').all()).slice(1)) {
    await tab.click()
    await expect(tab).toHaveAttribute('aria-current', 'page')
    faults.push(...(await faultsOn(page, `${place}: ${await tab.innerText()}`)))
  }
  return faults
}

async function faultsOnEachScreen(page) {
  const faults = []
  for (const link of await page.getByRole('navigation', { name: 'Screens' }).getByRole('link').all()) {
    await link.click()
    await expect(link).toHaveClass(/here/)
    faults.push(...(await faultsOnEachPage(page, await link.innerText())))
  }
  return faults
}

test.beforeEach(async ({ app }) => {
  test.slow()
  await app.resize(1024, 700)
  await app.page.getByRole('heading', { name: 'Harbormaster' }).waitFor()
  await app.page.evaluate(axe.source)
})

test('axe finds nothing on any screen of an empty campaign, light or dark', async ({ app }) => {
  const welcome = await faultsOn(app.page, 'Welcome')
  await startCampaign(app, 'The Teeth')
  expect([...welcome, ...(await faultsOnEachScreen(app.page))]).toEqual([])
})

test('nor on any screen of the sample', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.item("The Gull's Ransom").getByRole('heading').click()
  await gm.item('Hull').waitFor()
  const faults = await faultsOnEachPage(page, 'Ship')
  await gm.press('After the game')
  faults.push(...(await faultsOn(page, 'A dialog')))
  await gm.confirm('Cancel')
  faults.push(...(await faultsOnEachScreen(page)))
  for (const [screen, link] of [
    ['Harbour', 'Add a ship'],
    ['Harbour', 'Import'],
    ['Designs', 'Copy'],
  ]) {
    await gm.go(screen)
    await gm.follow(link)
    faults.push(...(await faultsOnEachPage(page, link)))
  }
  for (const [screen, name] of [
    ['Voyages', /^Through the Teeth/],
    ['Encounters', /^Ambush off the Teeth/],
  ]) {
    await gm.go(screen)
    await page.getByRole('link', { name }).first().click()
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible()
    faults.push(...(await faultsOnEachPage(page, screen)))
  }
  for (const dialog of ['palette', 'manual']) {
    await app.menu(dialog)
    await gm.dialog.waitFor()
    faults.push(...(await faultsOn(page, dialog)))
    await gm.confirm('Close')
  }
  expect(faults).toEqual([])
})
