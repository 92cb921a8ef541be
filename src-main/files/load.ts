import { basename } from 'node:path'
import { LIMITS } from '@shared/basics/limits'
import { attempt, Refusal, refuse } from '@shared/basics/refusal'
import { counted, quoted } from '@shared/basics/text/words'
import type { Campaign } from '@shared/records/campaign'
import { onDisk, realPath, stampOf } from './disk'
import type { Version } from './draft'
import { hashOf } from './format'
import { journalOf, readRecords, type JournalRecords } from './journal-format'
import { otherEncoding, otherKind } from './other-kinds'
import { parseCampaign } from './parse'
import { readBytes, textOf } from './read-file'

export interface Loaded {
  /** With the journal replayed. */
  campaign: Campaign
  /** The file alone, as it was read. */
  file: Version
  /** For a file in an older format: what to back up before it is rewritten. */
  olderText: string | undefined
  /** The part of the journal that belongs to this file and is whole. */
  journal: Buffer
  /** What is wrong with the journal, if it holds anything that could not be replayed. */
  journalFault: string | null
}

/** The file was read, but is not a campaign that can be opened. Its backups are the way out. */
export class Unreadable extends Refusal {
  constructor(
    message: string,
    readonly path: string,
  ) {
    super(message)
  }
}

const NOTHING = Buffer.alloc(0)

/** Readers take no lock, so they read again if a rewrite lands between the file and its journal. */
async function readTogether(path: string): Promise<{ bytes: Buffer; journal: Buffer; stamp: string | null }> {
  const journalPath = journalOf(await realPath(path))
  for (let tries = 0; tries < 20; tries++) {
    const stamp = await stampOf(path)
    const bytes = await readBytes(path, LIMITS.campaignBytes)
    const journal = await readBytes(journalPath, 2 * LIMITS.campaignBytes).catch(async () =>
      // The writer may have begun one only just now.
      (await stampOf(journalPath)) ? readBytes(journalPath, 2 * LIMITS.campaignBytes) : NOTHING,
    )
    if ((await stampOf(path)) === stamp) return { bytes, journal, stamp }
  }
  refuse(`${path} keeps changing while it is read. Try again in a moment.`)
}

function faultOf({ steps, isDamaged }: JournalRecords, belongs: boolean, path: string): string | null {
  const changes = counted(steps.length, 'change')
  if (belongs || steps.length === 0)
    return isDamaged ? `The journal of ${basename(path)} is damaged after ${changes}.` : null
  const last = steps.flatMap(({ change }) => change.log).at(-1)
  const ending = last ? `, ending with ${quoted(last.summary)}` : ''
  return `The journal of ${basename(path)} holds ${changes} made to another version of the file${ending}. This version does not have them.`
}

/** Reads a campaign as it stands, or as it stood at a revision that is still in the journal. Writes nothing. */
export async function load(path: string, upTo = Infinity): Promise<Loaded> {
  const { bytes, journal, stamp } = await onDisk('read', path, () => readTogether(path))
  const read = attempt((): Loaded => {
    const kind = otherKind(bytes)
    if (kind) refuse(`${path} ${kind}.`)
    const text = textOf(bytes, path, otherEncoding(bytes))
    const hash = hashOf(text, bytes)
    const records = readRecords(journal)
    const belongs = records.follows.includes(hash)
    const steps = belongs ? records.steps.filter(({ revision }) => revision <= upTo) : []
    const { campaign, revision, glimpse, olderText } = parseCampaign(text, path, steps, bytes)
    return {
      campaign,
      file: { hash, size: bytes.length, stamp, revision, glimpse },
      olderText,
      journal: belongs ? records.sound : NOTHING,
      journalFault: faultOf(records, belongs, path),
    }
  })
  if (read.ok) return read.value
  throw new Unreadable(read.message, path)
}
