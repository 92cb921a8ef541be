import * as z from 'zod'
import { Calendar } from '../calendar/calendar'
import { Chart } from '../chart/schema'
import { Person } from '../crew/schema'
import { KeptDesign } from '../designs/schema'
import { Encounter } from '../encounters/schema'
import { Fleet } from '../fleets/schema'
import { OwnHazard, SeaEvent } from '../hazards/schema'
import { Owner } from '../ledger/schema'
import { GameNight, Note } from '../log/schema'
import { Modification } from '../modifications/schema'
import { Loan, Promised, Recurring } from '../ownership/schema'
import { Port } from '../ports/schema'
import { BOOK_IDS } from '../rulebooks/books'
import { Ship } from '../ships/schema'
import { Item } from '../stores/schema'
import { Voyage } from '../voyages/schema'
import { id, name } from './fields'

function byId<Thing extends z.ZodType>(thing: Thing): z.ZodDefault<z.ZodRecord<typeof id, Thing>> {
  return z.record(id, thing).default({} as never)
}

/** The small, immutable part of a campaign. The ledger and the log, which only grow, are kept beside it. */
export const State = z.strictObject({
  name,
  /** Days since the campaign began. */
  day: z.int().default(0),
  calendar: Calendar,
  dice: z.array(z.int32()).length(4),
  nextId: z.int().positive().default(1),
  booksOff: z.array(z.enum(BOOK_IDS)).default([]),
  /** Overrides of the books' numbers, by path: "repairs.dockyard.pricePerHp". */
  houseRules: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).default({}),
  fleets: byId(Fleet),
  ships: byId(Ship),
  ports: byId(Port),
  people: byId(Person),
  owners: byId(Owner),
  promises: byId(Promised),
  loans: byId(Loan),
  recurring: byId(Recurring),
  /** For each line or entry that has been put right, the line of the log that did it. */
  corrected: z.record(z.string(), z.int().positive()).default({}),
  designs: byId(KeptDesign),
  modifications: byId(Modification),
  items: byId(Item),
  seaEvents: byId(SeaEvent),
  hazards: byId(OwnHazard),
  /** The GM's names for waypoints, hazards and events that the players have learnt. */
  knownNames: z.array(name).default([]),
  chart: Chart.prefault({}),
  voyages: byId(Voyage),
  encounters: byId(Encounter),
  notes: byId(Note),
  gameNights: z.array(GameNight).default([]),
})
export type State = z.output<typeof State>

/** The parts of the state that keep things by id. */
export const KINDS = [
  'fleets',
  'ships',
  'ports',
  'people',
  'owners',
  'promises',
  'loans',
  'recurring',
  'designs',
  'modifications',
  'items',
  'seaEvents',
  'hazards',
  'voyages',
  'encounters',
  'notes',
] as const

export function newId(state: State, kind: string): string {
  return `${kind}-${state.nextId++}`
}
