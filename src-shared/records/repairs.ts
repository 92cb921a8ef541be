import * as z from 'zod'
import { id } from '../basics/fields'

export const METHOD_IDS = ['dockyard', 'port-labour', 'sea-labour', 'shipwright', 'bosun', 'spell', 'berth'] as const
export type MethodId = (typeof METHOD_IDS)[number]

const tally = z.int().min(0)

/** What is to be mended, how and by whom. */
const Order = z.strictObject({
  method: z.enum(METHOD_IDS),
  /** Null for every damaged component, in order. */
  componentId: id.nullable(),
  /** Null for whoever aboard is best. */
  byId: id.nullable(),
  /** In port, a shipwright buys whatever material a success needs beyond the stock. */
  buysMaterial: z.boolean().optional(),
})
export type RepairOrder = z.output<typeof Order>

/** An order that is worked on as days pass, with its totals so far. */
export const RepairJob = Order.extend({ id, days: tally, hp: tally, cost: tally })
export type RepairJob = z.output<typeof RepairJob>

/** One component's line on a bill, with the names as they were. */
export const BillLine = z.strictObject({
  ship: z.string(),
  component: z.string(),
  method: z.enum(METHOD_IDS),
  /** The port, or the person who did the work; empty for her own hands. */
  by: z.string(),
  hp: tally,
  /** Hours, checks or slots, as the method counts them. */
  attempts: tally,
  materials: tally,
  cost: tally,
})
export type BillLine = z.output<typeof BillLine>
