import { spawnSync } from 'node:child_process'
import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../e2e/app'
import { BIN, cli } from '../unit/support/run-cli'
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
    if (content) writeFileSync(join(app.folder, name), typeof content === 'string' ? content : JSON.stringify(content))
    return join(app.folder, name)
  }
  const [file, out] = [inFolder('played.harbor'), inFolder('out')]
  const script = (command) => ['run', file, inFolder(`${command.type}.json`, [command])]
  const each = (words, kinds) => {
    const [verb, flag] = words.split(' ')
    return Object.fromEntries(kinds.map((kind) => [`${verb} ${kind}`, [verb, file, flag, kind, '-o', out]]))
  }
  const verbs = {
    show: ['show', file],
    'show --json': ['show', file, '--json'],
    check: ['check', file],
    'run: one entry': script({ type: 'ledger.add', to: 'Gull 1', amount: '5 gp' }),
    'run: 30 days': script({ type: 'time.advance', days: 30 }),
    'run: repair': script({ type: 'repair', ship: 'Flagship', method: 'dockyard' }),
    'run: payout': script({ type: 'payout', ship: 'Flagship', amount: '1,000 gp' }),
    'run: a day of a voyage': script({ type: 'voyage.sail', voyage: 'The long haul', days: 1 }),
    'import a ship': [
      'import',
      file,
      inFolder('punt.json', { name: 'Punt', vehicleType: 'SHIP', hull: { ac: 11, hp: 20 } }),
    ],
    'import a ledger': ['import', file, inFolder('loot.csv', 'Memo,In\nLoot,5 gp\n'), '--account', 'Flagship'],
    ...each('export --format', ['ledger-csv', '5etools', 'foundry', 'homebrewery', 'share']),
    ...each('print --layout', ['card', 'sheet', 'roster', 'prep-pack', 'ledger']),
    forecast: ['forecast', file, 'The long haul'],
    weigh: ['weigh', file, 'The skirmish'],
    backup: ['backup', file, 'Before the storm'],
    backups: ['backups', file],
    'restore --compare': ['restore', file, 'Before the storm', '--compare'],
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
