import * as z from 'zod'
import { reference } from '../../basics/fields'
import { Design } from '../../records/designs'
import { MOST_IMPORTED } from './arrivals'
import { PackCover } from './share/own-pack'

/** What ships and designs can be exported as. `share` is our own file, for another GM. */
export const SHIP_FORMATS = ['share', '5etools', 'foundry', 'homebrewery'] as const
export type ShipFormat = (typeof SHIP_FORMATS)[number]

/** With no ship, fleet or designs, it is for every ship. */
export const ExportRequest = z.strictObject({
  format: z.enum([...SHIP_FORMATS, 'house-rules', 'pack']),
  /** Without it, a pack takes the campaign's name and all that the GM has made. */
  cover: PackCover.optional(),
  ship: reference.optional(),
  fleet: reference.optional(),
  /** Given whole, as those on the shelf belong to no campaign. */
  designs: z.array(Design).min(1).max(MOST_IMPORTED).optional(),
})
export type ExportRequest = z.output<typeof ExportRequest>
