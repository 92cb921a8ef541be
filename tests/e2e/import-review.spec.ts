import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { startCampaign } from './gm'

async function drop(app, name, text) {
  writeFileSync(join(app.folder, name), text)
  await app.drop(join(app.folder, name))
}
const visit = (page, name) => page.getByRole('link', { name }).first().click()

test('corrections in a review are kept, and a faulty row has a way on', async ({ app }) => {
  const { page } = app
  await startCampaign(app, 'The Teeth')
  await app.resize(1280, 640)
  const traits = [21, 22, 23, 24].map((dc) => `***Trap ${'ABCD'[dc - 21]}.*** It is DC ${dc}.`).join('\n\n')
  await drop(app, 'hen.md', `## 거북선\n*Huge vehicle*\nArmor Class 13\nHit Points: lots\nCrew 4\n\n${traits}`)
  await expect(page.getByRole('heading', { name: 'Source' })).toBeInViewport()
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].find(({ family }) => family.includes('KR'))?.status))
    .toBe('loaded')
  await page.getByRole('button', { name: 'Edit Hull HP' }).click()
  await page.keyboard.type('150')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('region', { name: 'To check' })).not.toContainText('Hull HP')
  await visit(page, 'Harbour')
  await visit(page, 'Import')
  await expect(page.getByRole('article')).toContainText('150')
  await page.getByRole('button', { name: 'Import 1 ship' }).click()
  await expect(page.getByRole('link', { name: '거북선' }).first()).toBeVisible()

  await drop(app, 'fund.csv', 'Memo,In,Out\nRope,,5\nRefund,,-10\nRuby,~500,\nWool,90,')
  await page.getByLabel('Whose money it is').selectOption({ label: '거북선' })
  const fix = page.getByRole('region', { name: 'Correct row 3' })
  await fix.getByLabel('Out', { exact: true }).fill('')
  await fix.getByLabel('In', { exact: true }).fill('10')
  await fix.getByRole('button', { name: 'Use these cells' }).click()
  await expect(page.getByRole('region', { name: 'Correct row 4' })).toBeVisible()
  await page.getByRole('button', { name: 'Leave this row out' }).click()
  await visit(page, 'Harbour')
  await visit(page, 'Ledger')
  await page.getByRole('link', { name: /^Import/ }).click()
  await expect(page.getByRole('button', { name: 'Import 3 entries' })).toBeEnabled()
})

test('the party table takes pasted rows, and Tab stops at Role with no ship', async ({ app }) => {
  const { page } = app
  await startCampaign(app, 'The Teeth')
  await visit(page, 'People')
  await visit(page, /party/)
  await expect(page.getByLabel('Name, row 1')).toBeFocused()
  await app.inMain(({ clipboard }, text) => clipboard.writeText(text), 'Name\tHP\tAC\nAl\t38\t15\nBo\t49\t18\n')
  await page.keyboard.press('ControlOrMeta+V')
  await expect(page.getByLabel('Name, row 2')).toHaveValue('Bo')
  await expect(page.getByLabel('HP, row 2')).toHaveValue('49')
  await page.getByLabel('Level, row 3').press('Tab')
  await expect(page.getByLabel('Role, row 3')).toBeFocused()
})
