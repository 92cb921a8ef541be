import { LIMITS } from '@shared/basics/limits'
import { runScript } from '@shared/campaign/script'
import { parseJson } from '../files/json'
import { readJson, readStream, textOf } from '../files/read-file'
import { updateCampaign } from './campaigns'
import { say } from './output'

export async function readScript(source: string): Promise<unknown> {
  if (source !== '-') return readJson(source)
  const name = 'The script'
  return parseJson(textOf(await readStream(process.stdin, name, LIMITS.importBytes), name), name)
}

export async function run(path: string, source: string): Promise<void> {
  // Read before the lock is taken, so that a slow pipe holds nobody up.
  const script = await readScript(source)
  const lines = await updateCampaign(path, (campaign) => {
    const before = campaign.log.length
    runScript(campaign, script)
    return campaign.log.slice(before)
  })
  const told = lines.map(({ summary, details }) => [summary, ...details].join('\n  '))
  say(told.join('\n') || 'The script has no commands.')
}
