import { dirname, join, parse } from 'node:path'
import { stampOf } from './disk'

export const EXTENSION = 'harbor'

/** A user's text as a file name, without an extension, that every system accepts. */
export function safeName(text: string): string {
  const plain = text.replace(/[<>:"/\\|?*\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')
  // Fifty characters of four bytes each leave room, in 255, for the working files' endings.
  const name = [...plain]
    .slice(0, 50)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  return name.replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || 'Untitled'
}

/** The path itself if nothing is there, else "Name 2.harbor", "Name 3.harbor" and so on. */
export async function freePath(path: string): Promise<string> {
  const { name, ext } = parse(path)
  let candidate = path
  for (let number = 2; await stampOf(candidate); number++) candidate = join(dirname(path), `${name} ${number}${ext}`)
  return candidate
}
