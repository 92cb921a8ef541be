import type { Result } from '../../basics/refusal'
import { BACKUP_CALLS, type BackupCalls, type BackupEvents } from './backups'
import { CAMPAIGN_CALLS, type CampaignCalls, type CampaignEvents } from './campaign'
import { INTERCHANGE_CALLS, type InterchangeCalls } from './interchange'
import { LEDGER_CALLS, type LedgerCalls } from './ledger'
import { PICTURE_CALLS, type PictureCalls } from './pictures'
import { PRINT_CALLS, type PrintCalls, type PrintEvents } from './print'
import { RECENT_CALLS, type RecentCalls } from './recents'

/** All that the window can ask of the main process. Each call takes at most one argument, and never a path. */
export type Calls = CampaignCalls &
  RecentCalls &
  BackupCalls &
  PictureCalls &
  PrintCalls &
  InterchangeCalls &
  LedgerCalls

export const CALLS = [
  ...CAMPAIGN_CALLS,
  ...RECENT_CALLS,
  ...BACKUP_CALLS,
  ...PICTURE_CALLS,
  ...PRINT_CALLS,
  ...INTERCHANGE_CALLS,
  ...LEDGER_CALLS,
] satisfies (keyof Calls)[]

/** What the main process tells the window unasked, and what comes with each. */
export type Events = CampaignEvents & BackupEvents & PrintEvents

/** `window.harbormaster`. Results, not exceptions, cross between the processes. */
export type Bridge = {
  [Name in keyof Calls]: (...argument: Parameters<Calls[Name]>) => Promise<Result<ReturnType<Calls[Name]>>>
} & {
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => void): () => void
}
