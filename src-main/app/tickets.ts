import { createHmac, randomBytes } from 'node:crypto'
import { refuse } from '@shared/campaign/refusal'
import { readSetting, writeSetting } from './settings'

/** A ticket is a path that we have signed, so the page can name a file that the GM once chose, and no other. */
export interface Tickets {
  issue(path: string): string
  redeem(ticket: string): string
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

export function loadTickets(): Tickets {
  const key = readKey()
  const issue = (path: string): string =>
    `${Buffer.from(path).toString('base64url')}.${createHmac('sha256', key).update(path).digest('base64url')}`
  return {
    issue,
    redeem(ticket) {
      const path = Buffer.from(ticket.split('.')[0]!, 'base64url').toString()
      return issue(path) === ticket ? path : refuse('That shortcut no longer works. Use Open to find the campaign.')
    },
  }
}
