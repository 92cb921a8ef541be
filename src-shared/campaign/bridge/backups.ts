import type { Backup } from '../../records/backups'
import type { Comparison } from '../backups/compare'
import type { Done, OpenedCampaign } from './campaign'

/** A campaign that cannot be opened, and the backups that it can carry on from. */
export interface Lost {
  signedPath: string
  message: string
  backups: Backup[]
}

/** All but the last two are for the open campaign. Lists come newest first. */
export interface BackupCalls {
  listBackups(): Backup[]
  addRestorePoint(name: string): Backup
  deleteBackup(id: string): void
  compareBackup(id: string): Comparison
  /** If a ship's id is given, only that ship is restored. */
  restoreBackup(request: { id: string; ship?: string }): Done
  revealBackups(): void
  findBackups(signedPath: string): Backup[]
  /** Opens a backup as a new file, and leaves the lost one alone. */
  rescueCampaign(request: { signedPath: string; id: string }): OpenedCampaign
}

export const BACKUP_CALLS = [
  'listBackups',
  'addRestorePoint',
  'deleteBackup',
  'compareBackup',
  'restoreBackup',
  'revealBackups',
  'findBackups',
  'rescueCampaign',
] as const

export interface BackupEvents {
  /** A file failed to open. The call that tried is refused with the same message. */
  lost: Lost
}
