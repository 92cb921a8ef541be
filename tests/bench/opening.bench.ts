import { join } from 'node:path'
import { expect, test } from '../e2e/app'
import { cli } from '../unit/run-cli'

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1]

test('opening a large campaign, against reading and parsing its file', async ({ app }) => {
  const path = join(app.folder, 'large.harbor')
  const ships = Array.from({ length: 300 }, (_, n) => ({ type: 'ship.add', name: `Ship ${n}`, design: 'Warship' }))
  const entries = Array.from({ length: 100_000 }, (_, n) => ({
    type: 'ledger.add',
    to: `Ship ${n % ships.length}`,
    amount: `${(n % 977) + 1} sp`,
    memo: `Łucja's lot ${n}`,
  }))
  cli(['new', path])
  expect(cli(['run', path, '-'], JSON.stringify([...ships, ...entries])).stderr).toBe('')
  await app.answerOpen(path)

  const [floor, opening] = [[], []]
  for (let run = 0; run < 9; run++) {
    floor.push(
      await app.electron.evaluate((_electron, path) => {
        const start = performance.now()
        JSON.parse(process.getBuiltinModule('fs').readFileSync(path, 'utf8'))
        return performance.now() - start
      }, path),
    )
    opening.push(
      await app.page.evaluate(async () => {
        const start = performance.now()
        const { value } = await window['harbormaster'].chooseCampaign()
        JSON.parse(new TextDecoder().decode(value.json))
        return performance.now() - start
      }),
    )
    await app.call('closeCampaign')
  }
  console.log(`Opening takes ${(median(opening) / median(floor)).toFixed(1)} times reading and parsing.`)
})
