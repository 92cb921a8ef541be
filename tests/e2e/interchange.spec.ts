import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ACTORS } from '../unit/papers/interchange/actors'
import { expect, test } from './app'
import { gmAt, startCampaign } from './gm'

async function openSample(app) {
  const gm = gmAt(app.page)
  await app.page.getByRole('button', { name: 'Try the sample' }).click()
  await expect(gm.item('Kittiwake')).toBeVisible()
  return gm
}

test('a file dropped on any screen goes to its review, and nothing in it is fetched', async ({ app }) => {
  const gm = await openSample(app)
  const requested = []
  app.page.on('request', (request) => requested.push(request.url()))
  const [pack, sheet] = [join(app.folder, 'fens.db'), join(app.folder, 'purse.csv')]
  writeFileSync(pack, ACTORS.map((actor) => JSON.stringify(actor)).join('\n'))
  writeFileSync(sheet, 'From,To,Amount,Memo\nKittiwake,,5,Lamp oil\n')

  await gm.go('Ports')
  await app.drop(pack)
  await expect(app.page.getByRole('region', { name: 'Also imported' })).toContainText('Smoked Eels (30)')
  await app.page.getByRole('radio', { name: 'Designs only' }).check()
  await gm.press('Import 3 designs')
  await expect(app.page.getByRole('button', { name: 'Dabchick', exact: true })).toBeVisible()
  expect(requested.filter((url) => !url.startsWith('harbormaster:'))).toEqual([])

  await app.drop(sheet)
  await expect(app.page.getByText('Lamp oil', { exact: true })).toBeVisible()
})

test('an imported ship is brought into view in a full harbour', async ({ app }) => {
  const gm = await openSample(app)
  await app.resize(1024, 700)
  const actor = join(app.folder, 'actor.json')
  writeFileSync(actor, JSON.stringify(ACTORS[0]))
  await app.drop(actor)
  await gm.press('Import 1 ship')
  await expect(gm.item(ACTORS[0].name)).toBeInViewport({ ratio: 0.9 })
})

test('a GM exports a fleet for Foundry and copies a design for Homebrewery', async ({ app }) => {
  const gm = await openSample(app)
  const fleet = app.page.locator('section.fleet').first()
  const ships = await fleet.getByRole('heading', { level: 3 }).allInnerTexts()
  await gm.menu(`More for ${await fleet.getAttribute('aria-label')}`, 'Share or export…')
  await app.page.getByRole('radio', { name: /Foundry/ }).check()
  await app.answerOpen(app.documents)
  await gm.confirm('Save…')
  const files = readdirSync(app.documents).filter((name) => name.endsWith('(Foundry).json'))
  expect(files.map((name) => JSON.parse(readFileSync(join(app.documents, name), 'utf8')).name).sort()).toEqual(
    ships.sort(),
  )
  expect(ships.length).toBeGreaterThan(1)

  await gm.go('Designs')
  await gm.press('Cog')
  await gm.menu('Share', 'Cog…')
  await app.page.getByRole('radio', { name: /Homebrewery/ }).check()
  await gm.confirm('Copy')
  expect(await app.inMain(({ clipboard }) => clipboard.readText())).toContain('## Cog')
})

test('a ship and house rules go to another campaign, each as one step to undo', async ({ app }) => {
  const gm = await openSample(app)
  await gm.item('Kittiwake').getByRole('heading').click()
  await gm.menu('More for Kittiwake', 'Share or export…')
  await app.answerSave()
  await gm.confirm('Save…')
  await gm.go('Campaign')
  await gm.follow('House rules')
  await gm.type('Dockyard, Price per HP', '12 gp')
  await app.page.keyboard.press('Enter')
  await gm.told('House rule')
  const rules = join(app.folder, 'rules.json')
  await app.answerSave(rules)
  await gm.press('Share…')
  await gm.told('Exported the house rules')

  await app.menu('close')
  await startCampaign(app, 'Elsewhere')
  await expect(app.page.getByRole('navigation', { name: 'Screens' })).toBeVisible()
  await app.drop(rules)
  await expect(app.page.getByRole('row', { name: /Price per HP/ })).toContainText('12 gp')
  await app.page.getByRole('button', { name: /^Import .*house rules$/ }).click()
  await expect(app.page.getByLabel('Dockyard, Price per HP', { exact: true })).toHaveValue('12 gp')

  await app.drop(join(app.documents, 'Kittiwake (shared).json'))
  await gm.press('Import 1 ship')
  await expect(gm.item('Kittiwake')).toBeVisible()
  await app.menu('undo')
  await expect(gm.item('Kittiwake')).toHaveCount(0)
})
