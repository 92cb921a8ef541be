import * as z from 'zod'

/** What one change did and why, in words that stay as they were written. */
export const LogLine = z.strictObject({
  /** Its place in the log, from 1. */
  id: z.int(),
  day: z.int(),
  /** The command that made it. */
  type: z.string(),
  summary: z.string(),
  /** The dice and the arithmetic. */
  details: z.array(z.string()),
  /** The ships that it touched. */
  ships: z.array(z.string()),
})
export type LogLine = z.output<typeof LogLine>
