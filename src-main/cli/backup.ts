import { checked } from '@shared/basics/checked'
import { name } from '@shared/basics/fields'
import { quoted } from '@shared/basics/text/words'
import { backUpNow } from '../files/backups'
import { updateCampaign } from './campaigns'
import { say } from './output'

export async function run(path: string, given: string): Promise<void> {
  const title = checked(name, given, "The restore point's name")
  const { id } = await updateCampaign(path, (_campaign, file) => backUpNow(file, 'named', title))
  say(`Made the restore point ${quoted(title)} (${id}).`)
}
