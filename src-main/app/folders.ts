import { homedir } from 'node:os'
import { app } from 'electron'
import * as z from 'zod'
import { disk } from '../files/disk'
import { readSetting, writeSetting } from './settings'

const SETTING = 'Folders.json'
const Folders = z.record(z.string(), z.string())

/** Windows cannot name Documents when it has been moved to a drive that is gone. */
export function documentsFolder(): string {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

function remembered(): Record<string, string> {
  try {
    return Folders.parse(JSON.parse(String(readSetting(SETTING))))
  } catch {
    return {}
  }
}

/** The folder in which a dialog was last used, if it is still there. */
export async function lastFolder(dialog: string, otherwise = documentsFolder()): Promise<string> {
  const folder = remembered()[dialog] ?? otherwise
  return disk.access(folder).then(
    () => folder,
    () => otherwise,
  )
}

/** A folder that cannot be remembered must not stop the GM's file from being opened or saved. */
export async function rememberFolder(dialog: string, folder: string): Promise<void> {
  await writeSetting(SETTING, JSON.stringify({ ...remembered(), [dialog]: folder })).catch(() => undefined)
}
