import { dirname, join, parse } from 'node:path'
import { LIMITS } from '@shared/basics/limits'
import { folded } from '@shared/basics/text/words'
import { perform } from '@shared/campaign/script'
import type { Campaign } from '@shared/records/campaign'
import { CampaignFile } from './campaign-file'
import { onDisk } from './disk'
import { freshStart } from './fresh'
import { load } from './load'
import { lock } from './lock'
import { EXTENSION, freePath, safeName } from './names'
import { putInPlace } from './write-file'

export interface Placed {
  path: string
  campaign: Campaign
  /** What the GM should know about how it was read. */
  notices: string[]
}

const beside = (path: string, name: string): Promise<string> =>
  onDisk('read', dirname(path), () => freePath(join(dirname(path), `${safeName(name)}.${EXTENSION}`)))

/** The copy is a campaign of its own, with its own backups. */
export async function duplicateCampaign(path: string): Promise<Placed> {
  const { campaign, journalFault } = await load(path)
  const name = `${campaign.state.name.slice(0, LIMITS.nameLength - 10)} (copy)`
  const copy = { ...campaign, id: freshStart().id, state: { ...campaign.state, name } }
  const file = await CampaignFile.create(await beside(path, name), copy, 'window')
  await file.close()
  return { path: file.path, campaign: copy, notices: journalFault ? [journalFault] : [] }
}

/** Renames a campaign that is not open, and its file with it. */
export async function renameCampaign(path: string, name: string): Promise<Placed> {
  const file = await CampaignFile.open(path, 'window')
  try {
    const { campaign } = file
    if (name !== campaign.state.name) perform(campaign, { type: 'campaign.rename', name })
    // This takes in any journal, so that there is one file to move.
    if (!file.isSaved) await file.save()
    // Most drives take a name in another letter case for the same name.
    if (folded(safeName(name)) === folded(parse(file.path).name)) return file
    const target = await beside(file.path, name)
    await onDisk('written', target, async () => {
      const unlock = await lock(target, 'window')
      await putInPlace(file.path, target).finally(unlock)
    })
    return { path: target, campaign, notices: file.notices }
  } finally {
    await file.close()
  }
}
