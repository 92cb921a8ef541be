import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { cli } from '../unit/support/run-cli'
import { expect, test } from './app'

const SAMPLE = 'The Saltwick Company'

async function openSample(app) {
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(app.page).toHaveTitle(new RegExp(SAMPLE))
  return (await app.call('currentCampaign')).value.path
}

async function choose(page, campaign, item) {
  await page.getByRole('button', { name: `More for ${campaign}`, exact: true }).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test('a deleted fleet can be had back after a restart, and so can one ship', async ({ app }) => {
  const openBackups = async () => {
    await app.page.getByRole('link', { name: 'Campaign', exact: true }).click()
    await app.page.getByRole('link', { name: 'Backups' }).click()
  }
  const path = await openSample(app)
  await openBackups()
  await app.page.getByLabel('New restore point').fill('Before the siege')
  await app.page.keyboard.press('Enter')
  await expect(app.page.getByRole('region', { name: 'Before the siege' })).toContainText('the same as this backup')
  await app.quit()
  const wipe = [
    { type: 'fleet.delete', fleet: 'The Red Corsairs' },
    { type: 'ship.delete', ship: 'Kittiwake' },
  ]
  expect(cli(['run', path, '-'], JSON.stringify(wipe)).stderr).toBe('')

  const page = await app.launch(path)
  const shown = () => JSON.parse(cli(['show', path, '--json']).stdout)
  const has = (kind, name) => shown()[kind].some((thing) => thing.name === name)
  await openBackups()
  await page.getByRole('button', { name: /^Before the siege/ }).click()
  await expect(page.getByText('Fleets: The Red Corsairs deleted.')).toBeVisible()
  await page.getByRole('region', { name: 'Kittiwake' }).getByRole('button', { name: 'Restore this ship' }).click()
  await expect(page.getByRole('status')).toContainText('Restored Kittiwake from')
  expect([has('ships', 'Kittiwake'), has('fleets', 'The Red Corsairs')]).toEqual([true, false])
  await page.getByRole('button', { name: 'Restore everything' }).click()
  await expect(page.getByRole('status')).toContainText('Restored the campaign')
  expect(has('fleets', 'The Red Corsairs')).toBe(true)
  await page.getByRole('button', { name: 'Undo that' }).click()
  await expect(page.getByRole('status')).toContainText('Undone')
  expect(has('fleets', 'The Red Corsairs')).toBe(false)
})

test('a stray brace gives a message and the backups, and the file is left alone', async ({ app }) => {
  const path = await openSample(app)
  await app.quit()
  const damaged = readFileSync(path, 'utf8').replace('"revision": ', '"revision": }')
  writeFileSync(path, damaged)
  const page = await app.launch(path)
  await expect(page.getByRole('dialog')).toContainText('is damaged: it goes wrong at line 5')
  await page.getByRole('button', { name: 'Open this backup' }).click()
  await expect(page.getByText('Kittiwake').first()).toBeVisible()
  await app.quit()
  expect(readdirSync(dirname(path)).sort()).toEqual([`${SAMPLE} (restored).harbor`, `${SAMPLE}.harbor`])
  expect(readFileSync(path, 'utf8')).toBe(damaged)
})

test('the Welcome screen duplicates, renames, reveals, and says when a campaign has moved', async ({ app }) => {
  const { page } = app
  const folder = dirname(await openSample(app))
  await app.menu('close')
  const listed = page.getByRole('region', { name: 'Recent campaigns' }).getByRole('listitem')
  await expect(listed).toContainText([/ships · last used today.*The Red Corsairs/])
  await choose(page, SAMPLE, 'Duplicate')
  await choose(page, `${SAMPLE} (copy)`, 'Rename')
  await page.getByLabel('Name', { exact: true }).fill('Winter')
  await page.keyboard.press('Enter')
  await expect(listed).toContainText(['Winter.harbor', `${SAMPLE}.harbor`])
  expect(readdirSync(folder).sort()).toEqual([`${SAMPLE}.harbor`, 'Winter.harbor'])

  await app.inMain(({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.revealed = path)))
  await choose(page, 'Winter', 'Show in its folder')
  await expect.poll(() => app.inMain(() => globalThis.revealed)).toBe(join(folder, 'Winter.harbor'))

  const moved = join(app.folder, 'Elsewhere', 'Winter.harbor')
  mkdirSync(dirname(moved))
  renameSync(join(folder, 'Winter.harbor'), moved)
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(listed.first()).toContainText('Moved')
  await app.answerOpen(moved)
  await choose(page, 'Winter', 'Find it')
  await expect(page).toHaveTitle(/Winter/)
  await app.menu('close')
  await expect(listed).toHaveText([/Elsewhere/, new RegExp(SAMPLE)])
})

test('a campaign dropped anywhere opens, and a file that the page makes up does not', async ({ app }) => {
  const [one, two, other] = ['one.harbor', 'two.HARBOR', 'notes.txt'].map((name) => join(app.folder, name))
  for (const path of [one, two, other]) cli(['new', path])
  await app.page.getByRole('button', { name: 'Try the sample' }).waitFor()
  await app.drop(other)
  await expect(app.page.getByRole('status')).toContainText('notes.txt is not a .harbor campaign')
  await app.drop(one)
  await expect(app.page).toHaveTitle(/^one/)
  await app.menu('import')
  await app.drop(two)
  await expect(app.page).toHaveTitle(/^two/)

  const forged = await app.page.evaluate(async (path) => {
    const { openDropped } = window['harbormaster']
    return [(await openDropped(new File([], path))).ok, await openDropped(path).catch(() => 'thrown')]
  }, one)
  expect(forged).toEqual([false, 'thrown'])
})
