import { basename, join, parse } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { messageOf } from '@shared/campaign/refusal'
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

/** For a file that another program has changed: reads it if nothing of ours would be lost, and else keeps both. */
export async function reloadOrKeepBoth(file: CampaignFile): Promise<CampaignFile> {
  const changed = `${basename(file.path)} was changed by another program`
  let fault = ''
  if (file.isSaved) {
    try {
      await untilSteady(file.path)
      await file.reload()
      file.notices.unshift(`${changed}, and has been read again.`)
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
