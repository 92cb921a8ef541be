import { chmodSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test } from 'vitest'
import { backupsOf, readBackup } from '@main/files/backups'
import { CampaignFile } from '@main/files/campaign-file'
import { campaignText, windowForm } from '@main/files/format'
import { load } from '@main/files/load'
import { meddleWithDisk, mendDisk, systemError } from '../../support/faulty-disk'
import { amounts, opened } from '../../support/kept'
import { scratchFolder } from '../../support/scratch'
import { inPort } from '../../support/table'

afterEach(mendDisk)

const NOBODY = 65534

/** Root may write anywhere, so it stands down for a moment. */
async function readOnly(folder, work) {
  const isRoot = process.geteuid() === 0
  chmodSync(folder, 0o555)
  if (isRoot) process.seteuid(NOBODY)
  try {
    await work()
  } finally {
    if (isRoot) process.seteuid(0)
    chmodSync(folder, 0o755)
  }
}

async function full(folder, work) {
  meddleWithDisk(({ name, path, run }) =>
    path.startsWith(folder) && /^(append|write)File$/.test(name) ? Promise.reject(systemError('ENOSPC')) : run(),
  )
  await work().finally(mendDisk)
}

async function unplugged(folder, work) {
  renameSync(folder, `${folder}-away`)
  await work().finally(() => renameSync(`${folder}-away`, folder))
}

test.skipIf(process.platform === 'win32').each([
  ['the disk is full', full, 'Free some space'],
  ['the folder is read-only', readOnly, 'are not read-only'],
  ['the drive is unplugged', unplugged, 'Connect its drive'],
])('while %s the GM is told what to do, and afterwards all is saved', async (_case, during, advice) => {
  const { folder, path, session, earn, around } = await opened()
  await earn(1)
  await session.tend()
  await during(folder, () => expect(earn(2)).rejects.toThrow(advice))
  await earn(3)
  await during(folder, () => session.tend())
  expect(around.trouble.mock.calls[0][0]).toContain(advice)
  expect(await amounts(path)).toEqual([1, 3])
  await earn(4)
  await session.close()
  expect([await amounts(path), readdirSync(folder)]).toEqual([[1, 3, 4], ['sea.harbor']])
})

test('a drive that never comes back takes nothing with it', async () => {
  const { folder, session, earn } = await opened()
  await earn(1)
  await unplugged(folder, () => session.tend())
  const [latest] = await backupsOf(session.file.campaign)
  expect((await readBackup(latest)).ledger).toHaveLength(1)
})

test.skipIf(process.platform === 'win32')(
  'a campaign in a read-only folder can be read, and is not taken for editing',
  async () => {
    const folder = scratchFolder()
    const path = join(folder, 'sea.harbor')
    writeFileSync(path, campaignText(inPort('Keelboat').campaign))
    await readOnly(folder, async () => {
      expect((await load(path)).campaign.state.name).toBe('Test')
      await expect(CampaignFile.open(path, 'window')).rejects.toThrow('are not read-only')
    })
  },
)

test('a change that would pass 200 MB is refused, and undo still works', async () => {
  const { path, session, earn } = await opened()
  await earn(1)
  session.file.saved.size = 199_999_900
  await expect(earn(2)).rejects.toThrow('limit of 200 MB')
  await session.step('undo')
  expect(await amounts(path)).toEqual([])
})

test('a long ledger reaches the window as it was written, and a fault in one row is found and placed', async () => {
  const game = inPort('Keelboat')
  for (let count = 0; count < 1100; count++) game.run('ledger.add', { to: 'Gull', amount: `${count + 1} cp` })
  const path = join(scratchFolder(), 'sea.harbor')
  writeFileSync(path, campaignText(game.campaign))
  const { campaign } = await load(path)
  expect(campaign).toEqual(game.campaign)
  expect(JSON.parse(windowForm(campaign).toString())).toEqual(JSON.parse(campaignText(campaign)))
  writeFileSync(path, readFileSync(path, 'utf8').replace('"amount":1000,', '"amount":"1000",'))
  await expect(load(path)).rejects.toThrow('"ledger.999.amount" must be a number')
})
