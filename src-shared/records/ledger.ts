import * as z from 'zod'
import { historyFields, id, kept, name, prose, revealed } from '../basics/fields'

/** A person, the party or a guild: anyone with an account. */
export const Owner = z.strictObject({ ...kept, revealed })
export type Owner = z.output<typeof Owner>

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
  ...historyFields,
  /** The ship that it was for, where the chest is another's. */
  shipId: id.optional(),
  /** The loan or promise that it paid, so that it can be reversed alone. */
  debtId: id.optional(),
  /** The entry that it cancels, in whole or in part. */
  reverses: z.int().optional(),
  /** The log line of the change that booked it. */
  logId: z.int(),
})
export type Entry = z.output<typeof Entry>
