import type * as z from 'zod'
import type { Printed } from '../print/printed'
import type { PrintRequest } from '../print/request'

type Request = z.input<typeof PrintRequest>

export interface PrintCalls {
  /** Null when a later preview has overtaken it. */
  previewPdf(request: Request): Printed | null
  /** The saved file's path, for showing only, or null if the GM cancelled the file dialog. */
  savePdf(request: Request): string | null
  /** Opens it in the system's viewer, which can print at true size. */
  openPdf(request: Request): void
}

export type PrintEvents = Record<never, never>

export const PRINT_CALLS = ['previewPdf', 'savePdf', 'openPdf'] as const
