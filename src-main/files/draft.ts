import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { glimpseOf, type Glimpse } from '@shared/records/backups'
import type { SavedCampaign } from '@shared/records/campaign'
import { onDisk, stampOf } from './disk'
import { campaignText, hashOf } from './format'
import { load } from './load'
import { requireSize } from './read-file'
import { siblingOf, writeDraft } from './write-file'

/** One version of a campaign's file. */
export interface Version {
  hash: string
  size: number
  stamp: string | null
  revision: number
  glimpse: Glimpse
}

export interface Draft extends Version {
  path: string
}

/** Writes the file's next version beside it. */
export type Drafter = (path: string, revision: number) => Promise<Draft>

/** Two working files, as a save from memory can overtake a rewrite in the background. */
export function draftsOf(campaignPath: string): Record<'fromMemory' | 'fromJournal', string> {
  return { fromMemory: siblingOf(campaignPath, 'tmp'), fromJournal: siblingOf(campaignPath, 'next') }
}

export function draftCampaign(
  path: string,
  campaign: SavedCampaign,
  draft = draftsOf(path).fromMemory,
): Promise<Draft> {
  const text = campaignText(campaign)
  const bytes = Buffer.from(text)
  const version = {
    hash: hashOf(text, bytes),
    size: bytes.length,
    revision: campaign.revision,
    glimpse: glimpseOf(campaign),
  }
  return onDisk('written', path, async () => {
    requireSize(`With these changes, ${path}`, bytes.length, LIMITS.campaignBytes)
    await writeDraft(draft, path, bytes)
    return { ...version, path: draft, stamp: await stampOf(draft) }
  })
}

/** Works from the file and its journal, so that a worker can do it with nothing copied from the main thread. */
export const draftFromJournal: Drafter = async (path, revision) => {
  const { campaign } = await load(path, revision)
  if (campaign.revision !== revision) refuse(`${path} changed while it was being rewritten.`)
  return draftCampaign(path, campaign, draftsOf(path).fromJournal)
}
