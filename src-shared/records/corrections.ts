import * as z from 'zod'
import { copper, id } from '../basics/fields'
import { Lot } from './cargo'
import { Berth } from './crew'
import { Component } from './designs'
import { Management } from './managed'
import { Build, Fitting } from './modifications'

const tally = z.int().min(0)

/** What one ship's hands cost over an advance, kept so that a wrong head count can be put right. */
export const UpkeepCharge = z.strictObject({
  shipId: id,
  /** The days on which she paid upkeep, and her hands summed over those days. */
  days: tally,
  handDays: tally,
  /** For one hand for one day. */
  wage: copper,
  food: copper,
  /** The wages that became a promise. */
  promised: tally,
})
export type UpkeepCharge = z.output<typeof UpkeepCharge>

export const isUpkeep = (category: string): boolean => category === 'wages' || category === 'food'

/** The ids of those that were added, and those that were taken away, whole. One that was altered is in both. */
function swap<Thing extends z.ZodType>(
  thing: Thing,
): z.ZodOptional<z.ZodObject<{ gained: z.ZodArray<typeof id>; lost: z.ZodArray<Thing> }, z.core.$strict>> {
  return z.strictObject({ gained: z.array(id), lost: z.array(thing) }).optional()
}

/** What a change did to one ship, as differences, so that it can be taken back under whatever has happened since. */
const ShipTrace = z.strictObject({
  shipId: id,
  damage: z.record(id, z.int()).optional(),
  stores: z.array(Lot.extend({ quantity: z.int(), cost: z.int() })).optional(),
  shares: z.array(z.strictObject({ ownerId: id, shares: z.int(), oddCoppers: z.int() })).optional(),
  fittings: swap(Fitting),
  builds: swap(Build),
  components: swap(Component),
  /** What she lost when she changed hands. */
  officers: z.array(Berth).optional(),
  management: Management.optional(),
  /** The chest that she drew on before, and the one after. */
  chest: z.strictObject({ was: id, became: id }).optional(),
})
export type ShipTrace = z.output<typeof ShipTrace>

/** Single figures that are traced. A tally is taken back by its difference; a setting only if it still stands. */
export const TALLIES = [
  'ships.crew.hands',
  'ships.prisoners',
  'promises.owed',
  'loans.principal',
  'loans.interest',
] as const
export const SETTINGS = [
  'ships.archived',
  'ships.fleetId',
  'ships.service',
  'ships.carrierId',
  'ships.crew.quality',
  'ships.crew.morale',
  'promises.percent',
  'recurring.isEnded',
] as const

const scalar = z.union([z.number(), z.string(), z.boolean(), z.null()])

const Edit = z.strictObject({ field: z.enum([...TALLIES, ...SETTINGS]), id, was: scalar, became: scalar })
export type Edit = z.output<typeof Edit>

export const Trace = z.strictObject({
  ships: z.array(ShipTrace).optional(),
  edits: z.array(Edit).optional(),
  /** The change did more than this trace records. */
  isPartial: z.literal(true).optional(),
  /** It moved the date, which no correction moves back. */
  spansDays: z.literal(true).optional(),
  /** Where it can be amended: the command with its ids, shares and dice as they were, and the port that it was done in. */
  command: z.looseObject({ type: z.string() }).optional(),
  portId: id.optional(),
})
export type Trace = z.output<typeof Trace>
