import { LIMITS } from '@shared/basics/limits'
import { recognise } from '../files/importing/recognise'
import { readBytes } from '../files/read-file'
import { updateCampaign } from './campaigns'
import { say } from './output'

export async function run(
  path: string,
  input: string,
  flags: { details?: boolean; 'designs-only'?: boolean },
): Promise<void> {
  const bytes = await readBytes(input, LIMITS.importBytes)
  const content = await recognise(bytes, input)
  switch (content.kind) {
    case 'ships': {
      const { importAll } = await import('@shared/campaign/import-all')
      const wishes = { showsRead: flags.details, isDesignsOnly: flags['designs-only'] }
      return say(await updateCampaign(path, (campaign) => importAll(campaign, content.found, wishes)))
    }
    case 'ledger':
      return (await import('./import-ledger')).importLedger(path, input, bytes, flags)
    case 'calendar': {
      const { importCalendar } = await import('@shared/campaign/import-calendar')
      return say(await updateCampaign(path, (campaign) => importCalendar(campaign, content.calendars)))
    }
    case 'character': {
      const { importCharacters } = await import('@shared/campaign/import-characters')
      return say(await updateCampaign(path, (campaign) => importCharacters(campaign, content.characters)))
    }
  }
}
