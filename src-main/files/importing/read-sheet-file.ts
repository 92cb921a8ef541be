import type { SheetFile } from '@shared/papers/interchange/csv/sheet-file'
import { binaryKind } from './binary-kinds'

/** A workbook or a CSV file. Only the reader for its kind is loaded. */
export async function readSheetFile(bytes: Uint8Array, name: string): Promise<SheetFile> {
  if (binaryKind(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)) === 'workbook')
    return { name, tabs: await (await import('./read-workbook')).readWorkbook(bytes, name) }
  return { name, ...(await import('./sheet-text')).sheetText(bytes, name) }
}
