import { messageOf } from '@shared/basics/refusal'
import { BACKUP_EVERY_MS } from '@shared/campaign/backups/thinning'
import { backUpFile, backUpNow, keepNewerVersion } from './backups'
import type { CampaignFile } from './campaign-file'

/** Takes one writer's automatic backups. One that fails is told of once, and never stands in the way of saving. */
export class AutoBackup {
  private nextAt = 0
  private lastHeld = ''
  private hasWarned = false
  private hasCompared = false

  constructor(private readonly trouble: (message: string) => void) {}

  /** Of the file as it lies on disk. */
  ofFile(file: CampaignFile): Promise<void> {
    return this.take(`${file.path} ${file.saved.hash}`, async () => {
      const notice = this.hasCompared ? null : await keepNewerVersion(file, file.opened)
      this.hasCompared = true
      if (notice) this.trouble(notice)
      await backUpFile(file)
    })
  }

  /** For when the file cannot be written, so that a drive that never comes back takes nothing with it. */
  ofMemory(file: CampaignFile): Promise<void> {
    return this.take(`${file.path} ${file.campaign.revision}`, () => backUpNow(file, 'automatic'))
  }

  get isDue(): boolean {
    return Date.now() >= this.nextAt
  }

  private async take(version: string, backUp: () => Promise<unknown>): Promise<void> {
    if (version === this.lastHeld) return
    this.nextAt = Date.now() + BACKUP_EVERY_MS
    try {
      await backUp()
      this.lastHeld = version
    } catch (error) {
      if (!this.hasWarned) this.trouble(`No backup could be taken. ${messageOf(error)}`)
      this.hasWarned = true
    }
  }
}
