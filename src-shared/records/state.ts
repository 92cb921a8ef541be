import * as z from 'zod'
import { Calendar } from '../basics/calendar/calendar'
import { id, name } from '../basics/fields'
import { Item } from './cargo'
import { Chart } from './chart'
import { KeptCreature } from './creatures'
import { Person } from './crew'
import { KeptDesign } from './designs'
import { Encounter } from './encounters'
import { Fleet } from './fleets'
import { OwnHazard, SeaEvent } from './hazards'
import { Owner } from './ledger'
import { Modification } from './modifications'
import { GameNight, Note } from './notes'
import { Loan, Promised, Recurring } from './ownership'
import { RuleChoices } from './packs'
import { Port } from './ports'
import { Ship } from './ships'
import { Voyage } from './voyages'
import { asOne, correctable, lasting, skipped } from './marks'

function byId<Thing extends z.ZodType>(thing: Thing): z.ZodDefault<z.ZodRecord<typeof id, Thing>> {
  return z.record(id, thing).default({} as never)
}

/** The small, immutable part of a campaign. The ledger and the log, which only grow, are kept beside it. */
export const State = z.strictObject({
  name,
  /** Days since the campaign began. */
  day: z.int().default(0),
  calendar: Calendar,
  dice: skipped(z.array(z.int32()).length(4)),
  nextId: skipped(z.int().positive()).default(1),
  /** Of the books and packs that start on. */
  booksOff: z.array(id).default([]),
  ruleChoices: asOne(RuleChoices).prefault({}),
  /** Overrides of the books' numbers, by path: "repairs.dockyard.pricePerHp". */
  houseRules: z.record(z.string(), z.union([z.number(), z.string(), z.boolean()])).default({}),
  fleets: byId(Fleet),
  ships: byId(Ship),
  ports: byId(Port),
  people: byId(Person),
  owners: byId(lasting(Owner)),
  promises: byId(correctable(Promised)),
  loans: byId(correctable(Loan)),
  recurring: byId(correctable(Recurring)),
  /** For each line or entry that has been put right, the line of the log that did it. */
  corrected: skipped(z.record(z.string(), z.int().positive())).default({}),
  designs: byId(asOne(KeptDesign)),
  modifications: byId(Modification),
  items: byId(Item),
  seaEvents: byId(SeaEvent),
  hazards: byId(OwnHazard),
  /** The GM's names for waypoints, hazards and events that the players have learnt. */
  knownNames: z.array(name).default([]),
  chart: Chart.prefault({}),
  voyages: byId(asOne(Voyage)),
  encounters: byId(asOne(Encounter)),
  creatures: byId(asOne(KeptCreature)),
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
  'creatures',
  'notes',
] as const

export function newId(state: State, kind: string): string {
  return `${kind}-${state.nextId++}`
}
