import type * as z from 'zod'
import type { Printed, PrintProgress } from '../../papers/print/printed'
import type { PrintRequest } from '../../papers/print/request'

type Request = z.input<typeof PrintRequest>

/** One print of each kind runs at a time: a preview, and one that is to be saved or opened. */
export const PRINT_PURPOSES = ['preview', 'delivery'] as const
export type PrintPurpose = (typeof PRINT_PURPOSES)[number]

export interface PrintCalls {
  /** Null when it was cancelled, or a later preview has overtaken it. */
  previewPdf(request: Request): Printed | null
  /** The saved file's path, for showing only, or null if the GM cancelled. */
  savePdf(request: Request): string | null
  /** Opens it in the system's viewer, which can print at true size. */
  openPdf(request: Request): void
  /** Saves a page that the window has drawn, and answers as `savePdf` does. */
  savePng(picture: { title: string; png: Uint8Array }): string | null
  /** Saves each deck that the window has drawn, with its Universal VTT file. It answers with the folder, or null. */
  saveDecks(decks: { shipId: string; pngs: Uint8Array[] }): string | null
  cancelPrint(purpose: PrintPurpose): void
}

export interface PrintEvents {
  printProgress: PrintProgress & { purpose: PrintPurpose }
}

export const PRINT_CALLS = ['previewPdf', 'savePdf', 'openPdf', 'savePng', 'saveDecks', 'cancelPrint'] as const
