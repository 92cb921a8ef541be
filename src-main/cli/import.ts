import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { importAll } from '@shared/campaign/import-all'
import { readImportText } from '../files/import-file'
import { readBytes, textOf } from '../files/read-file'
import { sheetText } from '../files/sheet-text'
import { updateCampaign } from './campaigns'
import { say } from './output'

/** A sheet's title may be in brackets too, but then a word follows. JSON under a comment is told as bad JSON. */
const LIKE_JSON = /^\s*(?:(?:```|\/[/*]|#).*[\r\n]\s*)?(\{|\[\s*(?![\s\p{L}]))/u

export async function run(
  path: string,
  input: string,
  flags: { details?: boolean; 'designs-only'?: boolean },
): Promise<void> {
  const bytes = await readBytes(input, LIMITS.importBytes)
  const text = sheetText(bytes)
  if (text.trim() === '') refuse(`${input} is empty.`)
  if (!LIKE_JSON.test(text)) return (await import('./import-ledger')).importLedger(path, input, text, flags)
  const found = readImportText(textOf(bytes, input), input)
  const wishes = { showsRead: flags.details, isDesignsOnly: flags['designs-only'] }
  say(await updateCampaign(path, (campaign) => importAll(campaign, found, wishes)))
}
