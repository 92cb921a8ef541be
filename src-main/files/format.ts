import { createHash } from 'node:crypto'
import { FORMAT, savedForm, type Campaign, type SavedCampaign } from '@shared/records/campaign'
import { pickPictures, picturesIn } from '@shared/records/picture-store'

function rows(list: readonly unknown[]): string {
  return list.length === 0 ? '[]' : `[\n    ${list.map((row) => JSON.stringify(row)).join(',\n    ')}\n  ]`
}

/** Indented JSON, but with each ledger entry and log line on one line. Pictures that nothing uses are left out. */
export function campaignText({ format, version, id, revision, state, ledger, log, pictures }: SavedCampaign): string {
  const inUse = JSON.stringify(pickPictures(pictures, picturesIn(state)), null, 2).replaceAll('\n', '\n  ')
  const head = JSON.stringify({ format, version, id, revision, state }, null, 2).slice(0, -'\n}'.length)
  return `${head},\n  "ledger": ${rows(ledger)},\n  "log": ${rows(log)},\n  "pictures": ${inUse}\n}\n`
}

/** The campaign as the window is sent it, without its pictures. */
export function windowForm(campaign: Campaign): Buffer {
  return Buffer.from(JSON.stringify({ ...savedForm(campaign), pictures: {} }))
}

/** By its first lines, which tells a damaged campaign from a file of another kind. */
export function looksLikeCampaign(text: string): boolean {
  return new RegExp(`"format"\\W+${FORMAT}`).test(text.slice(0, 200))
}

/** Names one version of a file. Line endings are left out, as Notepad and Git change them and nothing else. */
export function hashOf(text: string, bytes?: Buffer): string {
  // A file as we wrote it starts with its brace, and hashing its bytes saves encoding the text again.
  const plain = bytes?.[0] === '{'.charCodeAt(0) && !bytes.includes('\r') ? bytes : text.replaceAll('\r', '')
  return createHash('sha256').update(plain).digest('hex')
}
