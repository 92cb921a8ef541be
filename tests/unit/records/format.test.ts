import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { Ajv } from 'ajv'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { updateCampaign } from '@main/cli/campaigns'
import { fileOf } from '@main/files/backup-store'
import { backupsOf, readBackup } from '@main/files/backups'
import { CampaignFile } from '@main/files/campaign-file'
import { campaignText, hashOf } from '@main/files/format'
import { recordLine } from '@main/files/journal-format'
import { load } from '@main/files/load'
import { picturesFor } from '@main/files/pictures'
import { COMMANDS } from '@shared/campaign/commands'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { perform } from '@shared/campaign/script'
import { FORMAT_VERSION } from '@shared/records/campaign'
import { MIGRATIONS } from '@shared/records/migrations'
import { cli } from '../support/run-cli'
import { scratchFolder } from '../support/scratch'
import { inPort } from '../support/table'

vi.mock('@main/cli/output')

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, place) => place + 1)

test.each(VERSIONS)('a campaign saved in format %i opens whole', async (version) => {
  const path = `tests/fixtures/format-${version}.harbor`
  const saved = JSON.parse(readFileSync(path, 'utf8'))
  const { campaign } = await load(path)
  const essence = ({ state, ledger, log }) => ({
    names: ['ships', 'fleets', 'ports', 'people', 'owners'].map((kind) =>
      Object.values<{ name }>(state[kind]).map(({ name }) => name),
    ),
    ledger: ledger.map(({ from, to, amount }) => [from, to, amount]),
    log: log.map(({ summary }) => summary),
  })
  expect(saved.version).toBe(version)
  expect(essence(campaign)).toEqual(essence(saved))
  expect(Object.keys(picturesFor(campaign, campaign.state)).sort()).toEqual(Object.keys(saved.pictures).sort())
})

describe('an older format', () => {
  const released = new Map(MIGRATIONS)
  afterEach(() => {
    MIGRATIONS.clear()
    released.forEach((step, version) => MIGRATIONS.set(version, step))
  })

  /** Two formats that never were: the first called the name `title`, and both counted in silver. */
  function olderFile() {
    for (const version of released.keys()) MIGRATIONS.set(version, () => {})
    MIGRATIONS.set(-1, (file) => {
      const { title, ...state } = file.state as { title }
      file.state = { name: title, ...state }
    })
    MIGRATIONS.set(0, ({ ledger }) => (ledger as { amount }[]).forEach((entry) => (entry.amount *= 10)))
    const { campaign } = inPort('Keelboat').run('ledger.add', { to: 'Gull', amount: '7 cp' })
    const text = campaignText(campaign)
      .replace(/"version": \d+/, '"version": -1')
      .replace('"name": "Test"', '"title": "Test"')
    const path = join(scratchFolder(), 'sea.harbor')
    writeFileSync(path, text)
    // A crash left a change of that format in the journal.
    const change = { patches: [{ op: 'replace' as const, path: ['title'], value: 'Renamed' }], ledger: [], log: [] }
    const records = [{ follows: hashOf(text) }, { revision: campaign.revision + 1, change }]
    writeFileSync(`${path}.journal`, Buffer.concat(records.map(recordLine)))
    return { path, text }
  }

  const gist = ({ version, state, ledger }) => [version, state.name, ledger[0].amount]
  const MIGRATED = [FORMAT_VERSION, 'Renamed', 70]

  test('is read through every step, journal and all, and reading writes nothing', async () => {
    const { path, text } = olderFile()
    expect(gist((await load(path)).campaign)).toEqual(MIGRATED)
    expect(readFileSync(path, 'utf8')).toBe(text)
  })

  test.each([
    ['the window', (path) => CampaignFile.open(path, 'window').then((file) => file.close())],
    ['a command', (path) => updateCampaign(path, (campaign) => perform(campaign, { type: 'port.add', name: 'Ember' }))],
  ])('is backed up before %s rewrites it', async (_writer, write) => {
    const { path } = olderFile()
    await write(path)
    expect(gist(JSON.parse(readFileSync(path, 'utf8')))).toEqual(MIGRATED)
    expect(readdirSync(join(path, '..'))).toEqual(['sea.harbor'])
    const backup = (await backupsOf({ id: 'test' })).find(({ kind }) => kind === 'migration')
    const kept = JSON.parse(gunzipSync(readFileSync(fileOf(backup))).toString())
    expect([kept.version, kept.state.title, kept.ledger[0].amount]).toEqual([-1, 'Renamed', 7])
    expect(gist(await readBackup(backup))).toEqual(MIGRATED)
  })

  test('is left alone if no backup can be taken, or if it is damaged', async () => {
    const { path, text } = olderFile()
    process.env.HARBORMASTER_BACKUPS = path
    await expect(CampaignFile.open(path, 'window')).rejects.toThrow('could not be')
    expect(readFileSync(path, 'utf8')).toBe(text)
    const damaged = `${path}2`
    writeFileSync(damaged, text.replace('"ledger": [', '"leger": ['))
    await expect(load(damaged)).rejects.toThrow('is damaged: it does not fit format 0')
  })
})

describe('the JSON Schemas', () => {
  const schema = (kind) => JSON.parse(cli(['schema', kind]).stdout)
  const ajv = new Ajv({ strict: false })

  test('that of a campaign takes the sample, and not a fraction of a copper', () => {
    const isValid = ajv.compile(schema('campaign'))
    const saved = JSON.parse(campaignText(sampleCampaign('sample', 1)))
    expect([isValid(saved), isValid.errors]).toEqual([true, null])
    saved.ledger[0].amount = 1.5
    expect(isValid(saved)).toBe(false)
  })

  test('that of a script has every command, and takes a script but not a misspelt field', () => {
    const script = schema('script')
    expect(script.items.anyOf.map(({ title }) => title)).toEqual(Object.keys(COMMANDS))
    const isValid = ajv.compile(script)
    const commands = [
      { type: 'port.add', name: 'Saltwick', size: 'city' },
      { type: 'ship.add', name: 'Gull', design: 'Keelboat', owners: { Ada: 2 } },
      { type: 'repair', ship: 'Gull', method: 'shipwright', rolls: { check: [14] } },
      { type: 'ledger.add', to: 'Gull', amount: '12 gp 5 sp' },
    ]
    expect([isValid(commands), isValid.errors]).toEqual([true, null])
    expect(
      [[{ type: 'port.add', nam: 'Ember' }], [{ type: 'port.add', name: 'Ember', size: 'vast' }]].map((bad) =>
        isValid(bad),
      ),
    ).toEqual([false, false])
  })
})
