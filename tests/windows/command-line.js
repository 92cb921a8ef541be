// `npm run test:windows` runs this file on Node for Windows, where Vitest's own native parts are not installed.
import { deepEqual, equal, match, notEqual } from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { closeSync, mkdirSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { after, test } from 'node:test'

const scratch = mkdtempSync(join(tmpdir(), 'harbormaster-'))
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }))

function cli(args, { script, dieAt } = {}) {
  const env = { ...process.env, HARBORMASTER_BACKUPS: join(scratch, 'Sauvegardes d’été'), DIE_AT: dieAt }
  const killer = dieAt ? ['--import', new URL('die.js', import.meta.url).href] : []
  return new Promise((done) => {
    const words = [...killer, resolve('out/main/cli.js'), ...args]
    const child = execFile(process.execPath, words, { env }, (error, stdout, stderr) => done({ error, stdout, stderr }))
    child.stdin.end(script && JSON.stringify(script))
  })
}

async function succeed(args, options) {
  const { error, stdout, stderr } = await cli(args, options)
  equal(error, null, stderr)
  return stdout
}

const play = (file, ...script) => succeed(['run', file, '-'], { script })
const show = async (file) => JSON.parse(await succeed(['show', file, '--json']))
const earn = (amount) => ({ type: 'ledger.add', to: 'Möwe', amount })

/** Every path has spaces and accents in it. */
async function campaign(name) {
  const folder = join(scratch, `Mes parties à Łódź, ${name}`)
  mkdirSync(folder)
  const file = join(folder, 'La Mer Salée.harbor')
  await succeed(['new', file])
  await play(
    file,
    { type: 'port.add', name: 'Brest' },
    { type: 'ship.add', name: 'Möwe', design: 'Warship', port: 'Brest' },
  )
  return { folder, file }
}

test('this is Node for Windows', () => equal(process.platform, 'win32'))

test('the main job: a ship is damaged, repaired and printed, with a ledger and a backup', async () => {
  const { folder, file } = await campaign('main job')
  const hull = async () => (await show(file)).ships[0].components.find(({ name }) => name === 'Hull').hp
  const [sheet, card] = [join(folder, 'trésor du bord.csv'), join(folder, 'carte à jouer.pdf')]
  writeFileSync(sheet, 'Memo,Amount\r\nPrize,9000\r\nRope,-12.5\r\n')
  await succeed(['import', file, sheet, '--account', 'Möwe'])
  equal((await show(file)).ships[0].chest, 898_750)

  await play(file, { type: 'ship.damage', ship: 'Möwe', component: 'Hull', amount: 110 })
  equal(await hull(), 390)
  await succeed(['backup', file, 'Avant réparation'])
  await play(file, { type: 'repair', ship: 'Möwe', method: 'dockyard' })
  equal(await hull(), 500)
  await succeed(['print', file, '-o', card])
  match(readFileSync(card, 'latin1'), /^%PDF-.*%%EOF\s*$/s)

  await succeed(['restore', file, 'Avant réparation'])
  equal(await hull(), 390)
  await succeed(['check', file])
})

test('two writers at once lose nothing, though they spell the path differently', async () => {
  const { folder, file } = await campaign('two writers')
  async function write(path, amounts) {
    for (const amount of amounts) await play(path, earn(amount))
  }
  await Promise.all([write(file, [1, 2, 3, 4]), write(file.toUpperCase().replaceAll('\\', '/'), [5, 6, 7, 8])])
  const { ledger } = await show(file)
  deepEqual(ledger.map(({ amount }) => amount / 100).sort(), [1, 2, 3, 4, 5, 6, 7, 8])
  deepEqual(readdirSync(folder), ['La Mer Salée.harbor'])
})

test('a kill during a write leaves the old campaign or the new, and locks nobody out', async () => {
  const { folder, file } = await campaign('kills')
  for (const [dieAt, chest] of Object.entries({ 'half written': 0, written: 0, 'put in place': 500 })) {
    notEqual((await cli(['run', file, '-'], { script: [earn(5)], dieAt })).error, null, dieAt)
    equal((await show(file)).ships[0].chest, chest, dieAt)
  }
  await play(file, earn(1))
  equal((await show(file)).ships[0].chest, 600)
  deepEqual(readdirSync(folder), ['La Mer Salée.harbor'])
})

test('a PDF that another program has open is left whole, and the message says to close it', async () => {
  const { folder, file } = await campaign('open file')
  const card = join(folder, 'card.pdf')
  writeFileSync(card, 'old')
  const held = openSync(card)
  const { stderr } = await cli(['print', file, '-o', card]).finally(() => closeSync(held))
  match(stderr, /another program has it open/)
  equal(readFileSync(card, 'utf8'), 'old')
})
