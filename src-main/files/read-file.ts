import { LIMITS } from '@shared/campaign/limits'
import { refuse } from '@shared/campaign/refusal'
import { figure } from '@shared/text/words'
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
      return await (found.isFile()
        ? file.readFile()
        : readStream(file.createReadStream({ autoClose: false }), path, limit))
    } finally {
      await file.close()
    }
  })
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
