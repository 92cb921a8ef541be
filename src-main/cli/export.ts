import { refuse } from '@shared/campaign/refusal'
import { findShip } from '@shared/ships/ships'
import { folded, listed, quoted } from '@shared/text/words'
import { EXPORT_FORMATS } from '@shared/interchange/export-formats'
import { writeOutput } from '../files/write-output'
import { readCampaign } from './campaigns'
import { say } from './output'

export async function run(path: string, flags: { format?: string; ship?: string; output?: string }): Promise<void> {
  const names = listed([...EXPORT_FORMATS.keys()], 'or')
  if (flags.format === undefined) refuse(`Say what to export, with "--format" and ${names}.`)
  const load =
    EXPORT_FORMATS.get(folded(flags.format)) ?? refuse(`The format must be ${names}, not ${quoted(flags.format)}.`)
  const campaign = await readCampaign(path)
  const ship = flags.ship === undefined ? null : findShip(campaign.state, flags.ship)
  const { text, inFile = text, what } = (await load())(campaign, ship)
  if (flags.output === undefined) return void process.stdout.write(text)
  await writeOutput(flags.output, inFile)
  say(`Exported ${what} to ${flags.output}.`)
}
