import * as z from 'zod'
import { id, kept, name, positiveCount, prose } from '../campaign/fields'

/** A person, the party or a guild: anyone with an account. */
export const Owner = z.strictObject(kept)
export type Owner = z.output<typeof Owner>

export const Holding = z.strictObject({
  ownerId: id,
  shares: positiveCount,
  /** Odd coppers that this ship's splits have given to, or taken from, this owner. */
  oddCoppers: z.int().min(0).default(0),
})
export type Holding = z.output<typeof Holding>

/** An account is a ship's chest or an owner, by id. Null is the outside world. */
const account = id.nullable()

export const Entry = z.strictObject({
  /** Its place in the ledger, from 1. */
  id: z.int(),
  day: z.int(),
  from: account,
  to: account,
  amount: z.int().positive(),
  category: name,
  memo: prose,
  /** The log line of the change that booked it. */
  logId: z.int(),
})
export type Entry = z.output<typeof Entry>
