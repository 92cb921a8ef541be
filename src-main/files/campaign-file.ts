import { constants } from 'node:fs'
import { basename } from 'node:path'
import { LIMITS } from '@shared/basics/limits'
import { refuse } from '@shared/basics/refusal'
import type { Campaign } from '@shared/records/campaign'
import type { Change } from '@shared/records/change'
import { pickPictures, picturesGained } from '@shared/records/picture-store'
import type { State } from '@shared/records/state'
import { storeBackup } from './backup-store'
import { disk, onDisk, realPath, stampOf } from './disk'
import { draftCampaign, draftsOf, type Draft, type Version } from './draft'
import { hashOf } from './format'
import { asidePath, Journal } from './journal'
import { journalOf } from './journal-format'
import { load, type Loaded } from './load'
import { lock, type Holder, type Unlock } from './lock'
import { readText, requireSize } from './read-file'
import { discard, putInPlace, trueName, writeDraft } from './write-file'

/** Keeps all of a journal that could not be replayed, and leaves only its usable part in place. */
async function setJournalAside(path: string, { journal, journalFault }: Loaded): Promise<string> {
  const aside = await asidePath(path)
  await writeDraft(aside, path, await disk.readFile(journalOf(path)))
  const draft = draftsOf(path).fromMemory
  await writeDraft(draft, path, journal)
  await putInPlace(draft, journalOf(path))
  return `${journalFault} The journal has been kept as ${aside}.`
}

/** A campaign and its file, held by the one writer. Its calls must not overlap. */
export class CampaignFile {
  campaign!: Campaign
  /** What the GM should know about how it was read or kept. */
  notices: string[] = []
  saved!: Version
  /** When it was read, and its revision then, with the journal. */
  opened!: { revision: number; at: number }
  private journal!: Journal
  /** Set while the file is in an older format. */
  private olderText: string | undefined

  private constructor(
    readonly path: string,
    private readonly holder: Holder,
    private readonly unlock: Unlock,
  ) {}

  private static async take(
    path: string,
    holder: Holder,
    prepare: (file: CampaignFile) => Promise<void>,
  ): Promise<CampaignFile> {
    const file = new CampaignFile(path, holder, await lock(path, holder))
    try {
      await prepare(file)
      await file.reload()
      return file
    } catch (error) {
      await file.close()
      throw error
    }
  }

  static async open(given: string, holder: Holder): Promise<CampaignFile> {
    const path = await onDisk('read', given, () => realPath(given))
    return onDisk('written', path, () => this.take(path, holder, () => disk.access(path, constants.W_OK)))
  }

  static create(given: string, campaign: Campaign, holder: Holder): Promise<CampaignFile> {
    const requireFree = async (): Promise<void> => {
      if (await stampOf(given)) refuse(`${given} already exists. Choose another name for the new campaign.`)
    }
    return onDisk('written', given, async () => {
      await requireFree()
      return this.take(await trueName(given), holder, async ({ path }) => {
        const draft = await draftCampaign(path, campaign)
        await requireFree()
        await putInPlace(draft.path, path)
      })
    })
  }

  async reload(): Promise<void> {
    const loaded = await load(this.path)
    const aside = loaded.journalFault && (await onDisk('written', this.path, () => setJournalAside(this.path, loaded)))
    this.notices = aside ? [aside] : []
    this.campaign = loaded.campaign
    this.saved = loaded.file
    this.opened = { revision: loaded.campaign.revision, at: Date.now() }
    this.olderText = loaded.olderText
    this.journal = new Journal(this.path, loaded.journal, (notice) => this.notices.push(notice))
    await this.journal.remember()
    if (this.isSaved) await this.journal.clear()
    // The window journals its changes, and a journal is in its file's format.
    if (this.olderText && this.holder === 'window') await this.save()
  }

  /** Whether the file by itself holds every change. */
  get isSaved(): boolean {
    return this.campaign.revision === this.saved.revision
  }

  /** Whether the file is still the version that was last read or written. */
  async compare(expected = this.saved): Promise<'same' | 'changed' | 'gone'> {
    const stamp = await onDisk('read', this.path, () => stampOf(this.path))
    if (stamp === null) return 'gone'
    if (stamp === expected.stamp) return 'same'
    const hash = await readText(this.path, LIMITS.campaignBytes).then(hashOf, () => null)
    if (hash !== expected.hash) return 'changed'
    expected.stamp = stamp
    return 'same'
  }

  /** Makes the next change durable. The caller then applies it. */
  async record(change: Change, after: State): Promise<void> {
    const { state, revision, pictures } = this.campaign
    const gained = picturesGained(state, after, change.patches)
    const step = {
      revision: revision + 1,
      change,
      ...(gained.length > 0 && { pictures: pickPictures(pictures, gained) }),
    }
    const size = this.saved.size + this.journal.size + Buffer.byteLength(JSON.stringify(step))
    // Undoing is the way back under the limit.
    if (!change.drop) requireSize(`With this change, ${this.path}`, size, LIMITS.campaignBytes)
    const heading = this.journal.size === 0 ? [{ follows: this.saved.hash }] : []
    await onDisk('written', this.path, () => this.journal.append(...heading, step))
  }

  /** Sees that the journal on disk is whole, for a draft to be made from it. */
  mendJournal(): Promise<void> {
    return onDisk('written', this.path, () => this.journal.append())
  }

  /** Puts a draft in the file's place. The journal names both versions first, so a crash leaves it fitting either. */
  adopt(draft: Draft, replaced = this.saved): Promise<void> {
    return onDisk('written', this.path, async () => {
      if (this.journal.size > 0) await this.journal.append({ follows: draft.hash })
      if ((await this.compare(replaced)) === 'changed') {
        refuse(`${this.path} was changed by another program in the meantime, so it was not overwritten.`)
      }
      await putInPlace(draft.path, this.path)
      this.saved = draft
      if (this.isSaved) await this.journal.clear()
    })
  }

  /** Rewrites the file from memory, on this thread. */
  async save(): Promise<void> {
    const { path, olderText } = this
    if (olderText) {
      const label = { kind: 'migration', path, hash: hashOf(olderText), glimpse: this.saved.glimpse } as const
      await storeBackup(this.campaign.id, label, olderText)
    }
    await this.adopt(await draftCampaign(path, this.campaign))
    if (olderText)
      this.notices.push(`${basename(path)} is now in the latest format. The previous version is kept as a backup.`)
    this.olderText = undefined
  }

  /** Moves the campaign, as it stands in memory, to a new file, and lets go of this one. */
  async moveTo(path: string, holder: Holder): Promise<CampaignFile> {
    const copy = await CampaignFile.create(path, this.campaign, holder)
    await this.journal.clear()
    await this.close()
    return copy
  }

  /** Any changes that are not in the file stay in the journal, for the next reader. */
  async close(): Promise<void> {
    await Promise.all(Object.values(draftsOf(this.path)).map(discard))
    await this.unlock().catch(() => undefined)
  }
}
