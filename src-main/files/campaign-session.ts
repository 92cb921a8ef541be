import { basename } from 'node:path'
import { applyPatches } from 'immer'
import { messageOf, refuse } from '@shared/basics/refusal'
import type { Done, History } from '@shared/campaign/bridge/campaign'
import type { Asked, Decided, Refused } from '@shared/campaign/decide'
import { checkChange } from '@shared/campaign/integrity'
import type { Asking } from '@shared/engine/answers'
import { applyChange, type Change } from '@shared/records/change'
import type { State } from '@shared/records/state'
import { AutoBackup } from './auto-backup'
import type { CampaignFile } from './campaign-file'
import { draftsOf, type Drafter } from './draft'
import { reloadOrKeepBoth, replaceIfOlder, requireFolder } from './outside-changes'
import { newQueue } from './queue'
import { UndoStack } from './undo-stack'
import { discard } from './write-file'

export interface Surroundings {
  draft: Drafter
  /** The campaign was read again, or has moved to a copy. */
  reopened(): void
  trouble(message: string): void
}

const IDLE_MS = 2000
/** However fast the edits come, a rewrite starts this soon after the first of them. */
const LONGEST_WAIT_MS = 10_000
const RETRY_MS = 30_000

/** The window's open campaign: every change passes its one queue, and is on disk before it is applied. */
export class CampaignSession {
  private readonly inTurn = newQueue()
  /** Rewrites wait for each other here, and take a turn above only to begin and to end, so that edits keep flowing. */
  private readonly rewrites = newQueue()
  private readonly backups = new AutoBackup((message) => this.around.trouble(message))
  private stack = new UndoStack()
  private isClosed = false
  private lastTrouble = ''
  private idle?: NodeJS.Timeout
  private overdue?: NodeJS.Timeout

  constructor(
    public file: CampaignFile,
    private readonly around: Surroundings,
  ) {
    this.tendIn(IDLE_MS)
  }

  get history(): History {
    return this.stack.history
  }

  send(command: unknown, asking: Asking): Promise<Done | Refused | Asked> {
    return this.edit(async () => {
      // Opening a campaign needs none of the rules.
      const { decide } = await import('@shared/campaign/decide')
      const decision = decide(this.file.campaign, command, asking)
      if (decision.kind !== 'change') return decision
      checkChange(decision.state, decision.change)
      return this.carryOut(decision)
    })
  }

  /** For a change that comes from no command, such as a restore. The caller checks it. */
  apply(work: (file: CampaignFile) => Promise<Decided>): Promise<Done> {
    return this.withFile(async (file) => this.carryOut(await work(file)))
  }

  /** Runs between edits. */
  withFile<T>(work: (file: CampaignFile) => Promise<T>): Promise<T> {
    return this.edit(() => work(this.file))
  }

  step(way: 'undo' | 'redo'): Promise<Done | null> {
    return this.edit(async () => {
      const { done, undone } = this.stack
      const [from, to] = way === 'undo' ? [done, undone] : [undone, done]
      const change = from.at(-1)?.[way === 'undo' ? 'undo' : 'change']
      if (!change) return null
      await this.commit(change)
      to.push(from.pop()!)
      return { kind: 'done', change, history: this.history }
    })
  }

  /** What is done when idle: brings the file up to date, and notices if another program has changed it. */
  tend(): Promise<void> {
    return this.rewrites(async () => {
      clearTimeout(this.overdue)
      this.overdue = undefined
      if (this.isClosed) return
      if (this.backups.isDue) await this.backups.ofFile(this.file)
      try {
        await this.rewrite()
        this.lastTrouble = ''
      } catch (error) {
        const message = `${messageOf(error)} Harbormaster keeps your changes in a journal, and will try again.`
        if (message !== this.lastTrouble) this.around.trouble((this.lastTrouble = message))
        if (!this.file.isSaved) await this.backups.ofMemory(this.file)
      }
      this.passOnNotices()
      this.tendIn(this.lastTrouble ? RETRY_MS : IDLE_MS)
    })
  }

  async close(): Promise<void> {
    await this.inTurn(() => (this.isClosed = true))
    clearTimeout(this.idle)
    clearTimeout(this.overdue)
    await this.rewrites(async () => {
      if (this.backups.isDue) await this.backups.ofFile(this.file)
      if (!this.file.isSaved) {
        await this.rewrite().catch((error: unknown) =>
          this.around.trouble(`${messageOf(error)} Your changes are in the journal beside it; keep the two together.`),
        )
      }
      await (this.file.isSaved ? this.backups.ofFile(this.file) : this.backups.ofMemory(this.file))
      this.passOnNotices()
      await this.file.close()
    })
  }

  private tendIn(ms: number): void {
    clearTimeout(this.idle)
    this.idle = setTimeout(() => void this.tend(), ms).unref()
  }

  private passOnNotices(): void {
    for (const notice of this.file.notices.splice(0)) this.around.trouble(notice)
  }

  private edit<T>(work: () => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      if (this.isClosed) refuse('That campaign has been closed.')
      if (await this.meetOutsideChange(true)) refuse('That was not done, because the file had just changed. Try again.')
      return work()
    })
  }

  private async carryOut(decided: Decided): Promise<Done> {
    await this.commit(decided.change, decided.state)
    this.stack.add(decided)
    return { kind: 'done', change: decided.change, history: this.history, rolled: decided.rolled }
  }

  private async commit(
    change: Change,
    state: State = applyPatches(this.file.campaign.state, change.patches),
  ): Promise<void> {
    await this.file.record(change, state)
    applyChange(this.file.campaign, change, state)
    this.passOnNotices()
    this.tendIn(IDLE_MS)
    this.overdue ??= setTimeout(() => void this.tend(), LONGEST_WAIT_MS).unref()
  }

  /** True if the window has been handed the campaign anew. */
  private async meetOutsideChange(isEditing = false): Promise<boolean> {
    const { file } = this
    const found = await file.compare()
    if (found === 'gone' && (isEditing || !file.isSaved)) {
      await requireFolder(file.path)
      await file.save()
      this.around.trouble(`${basename(file.path)} was moved or deleted while open, so it has been written again.`)
    }
    if (found !== 'changed' || (await replaceIfOlder(file))) return false
    this.file = await reloadOrKeepBoth(file)
    if (this.file === file) this.stack = new UndoStack()
    this.around.reopened()
    return true
  }

  private async rewrite(): Promise<void> {
    const revision = await this.inTurn(async () => {
      await this.meetOutsideChange()
      if (this.file.isSaved) return null
      await this.file.mendJournal()
      return this.file.campaign.revision
    })
    if (revision === null) return
    const { file } = this
    const { saved } = file
    const draft = this.around.draft(file.path, revision)
    await Promise.allSettled([draft])
    await this.inTurn(async () => {
      await this.meetOutsideChange()
      if (this.file.saved === saved) await file.adopt(await draft)
      else await discard(draftsOf(file.path).fromJournal)
    })
  }
}
