import * as z from 'zod'
import { historyFields } from '../basics/fields'

export const TONES = ['plain', 'good', 'caution', 'harm'] as const
export type Tone = (typeof TONES)[number]

/** Names are kept as they were. A null ship is the campaign at large, and any other is the first of the `mentions`. */
const about = { ship: z.string().nullable(), text: z.string(), ...historyFields }

/** One thing that happened on a day. */
export const News = z.strictObject({ ...about, day: z.int(), tone: z.enum(TONES) })
export type News = z.output<typeof News>

/** What an advance did, in words fit to read to the players. */
export const Digest = z.strictObject({
  from: z.int(),
  to: z.int(),
  /** In date order. */
  events: z.array(News),
  /** The quiet days, summed up: a few sentences for each ship. */
  sums: z.array(
    z.strictObject({
      ...about,
      /** For payments on a loan or the like: what each ship gained or lost, to be told where the text is secret. */
      moved: z.record(z.string(), z.int()).optional(),
    }),
  ),
})
export type Digest = z.output<typeof Digest>
