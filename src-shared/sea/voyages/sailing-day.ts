import type { Table } from '../../engine/table'
import type { Tone } from '../../records/digest'
import type { Ship } from '../../records/ships'
import type { DayPlan, SailedDay, Secret, ShipPlan, Voyage } from '../../records/voyages'
import type { Day } from '../../time/day'
import type { VoyageChecks } from '../../time/pass-days'
import { toldText } from './known-names'
import type { Troubles } from './run'
import { wayOf, type Conditions } from './way'
import { mentionsOf, Sentence, storedMentions, type Words } from '../../basics/text/say'
import type { Person, Role } from '../../records/crew'
import type { GroupHazard } from '../../records/group-hazards'
import { workerKey } from '../../shipyard/repairs/jobs'

/** One voyage's day, from the dawn step that opens it to the dusk step that moves her. */
export interface SailingDay {
  day: Day
  voyage: Voyage
  ships: Ship[]
  plan: DayPlan | undefined
  entry: SailedDay
  troubles: Troubles
  /** The new hazard of each ship that has one, where hazards are group checks. */
  drawn?: Map<Ship, GroupHazard> | undefined
  /** The share of the day's distance that the slowest of them still makes. */
  headway: number
  checks: VoyageChecks
  /** For daily chores, and for what the log should show the dice of. */
  routine: Table
  aloud: Table
}

export const UNPLANNED: ShipPlan = { event: null, hazardTotal: null, eventTotal: null, isScene: false }

export function memberIndex({ members }: Voyage, ship: Ship): number {
  return members.findIndex(({ shipId }) => shipId === ship.id)
}

export function conditionsOf({
  day,
  voyage,
  ships,
  entry,
}: Pick<SailingDay, 'day' | 'voyage' | 'ships' | 'entry'>): Conditions {
  const ways = ships.map((ship) => wayOf(ship, day.table.rules))
  return { ways, weather: entry.weather, mph: voyage.mph, percentSaved: voyage.percentSaved }
}

/** A line in the ship's log. With no ship, it is about the whole voyage. */
export function write(
  { entry }: SailingDay,
  ship: Ship | null,
  text: Words,
  tone: Tone = 'plain',
  secret?: Secret,
): void {
  entry.lines.push({
    shipId: ship?.id ?? null,
    text: String(text),
    tone,
    ...storedMentions(text),
    ...(secret && { secret }),
  })
}

/** Writes a line in the ship's log and in the digest. A secret name is reported only to the GM. */
export function tell(
  sailing: SailingDay,
  ship: Ship | null,
  text: Words,
  tone: Exclude<Tone, 'plain'>,
  secret?: Secret,
): void {
  const { day } = sailing
  const about = ship ?? sailing.ships[0]!
  const told = toldText(day.state, { text: String(text), secret })
  write(sailing, ship, text, tone, secret)
  day.report(about, new Sentence(told, mentionsOf(text)), tone)
  if (told !== String(text)) day.report(about, `That was ${secret!.name}.`, 'plain', true)
}

/** Reports something that needs the GM. If the GM is sailing this voyage, the days stop. */
export function raiseAlarm(sailing: SailingDay, ship: Ship, text: Words): void {
  const { day, voyage } = sailing
  write(sailing, ship, text, 'harm')
  if (day.span.voyage?.id === voyage.id) day.stop()
  day.alarm(ship, text)
}

export const LEFT_BEHIND = 'The others go on without her.'

/** Tells the GM, and not the players, about prep that was not used. */
export function leaveUnused({ day }: SailingDay, ship: Ship, what: string): void {
  day.report(ship, `Not used: ${what}`, 'caution', true)
  day.markUnusedPrep()
}

/** The key that marks someone as busy today. A standard bosun shares a key with the repair jobs. */
export function dayKey(ship: Ship, person: Person | null, role: Role | undefined): string {
  return person || role === 'bosun' ? workerKey(ship, person?.id) : `${role} of ${ship.id}`
}

export function takeTheirDay({ day }: SailingDay, ship: Ship, person: Person | null, role: Role): void {
  day.labour.set(dayKey(ship, person, role), Infinity)
}
