import { overview } from '@shared/campaign/overview'
import { overviewText } from '@shared/campaign/overview-text'
import { readCampaign } from './campaigns'
import { say, sayJson } from './output'

export async function run(path: string, flags: { json?: boolean }): Promise<void> {
  const campaign = await readCampaign(path)
  if (flags.json) sayJson(overview(campaign))
  else say(overviewText(campaign))
}
