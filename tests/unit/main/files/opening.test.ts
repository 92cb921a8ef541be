import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { CampaignFile } from '@main/files/campaign-file'
import { campaignText } from '@main/files/format'
import { parseJson } from '@main/files/json'
import { load } from '@main/files/load'
import { parseCampaign } from '@main/files/parse'
import { checkChange } from '@shared/campaign/integrity'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { scratchFolder } from '../../support/scratch'
import { inPort } from '../../support/table'

const game = inPort('Keelboat', { owners: { Ada: 1 } })
  .damage('Hull', 20)
  .run('ledger.add', { to: 'Gull', amount: '5 gp' })
const text = campaignText(game.campaign)

test('the sample reads back exactly, with each ledger entry on one line', () => {
  const sample = sampleCampaign('sample', 1)
  expect(parseCampaign(campaignText(sample), 'sample').campaign).toEqual(sample)
  expect(campaignText(sample)).toContain(`\n    ${JSON.stringify(sample.ledger[0])},\n`)
})

test.each([
  ['empty', '', 'is empty'],
  ['cut short', text.slice(0, 300), /is damaged: it ends too early, at line \d+/],
  [
    'given a stray brace',
    text.replace('"revision": ', '"revision": }'),
    'is damaged: it goes wrong at line 5, column 15',
  ],
  ['short of a comma', text.replace('"version": 2,', '"version": 2'), 'is damaged: it goes wrong at line 4, column 3'],
  ['other JSON', '{"vehicle": []}', 'is not a Harbormaster campaign'],
  ['null', 'null', 'is not a Harbormaster campaign'],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'is not a Harbormaster campaign: it is a picture'],
  ['a backup', gzipSync('{}'), 'If it is a backup, unpack it'],
  ['a PDF', '%PDF-1.7', 'it is a PDF'],
  ['a journal', '0123abcd {"follows":"0"}', 'it is the journal of one'],
  ['zeros', Buffer.alloc(5000), 'nothing but zeros'],
  ['UTF-16', Buffer.from('\ufeff{"format": "harbormaster"}', 'utf16le'), 'is a campaign, but not in UTF-8'],
  ['Latin-1', Buffer.from('{"format": "harbormaster", "id": "é"}', 'latin1'), 'is a campaign, but not in UTF-8'],
  ['newer', text.replace('"version": 2', '"version": 3'), 'saved by a newer Harbormaster'],
  ['nested too deep', '['.repeat(101), 'limit of 100 levels'],
])('a file that is %s is named for it, and left alone', async (_case, content, message) => {
  const folder = scratchFolder()
  const path = join(folder, 'sea.harbor')
  writeFileSync(path, content)
  await expect(CampaignFile.open(path, 'window')).rejects.toThrow(message)
  expect(readFileSync(path)).toEqual(Buffer.from(content))
  expect(readdirSync(folder)).toEqual(['sea.harbor'])
})

test('a folder, a missing file and one past the limit are each named', async () => {
  const folder = scratchFolder()
  const path = join(folder, 'sea.harbor')
  await expect(load(folder)).rejects.toThrow('it is a folder')
  await expect(load(path)).rejects.toThrow('no such file')
  writeFileSync(path, '')
  truncateSync(path, 200_000_001)
  await expect(load(path)).rejects.toThrow('limit of 200 MB')
})

test('brackets inside text are not nesting', () => {
  const memo = `\\"${'['.repeat(200)}\\`
  expect(parseJson(JSON.stringify([memo, memo]), 'script')).toEqual([memo, memo])
})

test.each<[string, (saved, gull) => unknown]>([
  ['"ledger.0.amount" must be a whole number', (saved) => (saved.ledger[0].amount = 1.5)],
  ['"ledger.0" names "ship-99"', (saved) => (saved.ledger[0].to = 'ship-99')],
  ['"ledger.0" names "constructor"', (saved) => (saved.ledger[0].from = 'constructor')],
  ['"ledger.0.logId"', (saved) => (saved.ledger[0].logId = 99)],
  ['"log.0.id" must be 1', (saved) => saved.log.shift()],
  ['"log.1.ships" names "ship-99"', (saved) => (saved.log[1].ships = ['ship-99'])],
  ['portId" names "port-99"', (_, gull) => (gull.portId = 'port-99')],
  ['fleetId" names "fleet-99"', (_, gull) => (gull.fleetId = 'fleet-99')],
  ['no such owner', (saved) => (saved.state.owners = {})],
  ['lists one owner twice', (_, gull) => gull.holdings.push(gull.holdings[0])],
  ['no such person', (_, gull) => gull.crew.berths.push({ personId: 'person-99', roles: [] })],
  ['damage.hull" is 101, more than its 100 HP', (_, gull) => (gull.damage.hull = 101)],
  ['Gull has no such component', (_, gull) => (gull.damage.mast = 1)],
  ['"state.nextId"', (saved) => (saved.state.nextId = 1)],
  ['.id" must be', (_, gull) => (gull.id = 'other')],
  ['no such rule', (saved) => (saved.state.houseRules = { 'repairs.magic.price': 1 })],
  ['no such rule', (saved) => (saved.state.houseRules = { '__proto__.toString': 1 })],
  [
    'has the name "gull", and so has',
    (saved, ship) => (saved.state.ships['ship-0'] = { ...ship, id: 'ship-0', name: 'gull' }),
  ],
  ['wrong kind of value', (saved) => (saved.state.houseRules = { 'repairs.dockyard.hpPerHour': 0 })],
  ['"state.dice"', (saved) => (saved.state.dice = [0, 0, 0, 0])],
])('a hand edit is found: %s', (message, spoil) => {
  const saved = JSON.parse(text)
  spoil(saved, saved.state.ships[game.ship().id])
  expect(() => parseCampaign(JSON.stringify(saved), 'sea.harbor')).toThrow(message)
})

test('a house rule that exists is accepted', () => {
  const ruled = text.replace('"houseRules": {}', '"houseRules": {"ships.feetPerMph": 5}')
  expect(parseCampaign(ruled, 'sea.harbor').campaign.state.houseRules).toEqual({ 'ships.feetPerMph': 5 })
})

test('a change that could not be read back is refused before it is written', () => {
  const state = structuredClone(game.state)
  const { id } = game.ship()
  state.ships[id].crew.hands = -1
  const patches = [{ op: 'replace' as const, path: ['ships', id, 'crew', 'hands'], value: -1 }]
  expect(() => checkChange(state, { patches, ledger: [], log: [] })).toThrow('nothing was changed')
})

test('rows that are nested too deep are refused', async () => {
  const path = join(scratchFolder(), 'sea.harbor')
  writeFileSync(path, text.replace('\n  "ledger": [', `\n  "ledger": [${'['.repeat(101)}`))
  await expect(load(path)).rejects.toThrow('limit of 100 levels')
})
