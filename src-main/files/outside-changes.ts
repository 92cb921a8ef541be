import { basename, dirname, join, parse } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { messageOf, refuse } from '@shared/basics/refusal'
import { backUpNow } from './backups'
import type { CampaignFile } from './campaign-file'
import { onDisk, stampOf } from './disk'
import { freePath } from './names'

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

/** For a file that another program has changed: reads it if nothing of ours would be lost, and else keeps both. */
export async function reloadOrKeepBoth(file: CampaignFile): Promise<CampaignFile> {
  const changed = `${basename(file.path)} was changed by another program`
  let fault = ''
  if (file.isSaved) {
    try {
      // The other version may be an older one, and then this is the last copy of ours.
      await backUpNow(file, 'replaced')
      await untilSteady(file.path)
      await file.reload()
      file.notices.unshift(`${changed}, and has been read again. A backup holds it as it was.`)
      return file
    } catch (error) {
      fault = ` ${messageOf(error)}`
    }
  }
  const { dir, name, ext } = parse(file.path)
  const path = await onDisk('read', dir, () => freePath(join(dir, `${name} (my copy)${ext}`)))
  const copy = await file.moveTo(path, 'window')
  copy.notices.unshift(`${changed}, so both versions are kept. Yours is now ${basename(path)}.${fault}`)
  return copy
}
