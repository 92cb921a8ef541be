import * as z from 'zod'
import { id, name, prose } from '../basics/fields'

/** The GM's own words. They live in the state, not in their line of the log, so that they can be rewritten. */
export const Note = z.strictObject({
  id,
  text: prose,
  shipId: id.nullable(),
  archived: z.boolean(),
  /** A note is secret until the GM tells it to the players. */
  told: z.boolean().default(false),
})
export type Note = z.output<typeof Note>

/** A label, its value in words, and the ids of what they name. */
const facts = z.array(z.tuple([z.string(), z.string()], id))

/** A ship as she stood on a game night. */
const Likeness = z.strictObject({
  name,
  /** The players did not know her then. */
  isSecret: z.boolean(),
  facts,
  /** What the players knew of her, if that was less. */
  playersFacts: facts.optional(),
})
export type ShipSnapshot = z.output<typeof Likeness>

/** One of the latest few game nights. Earlier ones are only lines of the log. */
export const GameNight = z.strictObject({
  lineId: z.int().positive(),
  title: name,
  day: z.int(),
  ships: z.record(id, Likeness),
})
