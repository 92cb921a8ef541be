import { refuse } from '@shared/basics/refusal'
import { folded, listed, quoted } from '@shared/basics/text/words'
import { EXPORT_FORMATS } from '@shared/papers/interchange/export-formats'
import { rulesOf } from '@shared/rulebooks/rules'
import { findDesign } from '@shared/ships/designs/designs'
import { findShip } from '@shared/ships/ship/ships'
import { writeOutput } from '../files/write-output'
import { readCampaign } from './campaigns'
import { say } from './output'

interface Flags {
  format?: string
  ship?: string
  fleet?: string
  design?: string[]
  output?: string
}

/** A choice that the format would ignore is refused, so that nobody sends more than they meant to. */
function requireOneChoice(format: string, flags: Flags): void {
  const given = (['ship', 'fleet', 'design'] as const).filter((flag) => flags[flag] !== undefined)
  if (given.length > 1) refuse('Give only one of "--ship", "--fleet" and "--design".')
  const [choice] = given
  if (choice && (format === 'house-rules' || format === 'pack' || (format === 'ledger-csv' && choice !== 'ship')))
    refuse(`The format ${format} does not take "--${choice}".`)
}

export async function run(path: string, flags: Flags): Promise<void> {
  const names = listed([...EXPORT_FORMATS.keys()], 'or')
  if (flags.format === undefined) refuse(`Say what to export, with "--format" and ${names}.`)
  const load =
    EXPORT_FORMATS.get(folded(flags.format)) ?? refuse(`The format must be ${names}, not ${quoted(flags.format)}.`)
  requireOneChoice(folded(flags.format), flags)
  const campaign = await readCampaign(path)
  const ship = flags.ship === undefined ? null : findShip(campaign.state, flags.ship)
  const designs = flags.design?.map((name) => findDesign(campaign.state, rulesOf(campaign.state), name))
  const { text, inFile = text, what } = (await load())(campaign, ship, { fleet: flags.fleet, designs, now: Date.now() })
  if (flags.output === undefined) return void process.stdout.write(text)
  await writeOutput(flags.output, inFile)
  say(`Exported ${what} to ${flags.output}.`)
}
