import { constants } from 'node:fs'
import { refuse } from '@shared/basics/refusal'
import { disk, ifThere, stampOf } from './disk'
import { journalOf, recordLine, type Heading, type JournalStep } from './journal-format'
import { freePath } from './names'
import { discard, flushFolder } from './write-file'

const { O_APPEND, O_CREAT, O_WRONLY } = constants

/** Where to keep a journal that cannot be used. */
export function asidePath(campaignPath: string): Promise<string> {
  return freePath(`${campaignPath} (set aside).journal`)
}

/** The writing end of a campaign's journal. Only the holder of the lock has one. */
export class Journal {
  /** What the file should hold, so that it can be mended. */
  private lines: Buffer[]
  size: number
  /** The file as we left it. Undefined while that is not known, as after a failed write. */
  private stamp: string | null | undefined

  constructor(
    private readonly campaignPath: string,
    sound: Buffer,
    private readonly notice: (text: string) => void,
  ) {
    this.lines = [sound]
    this.size = sound.length
  }

  /** On disk when this returns, and taken back if it throws. With no records, it only mends the file. */
  async append(...records: (Heading | JournalStep)[]): Promise<void> {
    const path = journalOf(this.campaignPath)
    const added = Buffer.concat(records.map(recordLine))
    await this.makeWay()
    this.stamp = undefined
    // As private as the campaign itself.
    const mode = (await ifThere(disk.stat(this.campaignPath)))?.mode
    // Opened each time, in case someone has tidied the journal away since.
    const file = await disk.open(path, O_WRONLY | O_CREAT | O_APPEND, mode)
    try {
      const { size } = await file.stat()
      const kept = size < this.size ? 0 : this.size
      if (size !== kept) await this.cut(kept)
      await file.appendFile(kept === 0 ? Buffer.concat([...this.lines, added]) : added)
      await file.datasync()
      if ((await file.stat()).size !== this.size + added.length) {
        refuse(`${path} could not be written: its drive kept only a part.`)
      }
      if (kept === 0) await flushFolder(path)
    } catch (error) {
      await (this.size === 0 ? discard(path) : this.cut(this.size).catch(() => undefined))
      throw error
    } finally {
      await file.close().catch(() => undefined)
    }
    this.lines.push(added)
    this.size += added.length
    await this.remember()
  }

  /** Takes the file that is there now to be our own. */
  async remember(): Promise<void> {
    this.stamp = await stampOf(journalOf(this.campaignPath)).catch(() => undefined)
  }

  /** A sync client can bring in the journal of another computer, and that one is not ours to overwrite. */
  private async makeWay(): Promise<void> {
    const path = journalOf(this.campaignPath)
    const stamp = await stampOf(path)
    if (stamp === null || this.stamp === undefined || stamp === this.stamp) return
    const found = await disk.readFile(path)
    if (found.equals(Buffer.concat(this.lines).subarray(0, found.length))) return
    const aside = await asidePath(this.campaignPath)
    await disk.rename(path, aside)
    this.notice(`This campaign seems to be open on another computer too. Its journal has been kept as ${aside}.`)
  }

  /** Only ever shortens. It has its own handle, as Windows cannot truncate through one that appends. */
  private async cut(length: number): Promise<void> {
    const file = await disk.open(journalOf(this.campaignPath), 'r+')
    try {
      if ((await file.stat()).size > length) await file.truncate(length)
    } finally {
      await file.close()
    }
  }

  /** Call this only once every change in the journal is safely in the file. */
  async clear(): Promise<void> {
    await this.makeWay().then(
      () => discard(journalOf(this.campaignPath)),
      () => undefined,
    )
    this.lines = []
    this.size = 0
  }
}
