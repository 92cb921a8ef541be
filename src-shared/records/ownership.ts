import * as z from 'zod'
import { historyFields, copper, count, id, name, positiveCount, prose } from '../basics/fields'
import { asCount, asStock, keyedBy } from './marks'

export const percent = z.number().min(0).max(100)

/** A running total, which may outgrow the limit on one entry. */
const owed = z.int().min(0)

export const Holding = z.strictObject({
  ownerId: id,
  shares: asStock(positiveCount),
  /** Odd coppers that this ship's splits have given to, or taken from, this owner. */
  oddCoppers: asCount(z.int().min(0)).default(0),
  /** The owner is exempt from calls for funds. */
  isExempt: z.boolean().default(false),
})
export type Holding = z.output<typeof Holding>

/** One link in a chain of title: what happened, and who held her afterwards. */
export const Deed = z.strictObject({
  /** How a correction finds it among her deeds. One that came in a shared file may have none. */
  number: z.int().optional(),
  day: z.int(),
  text: z.string(),
  ...historyFields,
  price: copper.nullable(),
  /** The price was for all of her, not for some shares. */
  isWholeShip: z.boolean().default(false),
  shares: z.array(z.strictObject({ ownerId: id, shares: positiveCount })),
})
export type Deed = z.output<typeof Deed>

/** The part of a ship that says whose she is. */
export const titleFields = {
  holdings: keyedBy(z.array(Holding), 'ownerId').default([]),
  title: keyedBy(z.array(Deed), 'number').default([]),
  /** The ship whose chest she shares; null for her own. */
  chestId: id.nullable().default(null),
  /** What the GM says she is worth; null to work it out. */
  value: copper.nullable().default(null),
  /** The crew's cut of prize money; null for the campaign's. */
  crewCut: percent.nullable().default(null),
  prisoners: asCount(count).default(0),
  /** Plundered coin that is in her chest, and has not been split yet. */
  plunder: asCount(copper).default(0),
  /** How often she has put in, which is how a promise knows that she has reached her next port. */
  landfalls: z.int().min(0).default(0),
}

/** Each side is a ship or an owner, by id, or null for someone outside the books, whose name is then `outsider`. */
const parties = { id, from: id.nullable(), to: id.nullable(), outsider: z.string(), memo: prose }

/** It is open while it has an amount or a percentage left. */
export const Promised = z.strictObject({
  ...parties,
  owed: asStock(owed),
  percent,
  /** A percentage of every prize, and not just of the next. */
  isStanding: z.boolean(),
  dueDay: z.int().nullable(),
  /** Due once this ship has made more landfalls than this. */
  nextPort: z.strictObject({ shipId: id, landfalls: z.int() }).nullable(),
  category: name,
  ...historyFields,
})
export type Promised = z.output<typeof Promised>

/** `from` is the borrower and `to` the lender: the way that repayments go. */
export const Loan = z.strictObject({
  ...parties,
  principal: asStock(owed),
  /** Fallen due and not yet paid. It bears no interest itself. */
  interest: asCount(owed),
  /** Percent of the principal, each period. */
  rate: percent,
  instalment: copper,
  /** The interest is paid as it falls due, even with no instalment. */
  paysInterest: z.boolean(),
  /** Counted down, so that setting the date neither skips nor repeats a period. */
  daysLeft: positiveCount,
  dueDay: z.int().nullable(),
})
export type Loan = z.output<typeof Loan>

export const Recurring = z.strictObject({
  ...parties,
  amount: copper,
  category: name,
  everyDays: positiveCount,
  daysLeft: positiveCount,
  /** It is passed over when it falls due with the ship at sea, as a berthing fee is. */
  inPortOnly: z.boolean(),
  isEnded: z.boolean(),
})
export type Recurring = z.output<typeof Recurring>

export type Parties = Pick<Promised, 'from' | 'to' | 'outsider'>
