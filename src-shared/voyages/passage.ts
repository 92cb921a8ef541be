import type { Table } from '../campaign/table'
import type { Ship } from '../ships/schema'
import type { Day } from '../time/day'
import type { Tone } from '../time/schema'
import { toldText } from './known-names'
import type { Troubles } from './run'
import type { DayPlan, SailedDay, Secret, ShipPlan, Voyage } from './schema'
import { wayOf, type Conditions } from './way'

/** One voyage's day, from the dawn step that opens it to the dusk step that moves her. */
export interface Passage {
  day: Day
  voyage: Voyage
  ships: Ship[]
  plan: DayPlan | undefined
  entry: SailedDay
  troubles: Troubles
  /** The share of the day's distance that the slowest of them still makes. */
  headway: number
  /** The GM is stepping this voyage: its checks are the players', or are taken as passed. */
  checks: 'rolled' | 'live' | 'skipped'
  /** For daily chores, and for what the log should show the dice of. */
  routine: Table
  aloud: Table
}

export const UNPLANNED: ShipPlan = { event: null, hazardTotal: null, eventTotal: null, isScene: false }

export function placeOf({ members }: Voyage, ship: Ship): number {
  return members.findIndex(({ shipId }) => shipId === ship.id)
}

export function conditionsOf({
  day,
  voyage,
  ships,
  entry,
}: Pick<Passage, 'day' | 'voyage' | 'ships' | 'entry'>): Conditions {
  const ways = ships.map((ship) => wayOf(ship, day.table.rules))
  return { ways, weather: entry.weather, mph: voyage.mph, percentSaved: voyage.percentSaved }
}

/** A line in the ship's log. A null ship is all of them. */
export function write(
  { entry }: Passage,
  ship: Ship | null,
  text: string,
  tone: Tone = 'plain',
  secret?: Secret,
): void {
  entry.lines.push({ shipId: ship?.id ?? null, text, tone, ...(secret && { secret }) })
}

/** The same for news, which the digest of the days carries too, with any name that the players lack set apart. */
export function tell(
  passage: Passage,
  ship: Ship | null,
  text: string,
  tone: Exclude<Tone, 'plain'>,
  secret?: Secret,
): void {
  const { day } = passage
  const about = ship ?? passage.ships[0]!
  const told = toldText(day.state, { text, secret })
  write(passage, ship, text, tone, secret)
  day.report(about, told, tone)
  if (told !== text) day.report(about, `That was ${secret!.name}.`, 'plain', true)
}

/** And for what needs the GM. Where that is who is sailing her, the days stop without being asked. */
export function raiseAlarm(passage: Passage, ship: Ship, text: string): void {
  const { day, voyage } = passage
  write(passage, ship, text, 'harm')
  if (day.span.voyage?.id === voyage.id) day.stop()
  day.alarm(ship, text)
}

export const LEFT_BEHIND = 'The others go on without her.'

export const UNUSED = 'Left unused:'

/** Tells the GM, and not the players, of prep that the days did not call on. */
export function leaveUnused({ day }: Passage, ship: Ship, what: string): void {
  day.report(ship, `${UNUSED} ${what}`, 'caution', true)
}
