import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import { figure } from '@shared/basics/text/words'
import { disk, onDisk } from './disk'
import { parseJson } from './json'

export function requireSize(name: string, bytes: number, limit: number): void {
  if (bytes > limit) refuse(`${name} is larger than the limit of ${figure(limit / 1_000_000)} MB.`)
}

/** Stops at the limit, so a pipe that never ends is refused too. */
export async function readStream(stream: AsyncIterable<Buffer>, name: string, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    requireSize(name, (size += chunk.length), limit)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

export function readBytes(path: string, limit: number): Promise<Buffer> {
  return onDisk('read', path, async () => {
    const file = await disk.open(path)
    try {
      const found = await file.stat()
      requireSize(path, found.size, limit)
      if (!found.isFile()) return await readStream(file.createReadStream({ autoClose: false }), path, limit)
      const bytes = await file.readFile()
      // A journal that is read short would pass for one torn by a crash.
      if (bytes.length < found.size && bytes.length < (await file.stat()).size) {
        refuse(`${path} could not be read: its drive gave only a part. Try again.`)
      }
      return bytes
    } finally {
      await file.close()
    }
  })
}

/** Enough of a file to tell what it is. */
export async function readStart(path: string): Promise<string> {
  const file = await disk.open(path)
  const { buffer, bytesRead } = await file.read(Buffer.alloc(400)).finally(() => file.close())
  return buffer.toString('utf8', 0, bytesRead)
}

/** Drops a byte-order mark. Other encodings are refused, as guessing would garble names. */
export function textOf(bytes: Uint8Array, name: string, verdict = 'is not UTF-8 text'): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    refuse(`${name} ${verdict}. If it was saved from an editor, save it again with the UTF-8 encoding.`)
  }
}

export async function readText(path: string, limit: number = LIMITS.importBytes): Promise<string> {
  return textOf(await readBytes(path, limit), path)
}

/** A script or a file to import, within the limits of size and nesting. */
export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path), path)
}
