import { join, parse, resolve } from 'node:path'
import type { Campaign } from '@shared/records/campaign'
import { toldApart } from './backup-origins'
import { backupFolder, backupsHome, backupText, fileOf, listBackups, type Stored } from './backup-store'
import { disk } from './disk'
import { hashOf } from './format'
import { journalOf, readRecords } from './journal-format'
import { EXTENSION } from './names'
import { parseCampaign } from './parse'
import { readStart } from './read-file'
import { trueName } from './write-file'

/** The backups of a file that may be damaged or gone: by the id in its first lines, or else by where it lay. */
export async function backupsFor(given: string): Promise<Stored[]> {
  const start = await readStart(given).catch(() => '')
  const id = /"format"\W+harbormaster\W+"version"\W+\d+\W+"id"\s*:\s*"([^"]+)"/.exec(start)?.[1]
  const byId = id ? await listBackups(backupFolder(id)) : []
  if (byId.length > 0) return toldApart(given, byId)
  const path = await trueName(given).catch(() => resolve(given))
  const found: Stored[] = []
  for (const name of await disk.readdir(backupsHome()).catch(() => [])) {
    const backups = await listBackups(join(backupsHome(), name)).catch(() => [])
    if (backups.some((backup) => backup.path === path)) found.push(...backups)
  }
  found.sort((a, b) => b.takenAt - a.takenAt)
  return toldApart(given, found)
}

/** A backup, with any later changes that the lost file's journal holds for that very version. */
export async function rescue(path: string, backup: Stored): Promise<Campaign> {
  const text = await backupText(backup)
  const { follows, steps } = readRecords(await disk.readFile(journalOf(path)).catch(() => Buffer.alloc(0)))
  return parseCampaign(text, fileOf(backup), follows.includes(backup.hash || hashOf(text)) ? steps : []).campaign
}

/** The damaged file is left as it is, so the campaign carries on under another name. */
export const rescuedName = (path: string): string => `${parse(path).name} (restored).${EXTENSION}`
