import * as z from 'zod'
import { copper, id, kept, measure, name, prose } from '../basics/fields'
import { asCount, asStock } from './marks'

export const ITEM_KINDS = ['material', 'shot', 'gear', 'hand-weapon', 'trade-good', 'other'] as const

export const Item = z.strictObject({
  ...kept,
  kind: z.enum(ITEM_KINDS),
  price: copper,
  lb: measure,
  text: prose.default(''),
})
export type Item = z.output<typeof Item>

/** All that she carries of one item. */
export const Lot = z.strictObject({
  itemId: id,
  name,
  /** The weight of one. */
  lb: measure,
  quantity: asStock(z.int().min(1)),
  /** What the whole lot cost her, which gives a sale its profit. */
  cost: asCount(z.int().min(0)),
})
export type Lot = z.output<typeof Lot>
