import type { FoundCalendar } from '../../papers/interchange/calendars/found-calendar'
import type { SheetFile } from '../../papers/interchange/csv/sheet-file'
import type { ExportRequest } from '../../papers/interchange/export-request'
import type { Found } from '../../papers/interchange/found'
import type { FoundCharacter } from '../../papers/interchange/foundry/character'

/** What a file or a paste holds, ready for the review of its kind. The name is for showing only. */
export type ImportFile = { name: string } & (
  | ({ kind: 'ships' } & Found)
  | ({ kind: 'ledger' } & SheetFile)
  | { kind: 'calendar'; calendars: FoundCalendar[] }
  | { kind: 'character'; characters: FoundCharacter[] }
)

/** None changes the campaign. What the GM picks in a review comes in through a command. */
export interface InterchangeCalls {
  /** Null if the GM cancelled the file dialog. */
  chooseImport(): ImportFile | null
  /** A dropped file or pasted text crosses as its bytes, so the page never learns or gives a path. */
  readDropped(file: { name: string; bytes: Uint8Array }): ImportFile
  /** Null if the GM cancelled. The path is for showing only. */
  saveExport(request: ExportRequest): { what: string; path: string } | null
  /** Puts it on the clipboard, and says what it was. */
  copyExport(request: ExportRequest): string
}

export const INTERCHANGE_CALLS = ['chooseImport', 'readDropped', 'saveExport', 'copyExport'] as const
