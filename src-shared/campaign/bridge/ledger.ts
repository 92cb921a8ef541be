import type { LedgerFilter } from '../../ships/ledger/view'

export interface SheetFile {
  /** For showing only. */
  name: string
  text: string
}

/** The window reads the sheet itself, so that the GM's changes to its matching show at once. */
export interface LedgerCalls {
  /** Null if the GM cancelled the file dialog. */
  chooseSheet(): SheetFile | null
  readDroppedSheet(file: { name: string; bytes: Uint8Array }): SheetFile
  /** Gives the path that it was saved to, or null if the GM cancelled. */
  saveLedger(filter: LedgerFilter): string | null
}

export const LEDGER_CALLS = ['chooseSheet', 'readDroppedSheet', 'saveLedger'] as const
