import { constants } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { refuse } from '@shared/basics/refusal'
import { codeOf, disk, ifThere, realPath } from './disk'

/** A hidden working file beside another. */
export function siblingOf(path: string, ending: string): string {
  return join(dirname(path), `.${basename(path)}.${ending}`)
}

/** Follows symbolic links, so that a file has one name however it is reached. The file itself need not exist. */
export async function trueName(path: string): Promise<string> {
  return (await ifThere(realPath(path))) ?? join(await realPath(dirname(path)), basename(path))
}

/** Makes a new or renamed file's name survive a power cut. Windows and some network drives cannot, and need not. */
export async function flushFolder(path: string): Promise<void> {
  const folder = await disk.open(dirname(path)).catch(() => null)
  await folder?.sync().catch(() => undefined)
  await folder?.close().catch(() => undefined)
}

/** Writes, flushes and measures the draft of a file, with the permissions of the file that it will replace. */
export async function writeDraft(draft: string, path: string, bytes: Uint8Array): Promise<void> {
  const original = await ifThere(disk.stat(path))
  await disk.rm(draft, { force: true })
  const file = await disk.open(draft, 'wx', original?.mode)
  try {
    // Not every drive has owners and permissions, and not every user may set them.
    if (original) await file.chown(original.uid, original.gid).catch(() => undefined)
    if (original) await file.chmod(original.mode).catch(() => undefined)
    await file.writeFile(bytes)
    await file.sync()
    if ((await file.stat()).size !== bytes.length) refuse(`${path} could not be written: its drive kept only a part.`)
  } finally {
    await file.close()
  }
}

const RETRY_PAUSES = [10, 30, 100, 300, 600, 1000]

const isThere = (path: string): Promise<boolean> => disk.stat(path).then(Boolean, () => false)

/** Windows gives EPERM both for a read-only file and for one that Excel or a PDF viewer has open. */
async function withTrueCause(error: unknown, path: string): Promise<unknown> {
  if (codeOf(error) !== 'EPERM') return error
  const isReadOnly = await ifThere(disk.access(path, constants.W_OK)).then(
    () => false,
    () => true,
  )
  return isReadOnly ? error : Object.assign(error as Error, { code: 'EBUSY' })
}

/** Retries, as a virus scanner or a sync client on Windows holds a file for a moment after it changes. */
export async function putInPlace(draft: string, path: string): Promise<void> {
  for (let tries = 0; ; tries++) {
    try {
      await disk.rename(draft, path)
      if (await isThere(draft)) refuse(`${path} could not be written: its drive did not put the new version in place.`)
      return await flushFolder(path)
    } catch (error) {
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '')) throw error
      if (tries === RETRY_PAUSES.length) throw await withTrueCause(error, path)
      await pause(RETRY_PAUSES[tries])
    }
  }
}

/** For working files: one that stays behind does no harm, and is cleared by the next writer. */
export async function discard(path: string): Promise<void> {
  await disk.rm(path, { force: true }).catch(() => undefined)
}
