import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../scratch'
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
  expect(importing(JSON.stringify(homebrew)).stdout).toContain('Left out: 1 item and 2 vehicle upgrades.')
  expect(importing(JSON.stringify(heron), '--details').stdout).toMatch(/Heron 2: .*Sails HP: 90 \(from "90 \(they/s)
  const { ships } = JSON.parse(cli('show', 'sea.harbor', '--json').stdout)
  expect(ships).toHaveLength(6)
  expect(ships.at(-1)).toMatchObject({ name: 'Heron 2', crew: { count: 24 }, pace: { mph: 4 } })
})

test('a file that is no JSON, or has no vehicle, is refused and changes nothing', () => {
  const { importing, saved } = setUp()
  const before = saved()
  expect(importing('Buy rope')).toMatchObject({ status: 1, stderr: expect.stringContaining('not valid JSON') })
  expect(importing('{"spell": [{}]}')).toMatchObject({ status: 1, stderr: expect.stringContaining('no vehicle') })
  expect(saved()).toBe(before)
})
