import { randomBytes } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { backupFolder, backupText, fileOf, removeBackup, storeBackup } from '@main/files/backup-store'
import { backupsOf, backUpNow, readBackup, restoreFrom } from '@main/files/backups'
import { campaignText, hashOf } from '@main/files/format'
import { parseCampaign } from '@main/files/parse'
import { holdPicture, readPicture } from '@main/files/pictures'
import { opened } from '../../support/kept'

const jpeg = () => Buffer.concat([Buffer.from('ffd8ff', 'hex'), randomBytes(100_000)])

async function painted() {
  const game = await opened()
  const { file } = game.session
  const paint = async (bytes = jpeg()) => {
    const sha256 = holdPicture(file.campaign, bytes)
    await game.send({ type: 'ship.picture', ship: 'Gull', picture: { sha256, width: 4, height: 3 } })
    return sha256
  }
  const pictures = join(backupFolder(file.campaign.id), 'pictures')
  return { ...game, file, paint, pictures, first: await paint() }
}

test('many backups keep a picture once, and each comes back byte for byte', async () => {
  const { file, earn, pictures, first } = await painted()
  for (const copper of [1, 2, 3]) {
    await earn(copper)
    const backup = await backUpNow(file, 'named', 'Calm')
    expect(statSync(fileOf(backup)).size).toBeLessThan(10_000)
    expect(await backupText(backup)).toBe(campaignText(file.campaign))
  }
  expect(readdirSync(pictures)).toEqual([first])
})

test('a picture goes with the last backup that needs it, thinned out or deleted', async () => {
  const { file, paint, pictures, first } = await painted()
  const point = await backUpNow(file, 'named', 'Calm')
  for (let count = 0; count < 14; count++) await paint().then(() => backUpNow(file, 'automatic'))
  const backups = await backupsOf(file.campaign)
  expect(backups.length).toBeLessThan(13)
  expect(readdirSync(pictures).sort()).toEqual([...new Set(backups.flatMap((backup) => backup.pictures))].sort())
  expect(readPicture(await readBackup(point), first)).toHaveLength(100_003)
  for (const backup of backups) await removeBackup(backup)
  expect(readdirSync(pictures)).toEqual([])
})

test('a backup that has lost its label keeps its pictures', async () => {
  const { file, first } = await painted()
  const [kept, removed] = [await backUpNow(file, 'named', 'One'), await backUpNow(file, 'named', 'Two')]
  rmSync(join(kept.folder, `${kept.id}.json`))
  await removeBackup(removed)
  expect(readPicture(await readBackup(kept), first)).toHaveLength(100_003)
})

test('a damaged picture spoils no restore, and the next backup writes it again', async () => {
  const { file, session, earn, pictures, first } = await painted()
  const point = await backUpNow(file, 'named', 'Calm')
  await earn(1)
  writeFileSync(join(pictures, first), 'spoilt')
  await session.apply((file) => restoreFrom(file, point))
  expect([file.campaign.ledger, readPicture(file.campaign, first).length]).toEqual([[], 100_003])
  expect(readPicture(await readBackup(point), first)).toHaveLength(100_003)
})

test('a backup from format 1, with its pictures inside, is listed and read whole', async () => {
  const { path } = await opened()
  const text = readFileSync('tests/fixtures/format-1.harbor', 'utf8')
  const { campaign } = parseCampaign(text, path)
  const folder = backupFolder(campaign.id)
  const label = { kind: 'automatic', path, hash: hashOf(text) } as const
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, '20260101-120000-000.harbor.gz'), gzipSync(text))
  writeFileSync(join(folder, '20260101-120000-000.json'), JSON.stringify(label))
  await storeBackup(campaign.id, label, text)
  const [now, then] = await backupsOf(campaign)
  expect([await backupText(now), await backupText(then)]).toEqual([text, text])
  expect(await readBackup(then)).toEqual(campaign)
})
