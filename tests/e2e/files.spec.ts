import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { cli } from '../unit/support/run-cli'
import { App, expect, test } from './app'
import { gmAt } from './gm'

const addPort = (app, name) =>
  app.call('send', { command: { type: 'port.add', name }, asking: { rolls: false, choices: false } })

const ports = (json) => Object.values<{ name: string }>(JSON.parse(json).state.ports).map((port) => port.name)

test('a campaign is rewritten when idle, survives a kill, and is one file after quitting', async ({ app }) => {
  await app.answerSave()
  const { path, signedPath } = (await app.call('createCampaign', 'Salt/Marsh')).value
  expect(path).toBe(join(app.documents, 'Harbormaster', 'Salt Marsh.harbor'))
  await addPort(app, 'Saltwick')
  await expect.poll(() => ports(readFileSync(path, 'utf8'))).toEqual(['Saltwick'])
  expect(cli(['run', path, '-'], '[]').stderr).toContain('is open in a Harbormaster window')

  await addPort(app, 'Ember')
  await app.kill()
  await app.launch()
  expect(ports((await app.call('reopenCampaign', signedPath)).value.json)).toEqual(['Saltwick', 'Ember'])
  await addPort(app, 'Gannet')
  await app.quit()
  expect(readdirSync(dirname(path))).toEqual(['Salt Marsh.harbor'])
  expect(ports(readFileSync(path, 'utf8'))).toEqual(['Saltwick', 'Ember', 'Gannet'])
})

test('no campaign is replaced, and only a signed path reopens one', async ({ app }) => {
  const first = (await app.call('trySample')).value
  const second = (await app.call('trySample')).value
  expect(basename(second.path)).toBe(basename(first.path).replace('.harbor', ' 2.harbor'))

  await app.answerSave(first.path)
  expect((await app.call('createCampaign', 'Another')).message).toContain('already exists')
  await app.answerSave(null)
  expect(await app.call('createCampaign', 'Another')).toEqual({ ok: true, value: null })

  const mismatched = `${first.signedPath.split('.')[0]}.${second.signedPath.split('.')[1]}`
  for (const signedPath of [first.path, mismatched])
    expect((await app.call('reopenCampaign', signedPath)).ok).toBe(false)
  const moved = join(app.folder, 'moved.harbor')
  renameSync(first.path, moved)
  expect((await app.call('reopenCampaign', first.signedPath)).message).toContain('has been moved')
  expect((await app.call('currentCampaign')).value.path).toBe(second.path)
  await app.answerOpen(moved)
  expect((await app.call('chooseCampaign')).value.path).toBe(moved)
})

test('a file on the command line opens, and so does one given to a second launch', async ({ app }) => {
  const [one, two] = ['one', 'two'].map((name) => join(app.folder, `${name}.harbor`))
  for (const path of [one, two]) cli(['new', path])
  const current = async () => (await app.call('currentCampaign')).value?.path
  await app.quit()
  await app.launch(one)
  expect(await current()).toBe(one)
  await once(spawn(process.env.ELECTRON_EXEC_PATH, app.arguments(two), { stdio: 'ignore' }), 'exit')
  await expect.poll(current).toBe(two)
})

test('a second copy of the app, with other settings, cannot take a campaign that is open', async ({ app }) => {
  const { path } = (await app.call('trySample')).value
  const other = new App()
  const page = await other.launch(path)
  await expect(page.getByRole('status')).toContainText('is open in a Harbormaster window. Close it there')
  await addPort(app, 'Gannet')
  await app.call('closeCampaign')
  await other.answerOpen(path)
  expect(ports((await other.call('chooseCampaign')).value.json)).toContain('Gannet')
  await other.quit()
  rmSync(other.folder, { recursive: true, force: true, maxRetries: 5 })
})

test('the window shows the ledger that was checked, however the file is laid out', async ({ app }) => {
  const path = join(app.folder, 'sea.harbor')
  const script = [
    { type: 'ship.add', name: 'Gull', design: 'Cog' },
    { type: 'ledger.add', to: 'Gull', amount: '77 gp', category: 'odd jobs' },
  ]
  cli(['new', path])
  cli(['run', path, '-'], JSON.stringify(script))
  const ours = readFileSync(path, 'utf8')
  const layouts = [
    ours,
    ours.replaceAll('\n', '\r\n'),
    JSON.stringify(JSON.parse(ours)),
    ours.replace('"odd jobs"', '"odd   jobs"'),
    ours.replace('  "state": {', '  "state": {\n  "ledger": []},\n  "state": {'),
  ]
  await app.answerOpen(path)
  for (const text of layouts) {
    await app.page.getByRole('heading', { name: 'Harbormaster' }).waitFor()
    writeFileSync(path, text)
    await app.menu('open')
    await gmAt(app.page).go('Ledger')
    await expect(app.page.getByRole('main')).toContainText(/Gull · odd jobs.*77\sgp/)
    await app.menu('close')
  }
})
