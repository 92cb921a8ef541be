import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { gmAt } from './gm'

test('the main job can be done by keyboard alone', async ({ app }) => {
  const { page } = app
  const { keyboard } = page
  const gm = gmAt(page)
  async function tabTo(target) {
    await target.waitFor()
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, `Tab never reaches ${target}`).toBeLessThan(150)
      await keyboard.press('Tab')
    }
  }
  async function enter(role, name, within = page.locator('body')) {
    const target = within.getByRole(role, { name, exact: typeof name === 'string' })
    await expect(target).toBeEnabled()
    await tabTo(target)
    await keyboard.press('Enter')
  }
  async function type(label, text, within = page.locator('body')) {
    await tabTo(within.getByLabel(label, { exact: true }))
    await keyboard.type(text)
  }
  const tabs = page.getByRole('navigation', { name: 'Ship pages' })

  await app.answerSave()
  await enter('button', /^Start a campaign/)
  await type('Name', 'The Teeth\n')
  await enter('link', 'Add a ship')
  await type('Name', 'Gull')
  await enter('button', 'New port')
  await type('Name', 'Saltwick\n', gm.dialog)
  await gm.told('Added the port Saltwick.')
  await enter('button', 'Add an owner')
  await type('Owner 1', 'Ada')
  await type('Money in the chest', '2000\n')
  await gm.told('Added Gull (Sailing Ship) at Saltwick.')

  await type('Amount', '40\n')
  await gm.told('260 HP left')
  await enter('link', 'Repair', tabs)
  await enter('button', 'Do it now', gm.item('Dockyard'))
  await enter('button', 'Done')
  await enter('link', 'Modifications', tabs)
  await enter('button', 'Fit…', gm.item('Larger Sails'))
  await enter('button', 'Pay and fit it')
  await gm.told('Larger Sails')

  await enter('link', 'Ledger', tabs)
  await enter('button', 'Pay the owners')
  await enter('button', 'Pay', gm.dialog)
  await gm.told('Gull paid 1,000 gp')
  await enter('link', 'Print', page.getByRole('main'))
  await enter('button', 'Save PDF…')
  await gm.told('Saved')
  expect(existsSync(join(app.documents, 'Gull.pdf'))).toBe(true)
})
