import type { Roll } from '../basics/dice/roll'
import type { Copper } from '../basics/money/money'
import type { Entry } from '../records/ledger'
import type { Papers } from '../records/log'
import type { Rules } from '../rulebooks/rules'
import type { Words } from '../basics/text/say'

/** For a booking whose memo has a number in it: how the bookings of several days add up to one entry. */
export interface Summed {
  /** What the bookings of one entry have in common. */
  key: string
  count: number
  memo(total: number, days: number): Words
}

export type Booking = Omit<Entry, 'id' | 'day' | 'logId' | 'memo'> & {
  day?: number | undefined
  memo: Words
  summed?: Summed | undefined
}

/** A decision that is the GM's to make. */
export interface Choice<Option extends string = string> {
  /** The name under which a script can answer it. */
  name: string
  text: string
  /** The first is the default, which a script takes. */
  options: readonly { id: Option; label: string }[]
  /** Given if the options are a run of whole numbers. The window then shows one field, with this label. */
  numberLabel?: string
}

/** All that a rule can do besides changing the state and refusing. */
export interface Table {
  /** The books' numbers with the campaign's house rules laid over them. */
  readonly rules: Rules
  /** The number that this change's line will have in the log. */
  readonly lineId: number
  /** An amendment is doing the command again, on a past state that is only partly rebuilt. */
  readonly isAmending?: true
  /** The total, with the formula's own bonus. */
  roll(roll: Roll): number
  ask<Option extends string>(choice: Choice<Option>): Option
  /** Refuses with the objection, if there is one, unless the GM has overruled the rules. */
  heed(objection: string | null | false, wayOut?: string): void
  /** Moves money. Booking nothing writes no entry. */
  book(booking: Booking): void
  /** An account's balance, with what this change has booked so far. */
  balance(accountId: string): Copper
  /** The change's one line in the log. */
  log(summary: Words): void
  /** A step of its working, shown under that line. */
  note(detail: Words): void
  /** Keeps a document, such as a bill, with that line. */
  file(papers: Papers): void
}
