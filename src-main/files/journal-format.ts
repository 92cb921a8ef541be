import { crc32 } from 'node:zlib'
import type { Change } from '@shared/records/change'
import type { PictureStore } from '@shared/records/pictures'

/** Names a version of the file that the changes can be replayed on. The first record is always one of these. */
export interface Heading {
  follows: string
}

/** A change, and the revision that it brought the campaign to. */
export interface JournalStep {
  revision: number
  change: Change
  /** The pictures that this change is the first to use. */
  pictures?: PictureStore
}

export interface JournalRecords {
  follows: string[]
  steps: JournalStep[]
  /** The bytes of the records that were read. */
  sound: Buffer
  /** A record is spoilt that a crash cannot have torn, because others come after it. */
  isDamaged: boolean
}

const NEWLINE = 10
const CHECKSUM_LENGTH = 9

/** Not hidden: after a crash it holds work, and must travel with the campaign. */
export function journalOf(campaignPath: string): string {
  return `${campaignPath}.journal`
}

const checksum = (json: string): string => `${crc32(json).toString(16).padStart(8, '0')} `

export function recordLine(record: Heading | JournalStep): Buffer {
  const json = JSON.stringify(record)
  return Buffer.from(`${checksum(json)}${json}\n`)
}

/** Reads up to the first record that is not whole. */
export function readRecords(bytes: Buffer): JournalRecords {
  const follows: string[] = []
  const steps: JournalStep[] = []
  let start = 0
  let end: number
  while ((end = bytes.indexOf(NEWLINE, start)) !== -1) {
    const line = bytes.toString('utf8', start, end).trimEnd()
    const json = line.slice(CHECKSUM_LENGTH)
    if (json === '' || !line.startsWith(checksum(json))) break
    const record = JSON.parse(json) as Heading | JournalStep
    if ('follows' in record) follows.push(record.follows)
    else steps.push(record)
    start = end + 1
  }
  return { follows, steps, sound: bytes.subarray(0, start), isDamaged: end !== -1 && end < bytes.length - 1 }
}
