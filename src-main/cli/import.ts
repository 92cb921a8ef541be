import { active } from '@shared/campaign/lookup'
import { perform } from '@shared/campaign/script'
import { readImport } from '@shared/interchange/read-import'
import { importReport } from '@shared/interchange/report'
import { readJson } from '../files/read-file'
import { updateCampaign } from './campaigns'
import { say } from './output'

export async function run(path: string, input: string, flags: { details?: boolean }): Promise<void> {
  const found = readImport(await readJson(input), input)
  const designs = found.ships.map((ship) => ship.design)
  const launched = await updateCampaign(path, (campaign) => {
    perform(campaign, { type: 'ships.import', designs })
    return active(campaign.state.ships).slice(-designs.length)
  })
  say(importReport(found, launched, flags.details))
}
