import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { listed } from '@shared/basics/text/words'
import type { FoundCalendar } from '@shared/papers/interchange/calendars/found-calendar'
import type { Found } from '@shared/papers/interchange/found'
import type { FoundCharacter } from '@shared/papers/interchange/foundry/character'
import { looksLikeCampaign } from '../format'
import { requireSize, textOf } from '../read-file'
import { binaryKind } from './binary-kinds'
import { dataKind } from './data-kinds'
import { parseJsonOrPack, type Decoded } from './pack'
import { isSheet, textKind, unfenced } from './text-kinds'
import { refuseKind } from './unreadable'

/** A ledger's readers take the bytes themselves. */
export type Content =
  | { kind: 'ships'; found: Found }
  | { kind: 'ledger' }
  | { kind: 'calendar'; calendars: FoundCalendar[] }
  | { kind: 'character'; characters: FoundCharacter[] }

async function fromData({ data, lost }: Decoded, name: string): Promise<Content> {
  const kind = dataKind(data)
  if (kind === 'calendar') {
    const { readCalendars } = await import('@shared/papers/interchange/calendars/read-calendars')
    return { kind, calendars: readCalendars(data, name) }
  }
  if (kind === 'character') {
    const { readCharacters } = await import('@shared/papers/interchange/foundry/character')
    if (lost.length > 0) refuse(`${name} cannot be read at ${listed(lost)}. Export the characters again.`)
    return { kind, characters: readCharacters(data, name) }
  }
  if (kind !== 'ships') refuseKind(name, kind)
  const { readImport } = await import('@shared/papers/interchange/read-import')
  const found = readImport(data, name)
  return { kind, found: { ...found, left: [...found.left, ...lost] } }
}

async function fromText(bytes: Uint8Array, name: string, isHtml: boolean): Promise<Content> {
  requireSize(`${name}, which is text,`, bytes.length, LIMITS.textBytes)
  const { text } = (await import('./sheet-text')).sheetText(bytes, name)
  const { readStatBlocks } = await import('@shared/papers/interchange/text/read-text')
  const { plainHtml } = await import('@shared/papers/interchange/html')
  const found = readStatBlocks(isHtml ? plainHtml(text).text : text, name)
  // A ledger's memos may read like stats.
  if (found === 'prose' && !isHtml && isSheet(text, name)) return { kind: 'ledger' }
  return typeof found === 'string' ? refuseKind(name, found) : { kind: 'ships', found }
}

/**
 * Tells what a file or a paste holds by its content, for the window and the command line alike, and loads only the
 * reader for that. A kind that we cannot import is refused by name.
 */
export async function recognise(bytes: Uint8Array, name: string): Promise<Content> {
  const binary = binaryKind(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  if (binary) return binary === 'workbook' ? { kind: 'ledger' } : refuseKind(name, binary)

  // This is good enough to tell the kind in any encoding. Each reader then decodes the bytes in its own way.
  const text = legacyHookDecode(bytes)
  if (text.trim() === '') refuse(`${name} is empty.`)
  const kind = textKind(text, name)
  if (kind === 'json' && looksLikeCampaign(text)) refuseKind(name, 'campaign')
  switch (kind) {
    case 'json':
      return fromData(parseJsonOrPack(textOf(bytes, name), name), name)
    case 'yaml':
      return fromData({ data: (await import('./yaml')).parseYaml(unfenced(textOf(bytes, name)), name), lost: [] }, name)
    case 'html':
    case 'stat-blocks':
      if (bytes.length > LIMITS.textBytes && isSheet(text, name)) return { kind: 'ledger' }
      return fromText(bytes, name, kind === 'html')
    case 'sheet':
      return { kind: 'ledger' }
    default:
      refuseKind(name, text.includes('\0') ? 'binary' : 'prose')
  }
}
