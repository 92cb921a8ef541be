import { test as base } from '../e2e/app'

/** `shoot` keeps the window as a picture of the manual, with nothing hovered, blinking or half faded in. */
export const test = base.extend<{ shoot: (name: string) => Promise<void> }>({
  shoot: async ({ app }, use) => {
    await app.resize(1280, 800)
    await use(async (name) => {
      await app.page.mouse.move(0, 0)
      await app.page.evaluate(() => document.fonts.ready)
      await app.page.screenshot({ path: `docs/images/${name}.png`, caret: 'hide', animations: 'disabled' })
    })
  },
})

export { expect } from '../e2e/app'
