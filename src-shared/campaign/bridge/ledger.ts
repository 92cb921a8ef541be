import type { LedgerFilter } from '../../ships/ledger/view'

/** The window reads the sheet itself, so that the GM's changes to its matching show at once. */
export interface SheetFile {
  /** For showing only. */
  name: string
  text: string
}

export interface LedgerCalls {
  /** Gives the path that it was saved to, or null if the GM cancelled. */
  saveLedger(filter: LedgerFilter): string | null
}

export const LEDGER_CALLS = ['saveLedger'] as const
