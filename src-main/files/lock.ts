import { constants } from 'node:fs'
import type { FileHandle } from 'node:fs/promises'
import { setTimeout as pause } from 'node:timers/promises'
import { tryLock } from 'fs-native-extensions'
import { refuse } from '@shared/basics/refusal'
import { codeOf, disk, ifThere } from './disk'
import { discard, siblingOf } from './write-file'

/** A command is worth waiting for. The window may keep a campaign all evening. */
export type Holder = 'window' | 'command'

export type Unlock = () => Promise<void>

const PAUSE = 20
/** Long enough for a new holder to wipe the mark of a killed window. */
const TRIES_FOR_WINDOW = 50
/** The window cannot be left hanging behind a command; another command can. */
const TRIES_BY_WINDOW = 500

/** The lock is on a file of its own, because each rewrite replaces the campaign's. */
async function openLockFile(path: string): Promise<FileHandle> {
  for (let tries = 0; ; tries++) {
    try {
      return await disk.open(path, constants.O_RDWR | constants.O_CREAT)
    } catch (error) {
      // Windows says this while the last holder's file is being deleted.
      if (codeOf(error) !== 'EPERM' || tries === TRIES_FOR_WINDOW) throw error
      await pause(PAUSE)
    }
  }
}

/** Some network and virtual drives have no locks. Two writers there could lose each other's work, so none is let in. */
async function lockOrRefuse(file: FileHandle, path: string, campaignPath: string): Promise<boolean> {
  try {
    return tryLock(file.fd)
  } catch (error) {
    await discard(path)
    refuse(
      `${campaignPath} cannot be changed, because its drive cannot lock files (${(error as NodeJS.ErrnoException).code}). Keep the campaign on this computer's own disk.`,
    )
  }
}

async function tryFor(path: string, campaignPath: string, holder: Holder): Promise<FileHandle | Holder> {
  const file = await openLockFile(path)
  let isOurs = false
  try {
    const { size, ino } = await file.stat()
    // The holder shows in the file's length, which Windows lets others read while it is locked.
    if (!(await lockOrRefuse(file, path, campaignPath))) return size > 0 ? 'window' : 'command'
    // The last holder deletes the file as it leaves, and a lock on a deleted file keeps nobody out.
    if ((await ifThere(disk.stat(path)))?.ino !== ino) return 'command'
    await file.truncate(holder === 'window' ? 1 : 0)
    isOurs = true
    return file
  } finally {
    if (!isOurs) await file.close()
  }
}

/** Takes the operating system's lock on a campaign, which dies with the process. */
export async function lock(campaignPath: string, holder: Holder): Promise<Unlock> {
  const path = siblingOf(campaignPath, 'lock')
  for (let tries = 0, windowSeen = 0; ; tries++) {
    const outcome = await tryFor(path, campaignPath, holder)
    if (typeof outcome !== 'string') {
      return async () => {
        await discard(path)
        await outcome.close()
      }
    }
    windowSeen = outcome === 'window' ? windowSeen + 1 : 0
    if (windowSeen === TRIES_FOR_WINDOW) {
      refuse(`${campaignPath} is open in a Harbormaster window. Close it there, and try again.`)
    }
    if (holder === 'window' && tries === TRIES_BY_WINDOW) {
      refuse(`A harbormaster command is changing ${campaignPath}. Try again when it has finished.`)
    }
    await pause(PAUSE)
  }
}
