import { createHmac, randomBytes } from 'node:crypto'
import { refuse } from '@shared/basics/refusal'
import { readSetting, writeSetting } from './settings'

/** We sign each path that the page is given, so that it can name a file that the GM once chose, and no other. */
export interface SignedPaths {
  sign(path: string): string
  verify(signedPath: string): string
}

const KEY_BYTES = 32

function readKey(): Buffer {
  const kept = readSetting('ticket-key')
  if (kept?.length === KEY_BYTES) return kept
  const key = randomBytes(KEY_BYTES)
  // Unsaved, it costs only the shortcuts to recent campaigns.
  writeSetting('ticket-key', key).catch(() => undefined)
  return key
}

export function loadSignedPaths(): SignedPaths {
  const key = readKey()
  const sign = (path: string): string =>
    `${Buffer.from(path).toString('base64url')}.${createHmac('sha256', key).update(path).digest('base64url')}`
  return {
    sign,
    verify(signedPath) {
      const path = Buffer.from(signedPath.split('.')[0]!, 'base64url').toString()
      return sign(path) === signedPath ? path : refuse('That shortcut no longer works. Use Open to find the campaign.')
    },
  }
}
