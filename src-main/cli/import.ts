import { active } from '@shared/campaign/lookup'
import { perform } from '@shared/campaign/script'
import { readImport } from '@shared/interchange/read-import'
import { importReport } from '@shared/interchange/report'
import { parseJson } from '../files/json'
import { readText } from '../files/read-file'
import { updateCampaign } from './campaigns'
import { say } from './output'

/** A sheet's title may be in brackets too, but then a word follows the bracket. */
const LIKE_JSON = /^\s*(\{|\[\s*(?![\s\p{L}]))/u

export async function run(path: string, input: string, flags: { details?: boolean }): Promise<void> {
  const text = await readText(input)
  if (!LIKE_JSON.test(text)) return (await import('./import-ledger')).importLedger(path, input, text, flags)
  const found = readImport(parseJson(text, input), input)
  const designs = found.ships.map((ship) => ship.design)
  const launched = await updateCampaign(path, (campaign) => {
    perform(campaign, { type: 'ships.import', designs })
    return active(campaign.state.ships).slice(-designs.length)
  })
  say(importReport(found, launched, flags.details))
}
