import * as z from 'zod'
import { name, positiveCount } from '../basics/fields'

/** What a complication does to each month that it lasts. */
export const SETBACKS = ['no-profit', 'loss', 'away', 'none'] as const
export type Setback = (typeof SETBACKS)[number]

export const Complication = z.strictObject({
  name,
  effect: z.enum(SETBACKS),
  /** Null lasts until the GM ends it. */
  monthsLeft: positiveCount.nullable(),
})
export type Complication = z.output<typeof Complication>

/** A ship that trades under a hired captain. It counts days down, so that setting the date runs nothing. */
export const Management = z.strictObject({
  isRecruiting: z.boolean(),
  isRecalled: z.boolean(),
  /** Of recruiting, or of this month. */
  daysLeft: positiveCount,
  complication: Complication.nullable(),
  /** Her profits less her losses, in all. */
  earned: z.int(),
})
export type Management = z.output<typeof Management>
