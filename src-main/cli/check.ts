import { refuse } from '@shared/basics/refusal'
import { counted } from '@shared/basics/text/words'
import { contentsOf } from '@shared/campaign/overview-text'
import { load } from '../files/load'
import { picturesFor } from '../files/pictures'
import { say } from './output'

export async function run(path: string): Promise<void> {
  const { campaign, file, journalFault } = await load(path)
  if (journalFault) refuse(`${path} is valid, but not all of its changes can be read. ${journalFault}`)
  picturesFor(campaign, campaign.state)
  const pending = campaign.revision - file.revision
  say(`${path} is valid: ${contentsOf(campaign)}.`)
  if (pending > 0) say(`Its journal holds the latest ${counted(pending, 'change')}; keep the two files together.`)
}
