import type { Found } from '../interchange/found'

export interface ImportFile extends Found {
  /** For showing only. */
  name: string
}

/** These only read. The ships that the GM picks come in through the `ships.import` command. */
export interface InterchangeCalls {
  /** Null if the GM cancelled the file dialog. */
  chooseImport(): ImportFile | null
  /** A dropped file crosses as its bytes, so the page never learns or gives a path. */
  readDropped(file: { name: string; bytes: Uint8Array }): ImportFile
}

export const INTERCHANGE_CALLS = ['chooseImport', 'readDropped'] as const
