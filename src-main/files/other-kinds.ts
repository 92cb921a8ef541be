import { looksLikeCampaign } from './format'

const NO_CAMPAIGN = 'not a Harbormaster campaign'

/** Other kinds of file, told by their first bytes read as Latin-1. */
const KINDS: [start: RegExp, verdict: string][] = [
  [/^\0+$/, 'is damaged: it starts with nothing but zeros, as a failing drive or an unfinished copy leaves a file'],
  // eslint-disable-next-line no-control-regex
  [/^\x1f\x8b/, `is ${NO_CAMPAIGN}: it is a gzip archive. If it is a backup, unpack it and open the file inside`],
  // eslint-disable-next-line no-control-regex
  [/^PK\x03\x04/, `is ${NO_CAMPAIGN}: it is a zip archive. If a campaign is in it, unpack it first`],
  [/^%PDF-/, `is ${NO_CAMPAIGN}: it is a PDF`],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8)/, `is ${NO_CAMPAIGN}: it is a picture`],
  [/^[\da-f]{8} \{"follows"/, `is ${NO_CAMPAIGN}: it is the journal of one. Open the .harbor file beside it`],
]

const startOf = (bytes: Buffer): string => bytes.toString('latin1', 0, 400)

/** What to say of a file that is plainly of another kind. */
export function otherKind(bytes: Buffer): string | undefined {
  return KINDS.find(([start]) => start.test(startOf(bytes)))?.[1]
}

/** What to say of one that is not UTF-8. In UTF-16, every other byte of a campaign's first lines is a zero. */
export function otherEncoding(bytes: Buffer): string {
  return looksLikeCampaign(startOf(bytes).replaceAll('\0', ''))
    ? 'is a campaign, but not in UTF-8'
    : `is ${NO_CAMPAIGN}, nor UTF-8 text`
}
