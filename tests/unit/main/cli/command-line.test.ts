import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { BIN, cli } from '../../support/run-cli'
import { scratchFolder } from '../../support/scratch'

function started(args, input = '') {
  const child = spawn(process.execPath, [BIN, ...args])
  child.stdin.end(input)
  return child
}

const earnings = (count, amount = '1 cp') =>
  JSON.stringify(Array(count).fill({ type: 'ledger.add', to: 'Gull', amount }))

function campaign() {
  const path = join(scratchFolder(), 'sea.harbor')
  cli(['new', path, '--seed', '1'])
  const gull = { type: 'ship.add', name: 'Gull', design: 'Keelboat', owners: { Ada: 2 } }
  expect(cli(['run', path, '-'], JSON.stringify([gull])).stderr).toBe('')
  return path
}

const show = (path) => JSON.parse(cli(['show', path, '--json']).stdout)

test('a script saved by Notepad runs, and show gives the figures', () => {
  const path = campaign()
  const script = join(dirname(path), 'script.json')
  const commands = [
    { type: 'ship.damage', ship: 'gull', component: 'hull', amount: 30 },
    { type: 'ledger.add', from: 'Gull', to: 'Ada', amount: '4 gp 3 sp', memo: 'Łucja' },
  ]
  writeFileSync(script, `\ufeff${JSON.stringify(commands, null, 2).replaceAll('\n', '\r\n')}`)
  expect(cli(['run', path, script]).stdout).toContain('100 − 30 leaves 70')
  const { ships, accounts, ledger } = show(path)
  expect(ships[0]).toMatchObject({ name: 'Gull', chest: -430, wrecked: false, owners: [{ name: 'Ada', shares: 2 }] })
  expect(ships[0].components[0]).toMatchObject({ name: 'Hull', ac: 15, hp: 70, maxHp: 100, threshold: 10 })
  expect(accounts).toMatchObject([{ name: 'Ada', balance: 430 }])
  expect(ledger).toMatchObject([{ day: 0, from: 'Gull', to: 'Ada', amount: 430, memo: 'Łucja' }])
  expect(cli(['show', path]).stdout).toMatch(/Hull +AC 15 +HP 70\/100/)
  expect(cli(['check', path]).stdout).toContain('is valid: 1 ship, 1 ledger entry and 3 log lines')
})

test('bad input exits 1 with one line, and changes nothing', () => {
  const path = campaign()
  const before = readFileSync(path)
  const cases: [string[], string, string?][] = [
    [['run', path, '-'], 'Command 2 of 2', '[{"type":"port.add","name":"A"},{"type":"port.add","name":"a"}]'],
    [['run', path, '-'], 'line 2, column 2', '[\n{type: 1}]'],
    [['run', path, '-'], 'JSON array', '{}'],
    [['run', path], 'harbormaster run FILE SCRIPT'],
    [['new', path], 'already exists'],
    [['new', `${path}2`, '--seed', 'x'], 'whole number'],
    [['new', join(`${path}2`, 'deep.harbor')], 'no such file or folder'],
    [['show', path, '--jsn'], '--jsn'],
    [['shwo', path], 'Did you mean show'],
    [['check', BIN], 'not a Harbormaster campaign'],
    [[`${path}2`], 'no such file'],
  ]
  for (const [args, message, input] of cases) {
    const { status, stdout, stderr } = cli(args, input)
    expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([1, '', [expect.stringContaining(message)]])
  }
  expect(readFileSync(path)).toEqual(before)
  expect(readdirSync(dirname(path))).toEqual(['sea.harbor'])
})

test('commands run at once lose nothing', async () => {
  const path = campaign()
  const exits = [1, 2, 4, 8, 16, 32].map((copper) =>
    once(started(['run', path, '-'], earnings(1, `${copper} cp`)), 'exit'),
  )
  expect((await Promise.all(exits)).map(([status]) => status)).toEqual([0, 0, 0, 0, 0, 0])
  expect(show(path).ships[0].chest).toBe(63)
  expect(readdirSync(dirname(path))).toEqual(['sea.harbor'])
})

test('a command killed while it holds the lock does not block the next', async () => {
  const path = campaign()
  const child = started(['run', path, '-'], earnings(100_000))
  await vi.waitUntil(() => readdirSync(dirname(path)).includes('.sea.harbor.lock'), { timeout: 30_000, interval: 5 })
  child.kill('SIGKILL')
  await once(child, 'exit')
  expect(cli(['run', path, '-'], earnings(1)).status).toBe(0)
  expect(show(path).ships[0].chest).toBe(1)
  expect(readdirSync(dirname(path))).toEqual(['sea.harbor'])
})

test('long output arrives whole, and a closed pipe is no error', async () => {
  const path = campaign()
  cli(['run', path, '-'], earnings(5000))
  expect(show(path).ledger).toHaveLength(5000)
  const child = started(['show', path, '--json'])
  child.stdout.once('data', () => child.stdout.destroy())
  const [[status], complaints] = await Promise.all([once(child, 'exit'), child.stderr.toArray()])
  expect([status, complaints]).toEqual([0, []])
})

test('help and version', () => {
  expect(cli(['--help']).stdout).toContain('harbormaster check FILE')
  expect(cli(['new', '--help']).stdout).toMatch(/^harbormaster new FILE.*\n +--sample/)
  expect(cli(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version)
})

test('reading a campaign loads none of the native code that locks one', () => {
  const path = join(scratchFolder(), 'sea.harbor')
  const report =
    'data:text/javascript,process.on("exit",()=>console.error(process.report.getReport().sharedObjects+""))'
  const loaded = (...args) =>
    spawnSync(process.execPath, ['--import', report, BIN, ...args], { encoding: 'utf8' }).stderr
  expect(loaded('new', path, '--sample')).toContain('fs-native-extensions')
  expect(loaded('show', path)).not.toContain('fs-native-extensions')
})
