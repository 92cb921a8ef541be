import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from '@playwright/test'
import { readPdf } from '../unit/support/pdf'

test.skip(process.platform !== 'linux', 'Only installing on Linux is tested.')

/** As in a terminal of the GM's own, with nothing of the npm script that runs this test. */
const plainEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|ELECTRON_|INIT_CWD)/.test(name) || /^npm_config_(registry|cache|userconfig)$/.test(name),
  ),
)
plainEnv.PATH = plainEnv.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':')

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, env: plainEnv, encoding: 'utf8' })

const SOURCES = {
  'a tarball': (folder) => join(folder, npm('.', 'pack', '--pack-destination', folder).trim().split('\n').at(-1)),
  // This installs what is committed.
  'a git URL': () => `git+${pathToFileURL(resolve('.'))}`,
}

for (const [kind, source] of Object.entries(SOURCES)) {
  for (const isGlobal of [true, false]) {
    test(`installed ${isGlobal ? 'globally' : 'in a folder'} from ${kind}, it makes a campaign, prints it and opens the window`, async () => {
      const cwd = mkdtempSync(join(tmpdir(), 'harbormaster-'))
      const env = { ...plainEnv, XDG_CONFIG_HOME: cwd, HARBORMASTER_BACKUPS: join(cwd, 'Backups') }
      npm(
        cwd,
        'install',
        ...(isGlobal ? ['--global'] : []),
        '--prefix',
        cwd,
        '--no-audit',
        '--prefer-offline',
        source(cwd),
      )
      const bin = join(cwd, isGlobal ? 'bin' : 'node_modules/.bin', 'harbormaster')
      const harbormaster = (...args) => spawnSync(bin, args, { cwd, env, input: '[]', encoding: 'utf8' })
      expect(harbormaster('new', 'sea.harbor', '--sample')).toMatchObject({ status: 0, stderr: '' })
      expect(harbormaster('print', 'sea.harbor', '-o', 'cards.pdf')).toMatchObject({ status: 0, stderr: '' })
      expect((await readPdf(new Uint8Array(readFileSync(join(cwd, 'cards.pdf'))))).text).toMatch(/Kittiwake/i)

      const running = spawn(bin, ['sea.harbor'], { cwd, env, detached: true, stdio: 'ignore' })
      try {
        // Only the page makes this folder, as it starts.
        await expect.poll(() => existsSync(join(cwd, 'Harbormaster', 'IndexedDB')), { timeout: 120_000 }).toBe(true)
        expect(harbormaster('run', 'sea.harbor', '-').stderr).toContain('is open in a Harbormaster window')
      } finally {
        process.kill(-running.pid, 'SIGKILL')
        await once(running, 'exit')
        rmSync(cwd, { recursive: true, force: true, maxRetries: 5 })
      }
    })
  }
}
