import type { BrowserWindow } from 'electron'
import type { Calls } from '@shared/campaign/bridge/bridge'
import type { Asking } from '@shared/engine/answers'
import type { Campaign } from '@shared/records/campaign'
import type { Ipc } from './ipc'
import type { OpenCampaign } from './open-campaign'
import type { SignedPaths } from './signed-paths'

/** What a file of calls has to work with. */
export interface CallContext extends Ipc {
  /** The parent of any native dialog. */
  window: BrowserWindow
  open: OpenCampaign
  signedPaths: SignedPaths
  /** The open campaign, to read. Refuses if there is none. */
  campaign(): Campaign
  /** Decides, journals and applies a command. The caller hands the answer to the page. */
  send(command: unknown, asking?: Asking): Promise<ReturnType<Calls['send']>>
}
