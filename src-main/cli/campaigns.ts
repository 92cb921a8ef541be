import { checkedCampaign, UNSAVEABLE } from '@shared/campaign/integrity'
import { savedForm, type Campaign } from '@shared/records/campaign'
import type { CampaignFile } from '../files/campaign-file'
import { load } from '../files/load'
import { warn } from './output'

/** Takes no lock, so it works while the window has the file. */
export async function readCampaign(path: string): Promise<Campaign> {
  const { campaign, journalFault } = await load(path)
  if (journalFault) warn(journalFault)
  return campaign
}

/** Changes a campaign under its lock, all or nothing: if `change` throws, the file stays as it was. */
export async function updateCampaign<T>(
  path: string,
  change: (campaign: Campaign, file: CampaignFile) => T | Promise<T>,
): Promise<T> {
  // Readers never load the lock's native code.
  const [writer, { AutoBackup }] = await Promise.all([import('../files/campaign-file'), import('../files/auto-backup')])
  const file = await writer.CampaignFile.open(path, 'command')
  try {
    const result = await change(file.campaign, file)
    checkedCampaign(savedForm(file.campaign), UNSAVEABLE)
    if (file.isSaved) return result
    const backups = new AutoBackup(warn)
    await backups.ofFile(file)
    await file.save()
    await backups.ofFile(file)
    return result
  } finally {
    file.notices.forEach(warn)
    await file.close()
  }
}
