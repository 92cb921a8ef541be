import { checked } from '@shared/basics/checked'
import { refuse } from '@shared/basics/refusal'
import { quoted } from '@shared/basics/text/words'
import { extentWords, missingWarning } from '@shared/papers/print/printed'
import { PrintRequest } from '@shared/papers/print/request'
import { writeOutput } from '../files/write-output'
import { printCampaign } from '../print/print-campaign'
import { readCampaign } from './campaigns'
import { say, warn } from './output'

interface Flags {
  output?: string
  ship?: string[]
  copies?: string
  offset?: string
  'ink-saving'?: boolean
  'test-page'?: boolean
  'ship-scale'?: string
  'deck-damage'?: boolean
  'no-decks'?: boolean
}

/** Text that is no number is left as it is, for the request's own check to name. */
const asNumber = (text?: string): unknown => (text?.trim() && !Number.isNaN(Number(text)) ? Number(text) : text)

function offsets(text: string): object {
  const parts = text.split(',')
  if (parts.length !== 2)
    refuse(`An offset is millimetres right and down, like "--offset=-1.5,0.5", not ${quoted(text)}.`)
  return { offsetX: asNumber(parts[0]), offsetY: asNumber(parts[1]) }
}

export async function run(path: string, flags: Flags): Promise<void> {
  const { output, ship: ships, copies, offset, 'ink-saving': inkSaving, 'test-page': testPage, ...others } = flags
  const { 'ship-scale': shipScale, 'deck-damage': deckDamage, 'no-decks': noDecks, ...rest } = others
  if (!output) refuse('Say where the PDF goes, with "-o OUT.pdf".')
  const given = {
    ...rest,
    ships,
    inkSaving,
    testPage,
    deckDamage,
    noDecks,
    shipScale: asNumber(shipScale),
    copies: asNumber(copies),
    ...(offset !== undefined && offsets(offset)),
  }
  const request = checked(PrintRequest, given, 'print')
  if (request.players && request.secrets)
    refuse('A players\' copy has no secrets. Give "--players" or "--secrets", not both.')
  const printed = await printCampaign(await readCampaign(path), request)
  await writeOutput(output, printed.pdf)
  if (printed.missing.length > 0) warn(missingWarning(printed.missing))
  say(`Printed ${extentWords(printed)} to ${output}.`)
}
