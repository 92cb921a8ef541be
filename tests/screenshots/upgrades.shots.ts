import { gmAt } from '../e2e/gm'
import { test } from './shoot'

test('a modification of your own', async ({ app }) => {
  const { page } = app
  const gm = gmAt(page)
  await app.resize(1280, 1100)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.follow("The Gull's Ransom")
  await gm.tab('Modifications')
  await gm.press('Add your own')
  await gm.type('Name', 'Frost Harpoon')
  await gm.type('Dockyard price', '4,000 gp')
  await gm.choose('Slot', 'Weapon')
  await gm.menu('Weapons', 'Bonus to hit')
  await gm.menu('Weapons', 'Extra damage of a type')
  await gm.choose('Damage type', 'Cold')
  await gm.dialog.screenshot({ path: 'docs/images/own-modification.png', caret: 'hide', animations: 'disabled' })
})
