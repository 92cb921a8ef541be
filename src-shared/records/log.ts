import * as z from 'zod'
import { Trace, UpkeepCharge } from './corrections'
import { Digest, News } from './digest'
import { BillLine } from './repairs'
import { historyFields } from '../basics/fields'

/** Documents that a change leaves with its line, to be shown and printed again as they were. */
const Papers = z.strictObject({
  bill: z.array(BillLine).optional(),
  upkeep: z.array(UpkeepCharge).optional(),
  digest: Digest.optional(),
  /** How a fight came out for each one in it. */
  news: z.array(News).optional(),
  /** The line that this one puts right. */
  corrects: z.int().optional(),
  /** What an amendment changed, without the working of the command that it did again. */
  effects: z.array(z.string()).optional(),
  encounterId: z.string().optional(),
  voyageId: z.string().optional(),
  noteId: z.string().optional(),
})
export type Papers = z.output<typeof Papers>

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
  ...historyFields,
  /** Something that happened in the game, such as a battle or a sale, and not a piece of bookkeeping. */
  isStory: z.literal(true).optional(),
  papers: Papers.optional(),
  /** What it did besides moving money, so that it can be reversed or amended long after. */
  trace: Trace.optional(),
})
export type LogLine = z.output<typeof LogLine>
