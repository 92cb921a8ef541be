import { basename, resolve } from 'node:path'
import type { Backup, Label } from '@shared/records/backups'
import { stampOf } from './disk'
import { trueName } from './write-file'

/** A label from format 1 has no origin, so its path stands for one. */
export const originOf = ({ origin, path }: Label): string => origin ?? path

const isGone = async ({ path }: Label): Promise<boolean> => (await stampOf(path).catch(() => null)) === null

/** The latest backup of each file, starting with the file that was backed up first. They are given newest first. */
function latestOfEach(backups: readonly Label[]): Label[] {
  const known = backups.filter(({ path }) => path !== '')
  return [...new Map(known.toReversed().map((backup) => [originOf(backup), backup])).values()]
}

/** A file in a new place has been moved if it is just as a file that has gone was left, or if the original has gone. */
export async function originFor(path: string, hash: string | null, backups: readonly Label[]): Promise<string | null> {
  const files = latestOfEach(backups)
  const here = files.findLast((latest) => latest.path === path)
  if (here) return originOf(here)
  for (const latest of [...files.filter((one) => one.hash === hash), ...files.slice(0, 1)])
    if (await isGone(latest)) return originOf(latest)
  return null
}

/** A file that was copied outside Harbormaster shares its id, and so its backups, with the original. */
export async function toldApart<Kept extends Backup>(given: string, backups: Kept[]): Promise<Kept[]> {
  const path = await trueName(given).catch(() => resolve(given))
  const own = await originFor(path, null, backups)
  const isOwn = (backup: Backup): boolean => backup.path === '' || originOf(backup) === own
  const nameOf = (other: string): string => (basename(other) === basename(path) ? other : basename(other))
  return backups.map((backup) => (isOwn(backup) ? backup : { ...backup, otherFile: nameOf(backup.path) }))
}
