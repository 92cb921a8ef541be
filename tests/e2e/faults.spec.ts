import { expect, test } from './app'
import { gmAt } from './gm'

test.beforeEach(async ({ app }) => {
  const gm = gmAt(app.page)
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.press('New fleet')
  await gm.type('Name', 'The Night Watch', gm.dialog)
  await gm.confirm('Add the fleet')
})

test.afterEach(({ app }) => {
  app.errors = app.errors.filter((error) => !error.includes('planted'))
})

test('a screen that cannot be drawn says so, and comes back with nothing lost', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await gm.go('Ports')
  await page.evaluate(() => {
    const format = Object.getOwnPropertyDescriptor(Intl.NumberFormat.prototype, 'format')
    window['mend'] = () => void Object.defineProperty(Intl.NumberFormat.prototype, 'format', format)
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      get() {
        throw new Error('planted')
      },
    })
  })
  await gm.go('Harbour')
  await expect(page.getByRole('main')).toContainText('This screen could not be shownNothing is lost')
  await page.evaluate(() => window['mend']())
  await gm.press('Try again')
  await expect(page.getByRole('region', { name: 'The Night Watch' })).toBeAttached()
})

test('a stray fault in either process is told plainly, and work goes on', async ({ app }) => {
  const gm = gmAt(app.page)
  const thrown = () =>
    void setTimeout(() => {
      throw new Error('planted')
    })
  const rejected = () => void Promise.reject(new Error('planted'))
  for (const fault of [thrown, rejected]) {
    await app.page.evaluate(fault)
    await gm.told('Something went wrong on this screen. Nothing is lost')
    await gm.press('Dismiss')
    await app.inMain(fault)
    await gm.told('Harbormaster had an unexpected error: planted')
    await gm.press('Dismiss')
  }
  await gm.press('Undo')
  await gm.told(/Undone: .*The Night Watch/)
})
