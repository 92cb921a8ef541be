import { expect, type Page } from '@playwright/test'

/** What a GM does in the window, in a word each. */
export function gmAt(page: Page) {
  const dialog = page.getByRole('dialog').last()
  const exactly = (name) => ({ name, exact: true })
  return {
    dialog,
    go: (screen) => page.getByRole('navigation', { name: 'Screens' }).getByRole('link', exactly(screen)).click(),
    tab: (name) => page.getByRole('navigation', { name: 'Ship pages' }).getByRole('link', exactly(name)).click(),
    follow: (name) => page.getByRole('link', exactly(name)).click(),
    press: (name, within = page.locator('body')) => within.getByRole('button', exactly(name)).click(),
    type: (label, text, within = page.locator('body')) => within.getByLabel(label, { exact: true }).fill(text),
    choose: (label, option, within = page.locator('body')) =>
      within.getByLabel(label, { exact: true }).selectOption({ label: option }),
    item: (name) => page.getByRole('listitem', exactly(name)),
    /** Goes to the first thing that the palette finds. */
    async find(words) {
      await page.getByRole('button', exactly('Find anything')).click()
      const palette = page.getByRole('dialog', exactly('Find anything'))
      await palette.getByLabel('Search').fill(words)
      await palette.getByRole('option').first().click()
      await expect(palette).toHaveCount(0)
    },
    async menu(label, item) {
      await page.getByRole('button', exactly(label)).click()
      await page.getByRole('menuitem', exactly(item)).click()
      // A closing menu hands the focus back a few tasks later, which would take it from a field being filled.
      await expect(page.getByRole('menu')).toHaveCount(0)
      await page.evaluate(async () => {
        for (let task = 0; task < 4; task++) await new Promise((next) => setTimeout(next))
      })
    },
    /** Presses the last open dialog's button, and waits for every dialog to close. */
    async confirm(name) {
      await dialog.getByRole('button', exactly(name)).click()
      await expect(page.getByRole('dialog')).toHaveCount(0)
    },
    async typeDice(shown) {
      await page.getByLabel('The dice show').fill(String(shown))
      await page.getByRole('button', exactly(`Use ${shown}`)).click()
    },
    told: (text) => expect(page.getByRole('status').last()).toContainText(text),
  }
}

export async function startCampaign(app, name) {
  const gm = gmAt(app.page)
  await app.answerSave()
  await app.page.getByRole('button', { name: 'Start a campaign' }).click()
  await gm.type('Name', name)
  await gm.confirm('Choose where to save it…')
  return gm
}
