import * as z from 'zod'
import { formatDay } from '../basics/calendar/calendar'
import { active } from '../basics/lookup'
import type { SavedCampaign } from './campaign'
import { sha256 } from './pictures'

const BACKUP_KINDS = ['automatic', 'named', 'restore', 'replaced', 'migration'] as const
export type BackupKind = (typeof BACKUP_KINDS)[number]

/** Enough of a campaign to tell one of its backups from another without opening them. */
const Glimpse = z.object({ date: z.string(), ships: z.int(), lastChange: z.string() })
export type Glimpse = z.output<typeof Glimpse>

/** Kept beside each backup. */
export const Label = z.object({
  kind: z.enum(BACKUP_KINDS),
  /** The GM's name for a restore point. */
  name: z.string().optional(),
  /** The file that it was taken from, and the hash of its text. */
  path: z.string(),
  hash: z.string(),
  /** The same for all the backups of one file, wherever it is moved. A copy of the file gets another. */
  origin: z.string().optional(),
  revision: z.int().optional(),
  /** The pictures that it needs from the folder that the campaign's backups share. */
  pictures: z.array(sha256).optional(),
  glimpse: Glimpse.optional(),
})
export type Label = z.output<typeof Label>

export interface Backup extends Label {
  id: string
  /** In milliseconds since 1970. */
  takenAt: number
  /** The name of the file that it was taken from, if that is another copy of the campaign. */
  otherFile?: string
}

/** Of backups given newest first. A copy of the file may have gone another way since, so its own come first. */
export function latestOf<Kept extends Backup>(backups: readonly Kept[]): Kept | undefined {
  return backups.find(({ otherFile }) => !otherFile) ?? backups[0]
}

export function glimpseOf({ state, log }: SavedCampaign): Glimpse {
  const date = formatDay(state.calendar, state.day)
  return { date, ships: active(state.ships).length, lastChange: log.at(-1)?.summary ?? '' }
}

const TITLES: Record<BackupKind, string> = {
  automatic: 'Automatic',
  named: 'Restore point',
  restore: 'Before a restore',
  replaced: 'Before an outside change',
  migration: 'Before a format update',
}

export const titleOf = ({ kind, name }: Label): string => name ?? TITLES[kind]
