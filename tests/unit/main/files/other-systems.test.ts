import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tryLock } from 'fs-native-extensions'
import { afterEach, expect, test, vi } from 'vitest'
import { CampaignFile } from '@main/files/campaign-file'
import { campaignText } from '@main/files/format'
import { writeOutput } from '@main/files/write-output'
import { meddleWithDisk, mendDisk, systemError } from '../../support/faulty-disk'
import { amounts, opened } from '../../support/kept'
import { scratchFolder } from '../../support/scratch'
import { inPort } from '../../support/table'

vi.mock('fs-native-extensions', async (real) => ({ tryLock: vi.fn((await real<never>())['tryLock']) }))
vi.mock('node:timers/promises', () => ({ setTimeout: async () => undefined }))
afterEach(mendDisk)

const failing = (codes) =>
  meddleWithDisk(({ name, run }) => (codes[name] ? Promise.reject(systemError(codes[name])) : run()))

test.each([
  ['is open in Excel', { rename: 'EPERM' }, 'another program has it open. Close it there'],
  ['is read-only', { rename: 'EPERM', access: 'EPERM' }, 'are not read-only'],
])('Windows will not replace a file that %s, and the message says which', async (_, codes, message) => {
  const folder = scratchFolder()
  const path = join(folder, 'ledger.csv')
  writeFileSync(path, 'old')
  failing(codes)
  await expect(writeOutput(path, 'new')).rejects.toThrow(message)
  expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['old', ['ledger.csv']])
})

test('a drive with no file locks is named as the cause, and nothing is left on it', async () => {
  const folder = scratchFolder()
  const path = join(folder, 'sea.harbor')
  writeFileSync(path, campaignText(inPort('Keelboat').campaign))
  vi.mocked(tryLock).mockImplementationOnce(() => {
    throw Object.assign(new Error('operation not supported'), { code: 'ENOTSUP' })
  })
  await expect(CampaignFile.open(path, 'window')).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringContaining('its drive cannot lock files (ENOTSUP)'),
  })
  expect(readdirSync(folder)).toEqual(['sea.harbor'])
})

test('on a virtual drive that has no real paths, a campaign is made, saved, read and exported', async () => {
  failing({ realpath: 'EISDIR' })
  const { folder, path, session, earn } = await opened()
  await earn(1)
  await session.close()
  await (await CampaignFile.open(path, 'command')).close()
  expect(await amounts(path)).toEqual([1])
  await writeOutput(join(folder, 'out.csv'), 'rows')
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toBe('rows')
})
