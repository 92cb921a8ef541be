import type { Asking } from '../../engine/answers'
import type { Change } from '../../records/change'
import type { Asked, Refused } from '../decide'

/** The log lines that undo and redo would act on. */
export interface History {
  undo: string | null
  redo: string | null
}

export interface OpenedCampaign {
  /** The saved form, less its pictures. It leaves the main process as UTF-8, and reaches the page as text. */
  json: Uint8Array | string
  /** For showing only. */
  path: string
  /** Proof that the GM chose this file, to be handed back to reopen it. */
  signedPath: string
  history: History
  /** What the GM should know about how it opened. */
  notices: string[]
}

/** The change is on disk by the time that this is sent. */
export interface Done {
  kind: 'done'
  change: Change
  history: History
  /** What the dice showed, by the name of each roll. Undo and redo roll none. */
  rolled?: Record<string, number[]>
}

export const THEMES = ['system', 'light', 'dark'] as const

/** A null campaign means that the GM cancelled the file dialog. */
export interface CampaignCalls {
  currentCampaign(): OpenedCampaign | null
  createCampaign(name: string): OpenedCampaign | null
  trySample(): OpenedCampaign
  chooseCampaign(): OpenedCampaign | null
  reopenCampaign(signedPath: string): OpenedCampaign
  /** The preload turns the file into its path. A file that the page made up has none. */
  openDropped(file: File): OpenedCampaign
  closeCampaign(): void
  send(request: { command: unknown; asking: Asking }): Done | Refused | Asked
  /** Null when there is nothing to undo or redo. */
  undo(): Done | null
  redo(): Done | null
  /** For the native menus and dialogs, and the window's colour at the next launch. */
  setTheme(theme: (typeof THEMES)[number]): void
}

export const CAMPAIGN_CALLS = [
  'currentCampaign',
  'createCampaign',
  'trySample',
  'chooseCampaign',
  'reopenCampaign',
  'openDropped',
  'closeCampaign',
  'send',
  'undo',
  'redo',
  'setTheme',
] as const

export type MenuAction = 'new' | 'open' | 'close' | 'import' | 'print' | 'undo' | 'redo' | 'palette' | 'manual'

export interface CampaignEvents {
  menu: MenuAction
  /** The main process opened a campaign by itself: a file from the system, or one that changed on disk. */
  opened: OpenedCampaign
  /** Something went wrong in the background, such as a rewrite of the file. */
  trouble: string
}
