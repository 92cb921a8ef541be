import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js'
import { analyse } from 'chardet'
import { refuse } from '@shared/basics/refusal'

/** chardet takes half a second for each MB, so it is given this much on each side of the first byte that is not ASCII. */
const SAMPLE = 32_768

/** chardet gives this to sound UTF-8 with few accents, and more to a guess from common words that would garble them. */
const SOUND_UTF8 = 80

/** A sheet's text, with the name of its encoding unless that is UTF-8. */
export function sheetText(bytes: Uint8Array, name: string): { text: string; encoding?: string } {
  const first = bytes.findIndex((byte) => byte > 127)
  const matches = analyse(bytes.subarray(Math.max(0, first - SAMPLE), first + SAMPLE))
  const isUtf8 = matches.some((match) => ['UTF-8', 'ASCII'].includes(match.name) && match.confidence >= SOUND_UTF8)
  const encoding = isUtf8 ? undefined : matches[0]?.name
  if (encoding && (normalizeEncoding(encoding) ?? 'replacement') === 'replacement')
    refuse(`${name} is in ${encoding}, which cannot be read. In the spreadsheet, choose Save As and "CSV UTF-8".`)
  return { text: legacyHookDecode(bytes, encoding), encoding }
}
