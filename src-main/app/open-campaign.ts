import type { Lost } from '@shared/bridge/backups'
import type { OpenedCampaign } from '@shared/bridge/campaign'
import type { Campaign } from '@shared/campaign/campaign'
import { refuse } from '@shared/campaign/refusal'
import { CampaignFile } from '../files/campaign-file'
import { disk } from '../files/disk'
import { draftOffThread } from '../files/draft-off-thread'
import { Keeper } from '../files/keeper'
import { Unreadable, type SendAhead } from '../files/load'
import { freePath } from '../files/names'
import { newQueue } from '../files/queue'
import { backupsFor } from '../files/rescue'
import type { Tickets } from './tickets'

/** Which campaign the window has. One that fails to open leaves the last one as it was. */
export class OpenCampaign {
  private held: Keeper | null = null
  private readonly inTurn = newQueue()

  constructor(
    private readonly tickets: Tickets,
    private readonly tell: {
      opened(campaign: OpenedCampaign): void
      rows: SendAhead
      lost(lost: Lost): void
      trouble(message: string): void
    },
  ) {}

  get keeper(): Keeper {
    return this.held ?? refuse('No campaign is open.')
  }

  current(): Promise<OpenedCampaign | null> {
    return this.inTurn(() => this.held && this.describe())
  }

  /** If the file proves to be damaged, the page is also told of its backups. */
  open(path: string): Promise<OpenedCampaign> {
    return this.inTurn(async () => {
      const isHeld = this.held?.file.path === (await disk.realpath(path).catch(() => null))
      return isHeld ? this.describe() : this.hold(await CampaignFile.open(path, 'window', this.tell.rows))
    }).catch(async (error: unknown) => {
      if (!(error instanceof Unreadable)) throw error
      const backups = await backupsFor(error.path).catch(() => [])
      this.tell.lost({ ticket: this.tickets.issue(error.path), message: error.message, backups })
      throw error
    })
  }

  /** If the name is taken, this refuses, or when `numbered` takes the next that is free. */
  create(path: string, campaign: Campaign, { numbered = false } = {}): Promise<OpenedCampaign> {
    return this.inTurn(async () =>
      this.hold(await CampaignFile.create(numbered ? await freePath(path) : path, campaign, 'window')),
    )
  }

  close(): Promise<void> {
    return this.inTurn(() => this.release())
  }

  private async release(): Promise<void> {
    const keeper = this.held
    this.held = null
    await keeper?.close()
  }

  private async hold(file: CampaignFile): Promise<OpenedCampaign> {
    await this.release()
    const { opened, trouble } = this.tell
    const keeper: Keeper = new Keeper(file, {
      draft: draftOffThread,
      trouble,
      reopened: () => this.held === keeper && opened(this.describe()),
    })
    this.held = keeper
    return this.describe()
  }

  private describe(): OpenedCampaign {
    const { file, history } = this.keeper
    return {
      ...file.forWindow(),
      path: file.path,
      ticket: this.tickets.issue(file.path),
      history,
      notices: file.notices.splice(0),
    }
  }
}
