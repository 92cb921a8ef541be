import { parse } from 'node:path'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { figure, quoted } from '@shared/basics/text/words'
import { sampleCampaign } from '@shared/campaign/sample/sample'
import { newCampaign } from '@shared/records/campaign'
import { CampaignFile } from '../files/campaign-file'
import { freshStart } from '../files/fresh'
import { say, warn } from './output'

/** The generator takes 32 bits, so a larger seed would roll the same as some smaller one. */
const HIGHEST_SEED = 2 ** 32 - 1

function readSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_SEED) return Number(text)
  refuse(`The seed must be a whole number from 0 to ${figure(HIGHEST_SEED)}, not ${quoted(text)}.`)
}

export async function run(path: string, flags: { sample?: boolean; seed?: string }): Promise<void> {
  const start = freshStart()
  if (flags.seed !== undefined) start.seed = readSeed(flags.seed)
  const name = parse(path).name.slice(0, LIMITS.nameLength).trim() || 'Campaign'
  const campaign = flags.sample ? sampleCampaign(start.id, start.seed) : newCampaign({ ...start, name })
  const file = await CampaignFile.create(path, campaign, 'command')
  await file.close()
  file.notices.forEach(warn)
  say(`Started ${campaign.state.name} in ${path}.`)
}
