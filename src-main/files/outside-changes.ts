import { basename, dirname, join, parse } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { LIMITS } from '@shared/basics/limits'
import { messageOf, refuse } from '@shared/basics/refusal'
import { backUpNow } from './backups'
import type { CampaignFile } from './campaign-file'
import { onDisk, stampOf } from './disk'
import { draftCampaign } from './draft'
import { load } from './load'
import { freePath } from './names'
import { readBytes } from './read-file'
import { writeDraft } from './write-file'

/** A program that writes in place leaves the file half-written for a moment, and that is no damage. */
async function untilSteady(path: string): Promise<void> {
  for (let tries = 0; tries < 20; tries++) {
    const before = await stampOf(path)
    await pause(150)
    if ((await stampOf(path)) === before) return
  }
}

/** For a file that has gone: it can be written again only where its folder still is. */
export async function requireFolder(path: string): Promise<void> {
  if (await onDisk('read', path, () => stampOf(dirname(path)))) return
  refuse(`The folder of ${path} is not there. Connect its drive or put the folder back, and try again.`)
}

function nameBeside(path: string, note: string): Promise<string> {
  const { dir, name, ext } = parse(path)
  return onDisk('read', dir, () => freePath(join(dir, `${name} (${note})${ext}`)))
}

/** If another program has put back an older version, keeps that under another name and writes ours again. */
export async function replaceIfOlder(file: CampaignFile): Promise<boolean> {
  const { path, campaign } = file
  let aside: string | undefined
  try {
    await untilSteady(path)
    const found = await load(path)
    if (found.campaign.id !== campaign.id || found.file.revision >= file.saved.revision) return false
    aside = await nameBeside(path, 'older version')
    await writeDraft(aside, path, await readBytes(path, LIMITS.campaignBytes))
    await file.adopt(await draftCampaign(path, campaign), found.file)
  } catch {
    // The caller keeps both in another way, and reports what is wrong with the file.
    return false
  }
  file.notices.push(
    `Another program put an older version in place of ${basename(path)}. You still have the newer one, and it has been saved again. The older one is kept as ${basename(aside)}.`,
  )
  return true
}

/** For a file that another program has changed: reads it if nothing of ours would be lost, and else keeps both. */
export async function reloadOrKeepBoth(file: CampaignFile): Promise<CampaignFile> {
  const changed = `${basename(file.path)} was changed by another program`
  let fault = ''
  if (file.isSaved) {
    try {
      // The other version may lack some of our changes, and then this is the last copy of them.
      await backUpNow(file, 'replaced')
      await file.reload()
      file.notices.unshift(`${changed}, and has been read again. The previous version is kept as a backup.`)
      return file
    } catch (error) {
      fault = ` ${messageOf(error)}`
    }
  }
  const path = await nameBeside(file.path, 'my copy')
  const copy = await file.moveTo(path, 'window')
  copy.notices.unshift(`${changed}, so both versions are kept. Yours is now ${basename(path)}.${fault}`)
  return copy
}
