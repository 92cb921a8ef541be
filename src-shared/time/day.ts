import type { Table } from '../engine/table'
import type { WorkingState } from '../engine/working-copy'
import type { UpkeepCharge } from '../records/corrections'
import type { Tone } from '../records/digest'
import type { Ship } from '../records/ships'
import type { DaysLabour } from '../shipyard/repairs/jobs'
import type { DaySpan } from './pass-days'
import type { Words } from '../basics/text/say'
import type { Parties } from '../records/ownership'

/** Words for a sum of like things over a whole advance. Make each once, as a constant: it is its own key. */
export type Tally = ((total: number, times: number) => Words) & { parties?: Pick<Parties, 'from' | 'to'> }

/** Something that the GM can do on the spot when an advance pauses. Returns what came of it. */
export interface Remedy {
  label: string
  apply(): Words
}

/** Everything that a step of the daily loop can use. */
export interface Day {
  /** A plain copy, not a draft, with `day` already moved on. */
  readonly state: WorkingState
  /** Every ship that is not deleted, lost or destroyed at dawn. */
  ships: readonly Ship[]
  readonly span: DaySpan
  /** Which workers and how much port labour have been used today. */
  readonly labour: DaysLabour
  /** For routine work: bookings are summed, and dice and notes stay out of the log. */
  readonly table: Table
  /** Like `table`, but its dice and notes go in the log, under the date. */
  readonly aloud: Table
  /** A table that always asks the GM for real dice, even if the rest of the advance rolls its own. */
  readonly live: Table
  /** A dated line of the digest. One for the GM alone is left off what the players read. */
  report(ship: Ship | null, text: Words, tone?: Tone, isForGm?: boolean): void
  /** Like `report`, for what needs the GM: the window pauses, and offers to stop at the end of this day. */
  alarm(ship: Ship | null, text: Words, remedy?: Remedy): void
  /** Adds to a sum that the digest gives once. Words that are made afresh need a `key`, and the latest are used. */
  count(ship: Ship | null, tally: Tally, amount?: number, key?: string): void
  /** Records a day's upkeep, so that it can be amended. */
  paid(charge: UpkeepCharge): void
  /** Records that something which the GM prepared was passed over. */
  markUnusedPrep(): void
  /** Ends the advance when this day is over. */
  stop(): void
}

/** What a step does must follow from the state alone, so that 30 days at once equal 30 single days. */
export type DailyStep = (day: Day) => void

export function eachShip(step: (ship: Ship, day: Day) => void): DailyStep {
  return (day) => {
    for (const ship of day.ships) step(ship, day)
  }
}

/** Something with a known date. What dice decide, such as the end of a repair, is found by running the days. */
export interface Due {
  day: number
  /** Names its ship, if it has one: "Gull: her month's trading ends". */
  text: string
}
