import { CAMPAIGN_ACTIONS, SHIP_ACTIONS } from '../../src-renderer/palette/actions'
import { expect, test } from './app'
import { gmAt } from './gm'

test('the palette finds a ship, an action, a rule in the manual and a house rule', async ({ app }) => {
  const { page } = app
  await page.getByRole('button', { name: 'Try the sample' }).click()
  await page.getByRole('heading', { name: 'Harbour' }).waitFor()
  const find = async (words) => {
    await app.menu('palette')
    await page.getByRole('textbox', { name: 'Search' }).fill(words)
    await expect(page.locator('[role=option][data-highlighted]')).toHaveCount(1)
    await page.keyboard.press('Enter')
  }

  await find('kitti')
  await expect(page.getByRole('heading', { name: 'Kittiwake', level: 1 })).toBeVisible()
  await find('repair wolf')
  await expect(page.getByRole('listitem', { name: 'Labour at sea' })).toBeVisible()
  await find('house rule bosun dc')
  await expect(page.getByLabel('Bosun, DC', { exact: true })).toHaveValue('15')
  await find('ignore the threshold')
  await expect(
    page.getByRole('article', { name: 'Ships and fleets' }).getByRole('heading', { name: 'Damage' }),
  ).toBeInViewport()
})

test('each job in the palette leads to its screen, and opens its dialog', async ({ app }) => {
  test.slow()
  const { page } = app
  const gm = gmAt(page)
  await page.getByRole('button', { name: 'Try the sample' }).click()
  const jobs = [...CAMPAIGN_ACTIONS, ...SHIP_ACTIONS.map(([label, to]) => [`Kittiwake: ${label}`, to])]
  for (const [label, to] of jobs) {
    await test.step(label, async () => {
      await gm.find(label)
      await expect(page.getByRole('heading', { level: 1, includeHidden: true })).toHaveText(
        /^\/ships\/SHIP/.test(to) ? /Kittiwake|scene/ : /./,
      )
      await expect(page.getByRole('dialog')).toHaveCount(/open=|plan=/.test(to) ? 1 : 0)
      await page.keyboard.press('Escape')
      await expect(page.getByRole('dialog')).toHaveCount(0)
    })
  }
})

test("the palette offers the open ship's jobs first, and can undo", async ({ app }) => {
  const gm = gmAt(app.page)
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await gm.find('sea wolf')
  await expect(app.page.getByRole('heading', { name: 'Sea Wolf', level: 1 })).toBeVisible()
  await gm.find('edit stats')
  await expect(app.page.getByRole('heading', { level: 1 })).toContainText('Sea Wolf')
  await gm.find('rename kittiwake')
  await gm.type('Name', 'Tern', gm.dialog)
  await gm.confirm('Rename')
  await gm.find('undo')
  await gm.told(/Undone: .*Tern/)
})
