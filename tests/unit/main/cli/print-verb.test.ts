import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { faultsOnPaper, readPdf } from '../../support/pdf'
import { scratchFolder } from '../../support/scratch'

function sample() {
  const cwd = scratchFolder()
  const cli = (...args) => spawnSync(process.execPath, [resolve('out/main/cli.js'), ...args], { cwd, encoding: 'utf8' })
  cli('new', 'sea.harbor', '--sample')
  return { cwd, print: (...flags) => cli('print', 'sea.harbor', ...flags) }
}

test('print takes a fleet, a ship, the paper and the players', async () => {
  const { cwd, print } = sample()
  const chosen = ['--fleet', 'the red corsairs', '--ship', "The Gull's Ransom"]
  expect(print('-o', 'cards.pdf', ...chosen, '--paper', 'A4', '--players').stdout).toContain('5 cards on 3 pages')
  const pdf = await readPdf(readFileSync(join(cwd, 'cards.pdf')))
  expect(pdf.pages[0].width).toBe(841.89)
  expect(pdf.text).toContain('Hull 490/600')
  expect(pdf.text).not.toMatch(/Kittiwake|forged/)
  expect(faultsOnPaper(pdf)).toEqual([])
})

test('print takes the options of the Print screen', () => {
  const options = [
    '--layout',
    'poker',
    '--backs',
    'short-edge',
    '--offset=-1.5,0.5',
    '--trim',
    'bleed',
    '--copies',
    '7',
  ]
  const { stdout } = sample().print('-o', 'deck.pdf', '--ship', 'Kittiwake', ...options, '--ink-saving', '--undamaged')
  expect(stdout).toContain('7 cards on 4 pages')
})

test('a print that is refused names the cause, and writes nothing', () => {
  const { cwd, print } = sample()
  const held = () => readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')])
  const before = held()
  for (const [flags, cause] of [
    [[], '-o OUT.pdf'],
    [['-o', 'sea.harbor'], 'is a campaign'],
    [['-o', 'cards.pdf', '--paper', 'a5'], 'must be letter or a4'],
    [['-o', 'cards.pdf', '--copies', 'two'], 'must be a number, not "two"'],
    [['-o', 'cards.pdf', '--offset', '1'], 'millimetres right and down'],
    [['-o', 'cards.pdf', '--layout', 'sheet', '--test-page'], 'no backs to test'],
    [['-o', join('no folder', 'cards.pdf')], 'could not be written'],
    [['-o', 'cards.pdf', '--ship', 'Kitiwake'], 'Did you mean Kittiwake'],
  ]) {
    expect(print(...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
  }
  expect(held()).toEqual(before)
})
