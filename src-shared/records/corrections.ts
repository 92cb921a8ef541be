import * as z from 'zod'
import { copper, id } from '../basics/fields'

const tally = z.int().min(0)

/** What one ship's hands cost over an advance, kept so that a wrong head count can be put right. */
export const UpkeepCharge = z.strictObject({
  shipId: id,
  /** The days on which she paid upkeep, and her hands summed over those days. */
  days: tally,
  handDays: tally,
  /** For one hand for one day. */
  wage: copper,
  food: copper,
  /** The wages that became a promise. */
  promised: tally,
})
export type UpkeepCharge = z.output<typeof UpkeepCharge>

export const isUpkeep = (category: string): boolean => category === 'wages' || category === 'food'

/** One difference between two states. A side that is left out did not exist. */
const Edit = z.strictObject({
  /** The path from the state down. An item of a list is named by its key, never by its place. */
  at: z.array(z.string()).min(1),
  was: z.unknown().optional(),
  became: z.unknown().optional(),
  /** The two sides are the keys of a list, in their order. */
  isOrder: z.literal(true).optional(),
})
export type Edit = z.output<typeof Edit>

export const Trace = z.strictObject({
  edits: z.array(Edit).optional(),
  /** Its counts give only how far they moved, as in format 1, and not where they stood. */
  isRelative: z.literal(true).optional(),
  /** The change did more than this trace records, as some did in format 1. */
  isPartial: z.literal(true).optional(),
  /** It moved the date, which no correction moves back. */
  spansDays: z.literal(true).optional(),
  /** Where it can be amended: the command with its ids, shares and dice as they were, and the port that it was done in. */
  command: z.looseObject({ type: z.string() }).optional(),
  portId: id.optional(),
  /** For a repair, all the damage that she had. */
  damage: z.record(id, tally).optional(),
  /** For an amendment, the day of the command that it replaces. */
  day: z.int().optional(),
})
export type Trace = z.output<typeof Trace>
