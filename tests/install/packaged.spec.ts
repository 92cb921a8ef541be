import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium, expect, test } from '@playwright/test'
import { App } from '../e2e/app'
import { readPdf } from '../unit/support/pdf'
import { cli } from '../unit/support/run-cli'

test.skip(process.platform !== 'linux', 'Only the Linux package is tested.')

const PROGRAM = 'harbormaster-app'
const BUILT = resolve('dist', process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)

test.beforeAll(() => void execFileSync('npm', ['run', 'package', '--', '--dir']))

test('its fuses are set', async () => {
  const wire = await getCurrentFuseWire(join(BUILT, PROGRAM))
  const isOn = (name) => String.fromCharCode(wire[FuseV1Options[name]]) === '1'
  const off = [
    'RunAsNode',
    'EnableNodeOptionsEnvironmentVariable',
    'EnableNodeCliInspectArguments',
    'GrantFileProtocolExtraPrivileges',
  ]
  const on = ['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation']
  expect([...off, ...on].filter(isOn)).toEqual(on)
})

test('away from the checkout, it opens a campaign, saves it and prints', async () => {
  const app = new App()
  const path = join(app.folder, 'Łucja at sea.harbor')
  process.env.HARBORMASTER_BACKUPS = join(app.folder, 'Backups')
  cli(['new', path, '--sample'])
  cpSync(BUILT, join(app.folder, 'app'), { recursive: true })
  // Playwright's own launcher needs the inspector, which a fuse turns off.
  const switches = [...app.arguments().slice(0, -1), '--remote-debugging-port=0']
  const running = spawn(join(app.folder, 'app', PROGRAM), [...switches, path], { cwd: app.folder })
  try {
    let said = ''
    running.stderr.on('data', (more) => (said += more))
    await expect.poll(() => said).toMatch(/ws:\/\/\S+\n/)
    const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(said)[0])).contexts()
    app.page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await expect(app.page.getByText('Kittiwake').first()).toBeVisible()

    const command = { type: 'ship.rename', ship: 'Kittiwake', name: 'Řeka 海' }
    await app.call('send', { command, asking: { rolls: false, choices: false } })
    await expect.poll(() => readFileSync(path, 'utf8')).toContain('Řeka 海')
    const pdf = await app.page.evaluate(async () => {
      const { value } = await window['harbormaster'].previewPdf({ ships: ['Řeka 海'] })
      return [...value.pdf]
    })
    expect((await readPdf(Uint8Array.from(pdf))).text).toMatch(/Řeka\s*海/i)
    await app.page.getByRole('link', { name: 'Print', exact: true }).click()
    await expect(app.page.getByRole('img', { name: 'Page 1', exact: true })).toHaveAttribute('aria-busy', 'false')

    running.kill('SIGTERM')
    await once(running, 'exit')
    expect(readdirSync(app.folder).filter((name) => name.includes('.harbor'))).toEqual(['Łucja at sea.harbor'])
  } finally {
    running.kill('SIGKILL')
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 })
  }
})
