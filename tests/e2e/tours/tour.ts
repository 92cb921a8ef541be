import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import axe from 'axe-core'
import { savedForm } from '@shared/records/campaign'
import { expect, test as base, type App } from '../app'
import { gmAt } from '../gm'

const SMALLEST = [1024, 640] as const
const FULL = [1920, 1080] as const
/** A folder in which to keep a picture of each place, in both themes and at both sizes. */
const { PICTURES } = process.env

/** Walks through screens and dialogs, and notes what axe finds and what does not fit the smallest window. */
class Tour {
  faults: string[] = []
  gm: ReturnType<typeof gmAt>

  constructor(private app: App) {
    this.gm = gmAt(app.page)
  }

  /** Opens a campaign that the test has made, as File > Open does. */
  async open(campaign) {
    const path = join(this.app.folder, `${campaign.id}.harbor`)
    writeFileSync(path, JSON.stringify(savedForm(campaign)))
    await this.app.answerOpen(path)
    await this.app.menu('open')
    await this.app.page.getByRole('heading', { name: 'Harbour', level: 1 }).waitFor()
  }

  /** What is showing now. */
  async look(place: string) {
    const { page } = this.app
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
    await page.evaluate(() => document.getAnimations().forEach((moving) => moving.cancel()))
    for (const theme of ['dark', 'light']) {
      await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme)
      // Only the colours differ between the themes.
      const options = { resultTypes: ['violations'], ...(theme === 'dark' && { runOnly: ['color-contrast'] }) }
      const { violations } = await page.evaluate((options) => window['axe'].run(options), options)
      for (const { id, nodes } of violations)
        this.faults.push(`${place}, ${theme}: ${id}: ${nodes[0].html.slice(0, 160)}`)
    }
    const isTooWide = await page.evaluate(() =>
      [...document.querySelectorAll('main, main .content, [role=dialog] .body')].some(
        (box) => box.scrollWidth > box.clientWidth,
      ),
    )
    if (isTooWide) this.faults.push(`${place}: wider than the window`)
    if (PICTURES) await this.keepPictures(place)
  }

  /** The screen that is showing, and each of its tabs. */
  async lookAtPages(place: string) {
    await this.look(place)
    for (const tab of (await this.app.page.locator('main header nav a').all()).slice(1)) {
      await tab.click()
      await expect(tab).toHaveAttribute('aria-current', 'page')
      await this.look(`${place}: ${await tab.innerText()}`)
    }
  }

  /** The dialog that has just been asked for, which is then closed. */
  async lookAtDialog(place: string) {
    await this.gm.dialog.waitFor()
    await this.look(place)
    const open = await this.app.page.locator('[role=dialog]').count()
    await this.gm.dialog.getByRole('button', { name: 'Close', exact: true }).last().click()
    await expect(this.app.page.locator('[role=dialog]')).toHaveCount(open - 1)
  }

  private async keepPictures(place: string) {
    const { page } = this.app
    for (const [width, height] of [FULL, SMALLEST]) {
      await this.app.resize(width, height)
      await page.waitForFunction((width) => innerWidth === width, width)
      for (const theme of ['dark', 'light']) {
        await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme)
        const name = `${place.replace(/\W+/g, '-')}.${width}.${theme}.png`.toLowerCase()
        await page.screenshot({ path: join(PICTURES, name), animations: 'disabled' })
      }
    }
  }
}

/** `tour` starts at the Welcome screen, and the test fails if it has noted a fault. */
export const test = base.extend<{ tour: Tour }>({
  tour: async ({ app }, use) => {
    test.slow()
    await app.resize(...SMALLEST)
    await app.page.getByRole('heading', { name: 'Harbormaster' }).waitFor()
    await app.page.evaluate(axe.source)
    const tour = new Tour(app)
    await use(tour)
    expect(tour.faults).toEqual([])
  },
})

export { expect }
