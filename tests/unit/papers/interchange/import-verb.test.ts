import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../support/scratch'
import { ACTORS } from './actors'
import { heron, homebrew } from './vehicles'

function setUp() {
  const cwd = scratchFolder()
  const cli = (...args) => spawnSync(process.execPath, [resolve('out/main/cli.js'), ...args], { cwd, encoding: 'utf8' })
  cli('new', 'sea.harbor')
  const importing = (text, ...flags) => {
    writeFileSync(join(cwd, 'boats.txt'), text)
    return cli('import', 'sea.harbor', 'boats.txt', ...flags)
  }
  return { cli, importing, saved: () => readFileSync(join(cwd, 'sea.harbor'), 'utf8') }
}

test('import adds every vehicle, fully crewed, and numbers a ship whose name is taken', () => {
  const { cli, importing } = setUp()
  expect(importing(JSON.stringify(homebrew)).stdout).toContain('Left out: 1 item.')
  expect(importing(JSON.stringify(heron), '--details').stdout).toMatch(/Heron 2: .*Sails HP: 90 \(from "90 \(they/s)
  const { ships } = JSON.parse(cli('show', 'sea.harbor', '--json').stdout)
  expect(ships).toHaveLength(6)
  expect(ships.at(-1)).toMatchObject({ name: 'Heron 2', crew: { count: 24 }, pace: { mph: 4 } })
})

test('a file that is no JSON, or has no vehicle, is refused and changes nothing', () => {
  const { importing, saved } = setUp()
  const before = saved()
  expect(importing('{Buy rope')).toMatchObject({ status: 1, stderr: expect.stringContaining('not valid JSON') })
  expect(importing('{"spell": [{}]}')).toMatchObject({ status: 1, stderr: expect.stringContaining('no vehicle') })
  expect(importing('\r\n').stderr).toContain('is empty')
  expect(importing('// Boats\n{}').stderr).toContain('is not valid JSON: it goes wrong at line 1')
  expect(saved()).toBe(before)
})

test('import reads a Foundry pack, as designs only if asked', () => {
  const { cli, importing } = setUp()
  const pack = ACTORS.map((actor) => JSON.stringify(actor)).join('\n')
  expect(importing(pack, '--designs-only').stdout).toContain('Imported 3 designs from a Foundry file.')
  expect(JSON.parse(cli('show', 'sea.harbor', '--json').stdout).ships).toEqual([])
})

test('export writes one ship, a design or all, and import takes them back', () => {
  const { cli, importing } = setUp()
  importing(JSON.stringify(homebrew))
  const exported = (...flags) => cli('export', 'sea.harbor', '--format', ...flags)
  expect(importing(exported('foundry', '--ship', 'heron').stdout).stdout).toMatch(/^Imported 1 ship .*\n {2}Heron 2/)
  expect(importing(exported('share', '--design', 'Comet').stdout).stdout).toContain(
    'The design Comet was already here.',
  )
  expect(exported('5etools', '-o', 'all.json').stdout).toBe('Exported 6 ships to all.json.\n')
  expect(cli('import', 'sea.harbor', 'all.json').stdout).toContain('Imported 6 ships from a 5etools file.')
  expect(exported('house-rules', '--ship', 'Heron')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('does not take "--ship"'),
  })
})
