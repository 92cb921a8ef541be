import { spawnSync } from 'node:child_process'
import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../e2e/app'
import { BIN, cli } from '../unit/run-cli'
import { LARGE, USUAL, writeCampaign } from './campaigns'
import { median, printRatios, SEED } from './figures'

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(String(process.resourceUsage().maxRSS)))'

function timed(args) {
  const start = performance.now()
  const { status, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  expect(status, stderr).toBe(0)
  return { ms: performance.now() - start, mb: Number(stderr.trim().split('\n').at(-1)) / 1024 }
}

test('show on the sample, against Node doing nothing', async ({ app }) => {
  await app.quit()
  const sample = join(app.folder, 'sample.harbor')
  cli(['new', sample, '--sample'])
  const runs = Array.from({ length: 21 }, () => [timed(['-e', '0']).ms, timed([BIN, 'show', sample]).ms])
  printRatios(
    'ms',
    ['node -e 0', { show: median(runs.map(([bare]) => bare)) }],
    ['ours', { show: median(runs.map(([, ours]) => ours)) }],
  )
})

test('each verb, on a usual campaign and on one ten times the size', async ({ app }) => {
  await app.quit()
  const inFolder = (name, content = undefined) => {
    if (content) writeFileSync(join(app.folder, name), JSON.stringify(content))
    return join(app.folder, name)
  }
  const [file, out] = [inFolder('played.harbor'), inFolder('out')]
  const verbs = {
    show: ['show', file],
    'show --json': ['show', file, '--json'],
    check: ['check', file],
    'run: one entry': ['run', file, inFolder('entry.json', [{ type: 'ledger.add', to: 'Gull 1', amount: '5 gp' }])],
    'run: 30 days': ['run', file, inFolder('month.json', [{ type: 'time.advance', days: 30 }])],
    import: ['import', file, inFolder('punt.json', { name: 'Punt', vehicleType: 'SHIP', hull: { ac: 11, hp: 20 } })],
    'export ledger-csv': ['export', file, '--format', 'ledger-csv', '-o', `${out}.csv`],
    'export 5etools': ['export', file, '--format', '5etools', '-o', `${out}.json`],
    print: ['print', file, '-o', `${out}.pdf`],
    backup: ['backup', file, 'Before the storm'],
  }
  const [usual, large] = [USUAL, LARGE].map((size) => {
    const fresh = writeCampaign(inFolder('fresh.harbor'), size, SEED)
    const figures = { ms: {}, mb: {} }
    for (const [name, args] of Object.entries(verbs)) {
      const runs = [1, 2, 3].map(() => {
        copyFileSync(fresh, file)
        return timed(['--import', REPORT_MEMORY, BIN, ...args])
      })
      for (const unit of ['ms', 'mb']) figures[unit][name] = median(runs.map((run) => run[unit]))
    }
    return figures
  })
  printRatios('ms', ['usual', usual.ms], ['large', large.ms])
  printRatios('MB', ['usual', usual.mb], ['large', large.mb])
})
