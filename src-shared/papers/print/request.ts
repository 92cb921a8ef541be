import * as z from 'zod'
import { typedDate } from '../../basics/calendar/read-date'
import { oneOf, reference } from '../../basics/fields'
import { LAYOUT_NAMES } from './layouts'
import { PrintOptions } from './options'

/** What to print, and how. With neither ships nor a fleet named, it is every ship. */
export const PrintRequest = z.strictObject({
  ...PrintOptions.shape,
  layout: oneOf(LAYOUT_NAMES).default('card'),
  ships: z.array(reference).optional(),
  fleet: reference.optional(),
  /** For a layout that is not of ships: the owner, the bill and so on. */
  of: reference.optional(),
  /** These four narrow a ledger. */
  since: typedDate.optional(),
  until: typedDate.optional(),
  category: reference.optional(),
  search: reference.optional(),
  /** Adds a ship's secret note to her card, sheet or stat block. It is not an option, so that it is never remembered. */
  secrets: z.boolean().default(false),
  /** Each card on a page of its own size, as for a picture. */
  alone: z.boolean().default(false),
  /** Instead of the cards, a page that shows how their backs will fall. */
  testPage: z.boolean().default(false),
})
export type PrintRequest = z.output<typeof PrintRequest>
