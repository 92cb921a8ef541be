import { basename } from 'node:path'
import { savedForm, type Campaign } from '@shared/campaign/campaign'
import { applyChange } from '@shared/campaign/change'
import { checkedCampaign } from '@shared/campaign/integrity'
import { LIMITS } from '@shared/campaign/limits'
import { refuse } from '@shared/campaign/refusal'
import { counted, quoted } from '@shared/text/words'
import { disk, onDisk, stampOf } from './disk'
import { hashOf, parseCampaign } from './format'
import { journalOf, readRecords, type Records, type Step } from './journal-format'
import { readBytes, textOf } from './read-file'

export interface Loaded {
  /** With the journal replayed. */
  campaign: Campaign
  /** The file alone, as it was read. */
  file: { text: string; size: number; stamp: string | null; revision: number }
  /** The part of the journal that belongs to this file and is whole. */
  journal: Buffer
  /** What is wrong with the journal, if it holds anything that could not be replayed. */
  journalFault: string | null
}

const NOTHING = Buffer.alloc(0)

/** Readers take no lock, so they read again if a rewrite lands between the file and its journal. */
async function readTogether(path: string): Promise<{ bytes: Buffer; journal: Buffer; stamp: string | null }> {
  const journalPath = journalOf(await disk.realpath(path))
  for (let tries = 0; tries < 20; tries++) {
    const stamp = await stampOf(path)
    const bytes = await readBytes(path, LIMITS.campaignBytes)
    const journal = await readBytes(journalPath, 2 * LIMITS.campaignBytes).catch(async (error: unknown) => {
      if (await stampOf(journalPath)) throw error
      return NOTHING
    })
    if ((await stampOf(path)) === stamp) return { bytes, journal, stamp }
  }
  refuse(`${path} keeps changing while it is read. Try again in a moment.`)
}

function replay(campaign: Campaign, steps: Step[], path: string): void {
  for (const { revision, change, pictures } of steps) {
    if (revision !== campaign.revision + 1) {
      refuse(
        `${journalOf(path)} is damaged: change ${campaign.revision + 1} is missing. Move it away to open the rest.`,
      )
    }
    Object.assign(campaign.pictures, pictures)
    applyChange(campaign, change)
  }
  if (steps.length > 0) checkedCampaign(savedForm(campaign), `${journalOf(path)} is damaged`)
}

function faultOf({ steps, isDamaged }: Records, belongs: boolean, path: string): string | null {
  const changes = counted(steps.length, 'change')
  if (belongs || steps.length === 0)
    return isDamaged ? `The journal of ${basename(path)} is damaged after ${changes}.` : null
  const last = steps.flatMap(({ change }) => change.log).at(-1)
  const ending = last ? `, ending with ${quoted(last.summary)}` : ''
  return `The journal of ${basename(path)} holds ${changes} made to another version of the file${ending}. This version lacks them.`
}

/** Reads a campaign as it stands, or as it stood at a revision that is still in the journal. Writes nothing. */
export async function load(path: string, upTo = Infinity): Promise<Loaded> {
  const { bytes, journal, stamp } = await onDisk('read', path, () => readTogether(path))
  const text = textOf(bytes, path, 'is not a Harbormaster campaign, nor UTF-8 text')
  const campaign = parseCampaign(text, path)
  const file = { text, size: bytes.length, stamp, revision: campaign.revision }
  const records = readRecords(journal)
  const belongs = records.follows.length > 0 && records.follows.includes(hashOf(text))
  const isWanted = ({ revision }: Step): boolean => revision > file.revision && revision <= upTo
  if (belongs) replay(campaign, records.steps.filter(isWanted), path)
  return { campaign, file, journal: belongs ? records.sound : NOTHING, journalFault: faultOf(records, belongs, path) }
}
