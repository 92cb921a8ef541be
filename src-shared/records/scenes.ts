import * as z from 'zod'
import { diceFormula } from '../basics/dice/dice'
import { count, id, name } from '../basics/fields'
import { DAMAGE_TYPES } from './designs'

/** A check that has been made. Names are kept as they were. */
const SceneCheck = z.strictObject({
  /** Null for the crew. */
  by: name.nullable(),
  skill: name.nullable(),
  hasDisadvantage: z.boolean(),
  natural: z.int(),
  total: z.int(),
  success: z.boolean(),
  diceOff: count,
})
export type SceneCheck = z.output<typeof SceneCheck>

export const MOST_CHECKS = 200

/** A crew scene in play. Her ship keeps it until the damage is rolled, so a restart loses nothing. */
export const Scene = z.strictObject({
  name,
  dc: z.int().min(0).max(100),
  pool: diceFormula,
  /** Null for the hull. */
  componentId: id.nullable(),
  damageType: z.enum(DAMAGE_TYPES).nullable(),
  /** It stands in for the hazard checks of her voyage's next day. */
  forHazard: z.boolean(),
  checks: z.array(SceneCheck).max(MOST_CHECKS),
})
export type Scene = z.output<typeof Scene>
