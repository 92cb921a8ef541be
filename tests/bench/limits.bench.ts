import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { cli } from '../unit/support/run-cli'

test('input past each limit is refused at once', () => {
  const folder = mkdtempSync(join(tmpdir(), 'harbormaster-'))
  process.env.HARBORMASTER_BACKUPS = folder
  const file = (name, content, size = content.length) => {
    writeFileSync(join(folder, name), content)
    truncateSync(join(folder, name), size)
    return join(folder, name)
  }
  const path = join(folder, 'sea.harbor')
  cli(['new', path, '--sample'])
  const script = (name, command) => ['run', path, file(name, JSON.stringify([command]))]
  const scene = { type: 'scene.run', ship: 'Kittiwake', dc: 10, checks: [{ by: 'crew' }] }
  const cases = {
    '200 MB': ['check', file('vast.harbor', '', 200_000_001)],
    '50 MB': ['import', path, file('vast.json', '', 50_000_001)],
    '100 levels': ['import', path, file('deep.json', '['.repeat(49_000_000))],
    '1,000 dice': script('dice.json', { ...scene, pool: '1001d6' }),
    '3,650': script('days.json', { type: 'time.advance', days: 3651 }),
  }
  for (const [limit, args] of Object.entries(cases)) {
    const start = performance.now()
    const { stderr } = cli(args)
    console.log(`Past ${limit}: refused in ${Math.round(performance.now() - start)} ms.`)
    expect(stderr).toContain(limit)
  }
  rmSync(folder, { recursive: true })
})
