import type { Campaign } from '@shared/campaign/campaign'
import { LIMITS } from '@shared/campaign/limits'
import { campaignText, parseCampaign } from '../files/format'
import { readText } from '../files/read-file'
import { putInPlace, siblingOf, writeDraft } from '../files/write-file'

export async function readCampaign(path: string): Promise<Campaign> {
  return parseCampaign(await readText(path, LIMITS.campaignBytes), path)
}

/** Changes a campaign, all or nothing: if `change` throws, the file stays as it was. */
export async function updateCampaign<T>(path: string, change: (campaign: Campaign) => T | Promise<T>): Promise<T> {
  const campaign = await readCampaign(path)
  const result = await change(campaign)
  await writeDraft(siblingOf(path, 'tmp'), path, Buffer.from(campaignText(campaign)))
  await putInPlace(siblingOf(path, 'tmp'), path)
  return result
}
