/* eslint-disable no-control-regex */
import type { OtherKind } from './unreadable'

/** A zip lists the names of its files, unpacked, at its end. */
const IN_A_ZIP: [name: string, kind: OtherKind | 'workbook'][] = [
  ['xl/workbook.bin', 'other-workbook'],
  ['xl/workbook', 'workbook'],
  ['word/document', 'document'],
  ['opendocument.spreadsheet', 'other-workbook'],
  ['opendocument.text', 'document'],
  ['Index/Document.iwa', 'apple-document'],
]

/** Each is matched against the first bytes, read as Latin-1. */
const STARTS: [start: RegExp, kind: OtherKind][] = [
  [/^%PDF-/, 'pdf'],
  [/^\{\\rtf/, 'document'],
  [/^\xd0\xcf\x11\xe0/, 'old-office'],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(?:avif|hei[cf])|(?:<\?xml[^>]*>\s*)?<svg\b)/s, 'picture'],
  [/^(?:\x1f\x8b|Rar!\x1a|7z\xbc\xaf)/, 'archive'],
  [/^[\da-f]{8} \{"follows"/, 'journal'],
  [/^[\d.]+\|File can be loaded in azgaar/, 'map'],
]

/** The kind of a file whose first bytes say what it is. */
export function binaryKind(bytes: Buffer): OtherKind | 'workbook' | undefined {
  const start = bytes.toString('latin1', 0, 400)
  if (start.startsWith('PK\x03\x04')) return IN_A_ZIP.find(([name]) => bytes.includes(name))?.[1] ?? 'archive'
  return STARTS.find(([mark]) => mark.test(start))?.[1]
}
