import { refuse } from '@shared/basics/refusal'
import type { Lost } from '@shared/campaign/bridge/backups'
import type { OpenedCampaign } from '@shared/campaign/bridge/campaign'
import type { Campaign } from '@shared/records/campaign'
import { CampaignFile } from '../files/campaign-file'
import { realPath } from '../files/disk'
import { draftOffThread } from '../files/draft-off-thread'
import { CampaignSession } from '../files/campaign-session'
import { Unreadable } from '../files/load'
import { freePath } from '../files/names'
import { newQueue } from '../files/queue'
import { backupsFor } from '../files/rescue'
import type { SignedPaths } from './signed-paths'
import { windowForm } from '../files/format'

/** Which campaign the window has. One that fails to open leaves the last one as it was. */
export class OpenCampaign {
  private held: CampaignSession | null = null
  private readonly inTurn = newQueue()

  constructor(
    private readonly signedPaths: SignedPaths,
    private readonly tell: {
      opened(campaign: OpenedCampaign): void
      lost(lost: Lost): void
      trouble(message: string): void
    },
  ) {}

  get session(): CampaignSession {
    return this.held ?? refuse('No campaign is open.')
  }

  current(): Promise<OpenedCampaign | null> {
    return this.inTurn(() => this.held && this.describe())
  }

  /** If the file proves to be damaged, the page is also told of its backups. */
  open(path: string): Promise<OpenedCampaign> {
    return this.inTurn(async () => {
      const isHeld = this.held?.file.path === (await realPath(path).catch(() => null))
      return isHeld ? this.describe() : this.hold(await CampaignFile.open(path, 'window'))
    }).catch(async (error: unknown) => {
      if (!(error instanceof Unreadable)) throw error
      const backups = await backupsFor(error.path).catch(() => [])
      this.tell.lost({ signedPath: this.signedPaths.sign(error.path), message: error.message, backups })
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
    const session = this.held
    this.held = null
    await session?.close()
  }

  private async hold(file: CampaignFile): Promise<OpenedCampaign> {
    await this.release()
    const { opened, trouble } = this.tell
    const session: CampaignSession = new CampaignSession(file, {
      draft: draftOffThread,
      trouble,
      reopened: () => this.held === session && opened(this.describe()),
    })
    this.held = session
    return this.describe()
  }

  private describe(): OpenedCampaign {
    const { file, history } = this.session
    return {
      json: windowForm(file.campaign),
      path: file.path,
      signedPath: this.signedPaths.sign(file.path),
      history,
      notices: file.notices.splice(0),
    }
  }
}
