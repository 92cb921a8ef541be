import type { LedgerFilter } from '../../ships/ledger/view'

export interface LedgerCalls {
  /** Gives the path that it was saved to, or null if the GM cancelled. */
  saveLedger(filter: LedgerFilter): string | null
}

export const LEDGER_CALLS = ['saveLedger'] as const
