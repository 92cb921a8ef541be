import { counted } from '@shared/basics/text/words'
import { titleOf } from '@shared/records/backups'
import type { Stored } from '../files/backup-store'
import { whenTaken } from '../files/backups'
import { backupsFor } from '../files/rescue'
import { say } from './output'

function backupLine(backup: Stored): string {
  const { id, glimpse, otherFile } = backup
  const held = glimpse ? [glimpse.date, counted(glimpse.ships, 'ship'), glimpse.lastChange] : []
  return `${id}  ${[whenTaken(backup), titleOf(backup), otherFile && `of ${otherFile}`, ...held].filter(Boolean).join(' · ')}`
}

export async function run(path: string): Promise<void> {
  const backups = await backupsFor(path)
  if (backups.length === 0) return say(`${path} has no backups.`)
  say([...backups.map(backupLine), `They are kept in ${backups[0]!.folder}.`].join('\n'))
}
