import * as z from 'zod'
import { copper, id } from '../campaign/fields'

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
