import { overview } from '@shared/campaign/overview'
import { playersOverview } from '@shared/campaign/overview-players'
import { overviewText, playersOverviewText } from '@shared/campaign/overview-text'
import { playersView } from '@shared/papers/players/view'
import { readCampaign } from './campaigns'
import { say, sayJson } from './output'

export async function run(path: string, { json, players }: { json?: boolean; players?: boolean }): Promise<void> {
  const campaign = await readCampaign(path)
  if (json) sayJson(players ? playersOverview(playersView(campaign)) : overview(campaign))
  else say(players ? playersOverviewText(playersView(campaign)) : overviewText(campaign))
}
