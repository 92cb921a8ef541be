import { constants } from 'node:fs'
import { dirname, join } from 'node:path'
import { shell } from 'electron'
import * as z from 'zod'
import { name } from '@shared/basics/fields'
import { refuse } from '@shared/basics/refusal'
import { compare } from '@shared/campaign/backups/compare'
import { toldApart } from '../files/backup-origins'
import { fileOf, removeBackup, type Stored } from '../files/backup-store'
import { backupsOf, backUpNow, pickBackup, readBackup, restoreFrom } from '../files/backups'
import { disk } from '../files/disk'
import { backupsFor, rescue, rescuedName } from '../files/rescue'
import { usualFolder } from './campaign-calls'
import type { CallContext } from './call-context'

export function backupCalls({ handle, campaign, open, signedPaths }: CallContext): void {
  const backupCalled = async (id: string): Promise<Stored> => pickBackup(await backupsOf(campaign()), id)

  handle('listBackups', z.undefined(), async () => toldApart(open.session.file.path, await backupsOf(campaign())))
  handle('addRestorePoint', name, (name) => open.session.withFile((file) => backUpNow(file, 'named', name)))
  handle('deleteBackup', z.string(), async (id) => removeBackup(await backupCalled(id)))
  handle('compareBackup', z.string(), async (id) => {
    const then = await readBackup(await backupCalled(id))
    return compare(campaign(), then)
  })
  handle('restoreBackup', z.strictObject({ id: z.string(), ship: z.string().optional() }), ({ id, ship }) =>
    open.session.apply(async (file) => restoreFrom(file, pickBackup(await backupsOf(file.campaign), id), ship)),
  )
  handle('revealBackups', z.undefined(), async () => {
    const [newest] = await backupsOf(campaign())
    shell.showItemInFolder(fileOf(newest ?? refuse('This campaign has no backups yet.')))
  })

  handle('findBackups', z.string(), (signedPath) => backupsFor(signedPaths.verify(signedPath)))
  handle('rescueCampaign', z.strictObject({ signedPath: z.string(), id: z.string() }), async ({ signedPath, id }) => {
    const path = signedPaths.verify(signedPath)
    const rescued = await rescue(path, pickBackup(await backupsFor(path), id))
    const folder = await disk.access(dirname(path), constants.W_OK).then(() => dirname(path), usualFolder)
    return open.create(join(folder, rescuedName(path)), rescued, { numbered: true })
  })
}
