import { expect, test } from './app'
import { gmAt } from './gm'

test.beforeEach(({ app }) => app.page.getByRole('button', { name: 'Try the sample' }).click())

test('a menu opens and closes by mouse or keyboard, and hands the focus back', async ({ app }) => {
  const { page } = app
  const button = page.getByRole('button', { name: 'More for the campaign' })
  const menu = page.getByRole('menu', { name: 'More for the campaign' })
  await button.click()
  await expect(menu).toBeVisible()
  const [above, below] = [await button.boundingBox(), await menu.boundingBox()]
  expect(below.y - (above.y + above.height)).toBeCloseTo(4, 0)
  await button.click()
  await expect(menu).toHaveCount(0)

  for (const key of ['Enter', 'ArrowDown']) {
    await button.press(key)
    await expect(menu.getByRole('menuitem').first()).toBeFocused()
    await page.keyboard.press('Escape')
    await expect(button).toBeFocused()
    await expect(button).toHaveAttribute('aria-expanded', 'false')
  }

  await button.press('Enter')
  await menu.getByRole('menuitem').first().press('Enter')
  await expect(page.getByRole('dialog').getByLabel('Name')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(button).toBeFocused()
})

test('a derived figure explains itself beside the pointer or the focus', async ({ app }) => {
  const { page } = app
  const pace = gmAt(page).item("The Gull's Ransom").getByText(/mph$/)
  const tip = page.getByRole('tooltip')
  await pace.hover()
  await expect(tip).toContainText('mph')
  const [figure, told] = [await pace.boundingBox(), await tip.boundingBox()]
  expect(figure.y - (told.y + told.height)).toBeCloseTo(4, 0)
  await page.mouse.move(0, 0)
  await expect(tip).toHaveCount(0)

  await pace.press('Tab')
  await page.keyboard.press('Shift+Tab')
  await expect(tip).toContainText('mph')
  await page.keyboard.press('Escape')
  await expect(tip).toBeHidden()
})

test('fields take a percent sign, and the start of a proficiency', async ({ app }) => {
  const gm = gmAt(app.page)
  await gm.find('new person')
  await gm.type('Proficiencies', 'Water')
  await app.page.keyboard.press('Enter')
  await expect(gm.dialog.getByRole('button', { name: 'Remove water vehicles from Proficiencies' })).toBeVisible()
  await gm.confirm('Cancel')
  await gm.find('new loan')
  await gm.type('Interest, in percent', '7.5%')
  await expect(gm.dialog.getByLabel('Interest, in percent')).toHaveAttribute('aria-invalid', 'false')
})

test("a players' copy starts without the ships that they have not met", async ({ app }) => {
  const { page } = app
  const [theirs, ours] = ['Red Harvest', 'Kittiwake'].map((name) => page.getByRole('checkbox', { name, exact: true }))
  await gmAt(page).go('Print')
  await ours.uncheck()
  await expect(theirs).toBeChecked()
  await page.getByLabel("Players' copy").check()
  await expect(theirs).not.toBeChecked()
  await theirs.check()
  await expect(theirs).toBeChecked()
})
