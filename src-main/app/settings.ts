import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { writeOutput } from '../files/write-output'

const pathOf = (name: string): string => join(app.getPath('userData'), name)

/** One of the few small files that the window needs before it can open. Each has a default, so any fault is a null. */
export function readSetting(name: string): Buffer | null {
  try {
    return readFileSync(pathOf(name))
  } catch {
    return null
  }
}

export function writeSetting(name: string, content: Uint8Array | string): Promise<void> {
  return writeOutput(pathOf(name), content)
}
