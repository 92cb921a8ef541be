import { access, mkdir, open, readdir, readFile, realpath, rename, rm, stat } from 'node:fs/promises'
import { resolve } from 'node:path'
import { refuse } from '@shared/basics/refusal'

/** Every file operation goes through here or through a handle opened here, so a test can make any one of them fail. */
export const disk = { access, mkdir, open, readdir, readFile, realpath, rename, rm, stat }

const NOT_ALLOWED = 'permission was denied. Check that the file and its folder are not read-only'
const UNREACHABLE = 'its drive did not answer. Check that it is still connected'

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EEXIST: 'there is already a file of that name',
  ENAMETOOLONG: 'its name is too long',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: 'its drive is read-only',
  ENOSPC: 'the disk is full. Free some space and try again',
  EDQUOT: 'the disk quota is used up. Free some space and try again',
  EBUSY: 'another program has it open. Close it there, and try again',
  EIO: UNREACHABLE,
  ENODEV: UNREACHABLE,
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && 'syscall' in error ? (error as NodeJS.ErrnoException).code : undefined
}

/** Runs some file work, and turns the system's errors into a refusal that names the file and the cause. */
export async function onDisk<T>(action: 'read' | 'written', path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    const code = codeOf(error)
    if (code === undefined) throw error
    refuse(`${path} could not be ${action}: ${CAUSES[code] ?? `the system reported ${code}`}.`)
  }
}

/** Null where there is no such file. */
export async function ifThere<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await work
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null
    throw error
  }
}

/** The path with its links followed. Some virtual drives on Windows cannot say, and there the path stands as it is. */
export async function realPath(path: string): Promise<string> {
  try {
    return await disk.realpath(path)
  } catch (error) {
    if (codeOf(error) !== 'EISDIR') throw error
    await disk.access(path)
    return resolve(path)
  }
}

/** Differs once the file has been written or replaced, but follows it through a rename. Null if it has gone. */
export async function stampOf(path: string): Promise<string | null> {
  const found = await ifThere(disk.stat(path))
  return found && `${found.ino} ${found.size} ${found.mtimeMs}`
}
