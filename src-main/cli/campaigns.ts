import { savedForm, type Campaign } from '@shared/campaign/campaign'
import { checkedCampaign, UNSAVEABLE } from '@shared/campaign/integrity'
import { load } from '../files/load'
import { warn } from './output'

/** Takes no lock, so it works while the window has the file. */
export async function readCampaign(path: string): Promise<Campaign> {
  const { campaign, journalFault } = await load(path)
  if (journalFault) warn(journalFault)
  return campaign
}

/** Changes a campaign under its lock, all or nothing: if `change` throws, the file stays as it was. */
export async function updateCampaign<T>(path: string, change: (campaign: Campaign) => T | Promise<T>): Promise<T> {
  // Readers never load the lock's native code.
  const { CampaignFile } = await import('../files/campaign-file')
  const file = await CampaignFile.open(path, 'command')
  try {
    file.notices.forEach(warn)
    const result = await change(file.campaign)
    checkedCampaign(savedForm(file.campaign), UNSAVEABLE)
    if (!file.isSaved) await file.save()
    return result
  } finally {
    await file.close()
  }
}
