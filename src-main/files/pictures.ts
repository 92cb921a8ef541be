import { createHash } from 'node:crypto'
import { refuse } from '@shared/basics/refusal'
import type { SavedCampaign } from '@shared/records/campaign'
import { pickPictures, picturesIn } from '@shared/records/picture-store'

type Holder = Pick<SavedCampaign, 'pictures'>

const SIGNATURES = { 'image/png': '89504e470d0a1a0a', 'image/jpeg': 'ffd8ff' }

export const sha256Of = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex')

export function pictureType(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, 8)).toString('hex')
  return Object.entries(SIGNATURES).find(([, signature]) => start.startsWith(signature))?.[0]
}

/** Gives its hash. It reaches the disk with the first change that names it. */
export function holdPicture({ pictures }: Holder, bytes: Uint8Array): string {
  const sha256 = sha256Of(bytes)
  pictures[sha256] = Buffer.from(bytes).toString('base64')
  return sha256
}

/** A JPEG or PNG file. It is checked here, not at opening, so that one spoilt picture never locks the GM out. */
export function readPicture({ pictures }: Holder, sha256: string): Buffer<ArrayBuffer> {
  const bytes = Buffer.from(pickPictures(pictures, [sha256])[sha256]!, 'base64')
  if (sha256Of(bytes) === sha256 && pictureType(bytes)) return bytes
  refuse(`The picture at "pictures.${sha256}" is damaged. Add it again, or restore a backup.`)
}

/** The files of all the pictures that a value names, by hash, as a worker is sent them. */
export function picturesFor(campaign: Holder, value: unknown): Record<string, Uint8Array> {
  return Object.fromEntries([...picturesIn(value)].map((sha256) => [sha256, readPicture(campaign, sha256)]))
}
