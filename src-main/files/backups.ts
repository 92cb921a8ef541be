import { basename } from 'node:path'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { quoted } from '@shared/basics/text/words'
import { restoring } from '@shared/campaign/backups/restore'
import { takingShip } from '@shared/campaign/backups/take-ship'
import type { Decided } from '@shared/campaign/decide'
import { checkChange } from '@shared/campaign/integrity'
import { glimpseOf, type Backup, type BackupKind } from '@shared/records/backups'
import type { Campaign } from '@shared/records/campaign'
import { backupFolder, backupText, fileOf, listBackups, storeBackup, type Stored } from './backup-store'
import { onDisk, stampOf } from './disk'
import type { Version } from './draft'
import { campaignText, hashOf } from './format'
import { parseCampaign } from './parse'
import { readBytes } from './read-file'

interface Held {
  path: string
  campaign: Campaign
  saved: Version
}

export const backupsOf = ({ id }: Pick<Campaign, 'id'>): Promise<Stored[]> => listBackups(backupFolder(id))

/** An automatic backup of the file as it lies on disk, unless the latest holds just that. */
export async function backUpFile(file: Held): Promise<void> {
  const { path, campaign } = file
  const { hash, glimpse, stamp, revision } = file.saved
  const latest = (await backupsOf(campaign)).find((backup) => backup.path === path)
  const isAsRead = async (): Promise<boolean> => (await onDisk('read', path, () => stampOf(path))) === stamp
  if (latest?.hash === hash || !(await isAsRead())) return
  const bytes = await readBytes(path, LIMITS.campaignBytes)
  if (await isAsRead()) await storeBackup(campaign.id, { kind: 'automatic', path, hash, revision, glimpse }, bytes)
}

/** A backup of the campaign as it stands, with the changes that are not yet in its file. */
export async function backUpNow(file: Held, kind: BackupKind, name?: string): Promise<Stored> {
  const { path, campaign } = file
  const text = campaignText(campaign)
  const label = {
    kind,
    path,
    hash: hashOf(text),
    revision: campaign.revision,
    glimpse: glimpseOf(campaign),
    ...(name && { name }),
  }
  return storeBackup(campaign.id, label, text)
}

export function pickBackup(backups: Stored[], id: string): Stored {
  return backups.find((backup) => backup.id === id) ?? refuse('That backup is no longer there. Choose another.')
}

export async function readBackup(backup: Stored): Promise<Campaign> {
  return parseCampaign(await backupText(backup), fileOf(backup)).campaign
}

export const whenTaken = ({ takenAt }: Backup): string =>
  new Date(takenAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

/** For a file that went back to an older version while it was closed: keeps the newer one for longer, and says so. */
export async function keepNewerVersion(file: Held, opened: { revision: number; at: number }): Promise<string | null> {
  const { path, campaign } = file
  const last = (await backupsOf(campaign)).find((backup) => backup.path === path && backup.takenAt < opened.at)
  if (last?.revision === undefined || last.revision <= opened.revision) return null
  const { hash, revision, glimpse } = last
  await storeBackup(campaign.id, { kind: 'replaced', path, hash, revision, glimpse }, await backupText(last))
  return `${basename(path)} is older than it was on ${whenTaken(last)}. To get the newer version back, restore the backup "Before an outside change".`
}

/** The change that restores a backup, or one ship of it. The campaign is backed up first, or nothing is done. */
export async function restoreFrom(file: Held, backup: Stored, ship?: string): Promise<Decided> {
  const { campaign } = file
  const then = await readBackup(backup)
  const name = backup.name ? `the restore point ${quoted(backup.name)}` : `the backup of ${whenTaken(backup)}`
  const decided = ship === undefined ? restoring(campaign, then, name) : takingShip(campaign, then, ship, name)
  checkChange(decided.state, decided.change)
  await backUpNow(file, 'restore')
  // A picture that the backup has lost is empty, and the campaign may still have it.
  for (const [sha256, data] of Object.entries(then.pictures))
    campaign.pictures[sha256] = data || (campaign.pictures[sha256] ?? '')
  return decided
}
