import * as z from 'zod'
import { copper, id, kept, prose, revealed } from '../basics/fields'
import { Point } from './chart'

export const PORT_SIZES = ['outpost', 'town', 'city', 'great-port'] as const
export type PortSize = (typeof PORT_SIZES)[number]

export const priceFactor = z.number().min(0.01).max(100)

export const labourHours = z.int().min(1).max(1000)

export const Port = z.strictObject({
  ...kept,
  revealed,
  size: z.enum(PORT_SIZES),
  priceFactor,
  /** Its skilled labour in a day, where the GM does not leave that to its size. */
  labourHours: labourHours.nullish(),
  /** Its own prices, by item, which stand in place of the list price and the factor. */
  prices: z.record(id, copper).default({}),
  /** Null until it is pinned on the chart. */
  at: Point.nullable().default(null),
  notes: prose.default(''),
})
export type Port = z.output<typeof Port>
