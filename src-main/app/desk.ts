import type { BrowserWindow } from 'electron'
import type { Asking } from '@shared/campaign/answers'
import type { Campaign } from '@shared/campaign/campaign'
import type { Calls } from '@shared/bridge'
import type { Ipc } from './ipc'
import type { OpenCampaign } from './open-campaign'
import type { Tickets } from './tickets'

/** What a file of calls has to work with. */
export interface Desk extends Ipc {
  /** The parent of any native dialog. */
  window: BrowserWindow
  open: OpenCampaign
  tickets: Tickets
  /** The open campaign, to read. Refuses if there is none. */
  campaign(): Campaign
  /** Decides, journals and applies a command. The caller hands the answer to the page. */
  send(command: unknown, asking?: Asking): Promise<ReturnType<Calls['send']>>
}
