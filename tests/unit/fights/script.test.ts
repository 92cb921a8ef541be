import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cli } from '../support/run-cli'
import { scratchFolder } from '../support/scratch'

test('a script runs a fight, and the command line shows and weighs it', () => {
  const file = join(scratchFolder(), 'sea.harbor')
  const script = [
    { type: 'encounter.example', example: 'kraken' },
    { type: 'fight.initiative', totals: { 'Northern Star': 30 } },
    { type: 'fight.fire', target: 'hatchling astern', weapons: ['24-pounder 3'], rolls: { attack: [8], damage: [40] } },
  ]
  cli(['new', file])
  expect(cli(['run', file, '-'], JSON.stringify(script)).stdout).toContain('a hit, for 40 damage')
  const [{ turn, combatants }] = JSON.parse(cli(['show', file, '--json']).stdout).encounters
  expect([turn, combatants.map(({ hp }) => hp)]).toEqual(['Northern Star', [400, 90, 50]])
  expect(JSON.parse(cli(['weigh', file, 'kraken attack', '--json']).stdout)).toMatchObject({ trials: 1000 })
  expect(cli(['weigh', file, 'Kracken'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean Kraken attack?'),
  })
})
