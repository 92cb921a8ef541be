import type { State } from '../campaign/state'
import type { Table } from '../campaign/table'
import type { UpkeepCharge } from '../corrections/schema'
import type { DaysLabour } from '../repairs/jobs'
import type { Ship } from '../ships/schema'
import type { Passage } from '../voyages/passage'
import type { Span } from './pass-days'
import type { Tone } from './schema'

/** Words for a sum of like things over a whole advance. Make each once, as a constant: it is its own key. */
export type Tally = (total: number, times: number) => string

/** Something that the GM can do on the spot when an advance pauses. Returns what came of it. */
export interface Remedy {
  label: string
  apply(): string
}

/** All that a step of the daily loop has to hand. */
export interface Day {
  /** A plain copy, not a draft, with `day` already moved on. Designs and fittings are frozen: replace, don't push. */
  readonly state: State
  /** Every ship that is not deleted, lost or destroyed at dawn. */
  ships: readonly Ship[]
  readonly span: Span
  /** Whose day has been taken so far. */
  readonly labour: DaysLabour
  /** The voyages that are sailing today. */
  passages: Passage[]
  /** For routine work: bookings are summed, and dice and notes stay out of the log. */
  readonly table: Table
  /** The same, but its dice and notes go in the log, under the date. */
  readonly aloud: Table
  /** And one that stops for the table's dice, whatever the advance does otherwise. */
  readonly live: Table
  /** A dated line of the digest. One for the GM alone is left off what the players read. */
  report(ship: Ship | null, text: string, tone?: Tone, isForGm?: boolean): void
  /** The same for what needs the GM: the window pauses, and offers to stop at the end of this day. */
  alarm(ship: Ship | null, text: string, remedy?: Remedy): void
  /** Adds to a sum that the digest gives once. Words that are made afresh need a `key`, and the latest stand. */
  count(ship: Ship | null, tally: Tally, amount?: number, key?: string): void
  /** Records a day's upkeep, so that it can be amended. */
  paid(charge: UpkeepCharge): void
  /** Ends the advance when this day is over. */
  stop(): void
}

/** What a step does must follow from the state alone, so that 30 days at once equal 30 single days. */
export type Step = (day: Day) => void

export function eachShip(step: (ship: Ship, day: Day) => void): Step {
  return (day) => {
    for (const ship of day.ships) step(ship, day)
  }
}
