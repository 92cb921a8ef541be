import * as z from 'zod'
import { diceFormula } from '../basics/dice/dice'
import { count, id, kept, name, oneOf, prose } from '../basics/fields'
import { ROLES } from './crew'
import { ABILITIES, DAMAGE_TYPES } from './designs'
import { proficiency } from './proficiencies'

export const DANGERS = ['mild', 'ordinary', 'severe'] as const
export type Danger = (typeof DANGERS)[number]

/** The officers who make a hazard check, in the order in which they roll. */
export const HAZARD_ROLES = ['captain', 'first-mate', 'bosun', 'quartermaster', 'surgeon', 'cook'] as const
export type HazardRole = (typeof HAZARD_ROLES)[number]

export const PILOT_ABILITIES = ['wis', 'int', 'cha', 'dex'] as const

/** What lies in a stretch of water, or blows over it. */
export const Hazard = z.strictObject({
  name: name.default('Hazard'),
  danger: oneOf(DANGERS).default('ordinary'),
  /** One of the GM's own, whose results stand in for the book's. */
  kind: id.optional(),
})
export type Hazard = z.output<typeof Hazard>

/** A bad result of the GM's own. Whatever is null goes by the book. */
const OwnResult = z.strictObject({
  /** To read out. The ship's log has it too. */
  text: prose.default(''),
  damage: diceFormula.nullable().default(null),
  quality: count.max(100).nullable().default(null),
  lost: diceFormula.nullable().default(null),
  distancePercent: count.max(100).nullable().default(null),
  /** True for a result such as a whirlpool that drags her to another plane. */
  endsVoyage: z.boolean().default(false),
})
export type OwnResult = z.output<typeof OwnResult>

const limit = count.max(1000).nullable().default(null)

export const ownHazardFields = {
  text: prose.default('').describe('Words to read out.'),
  damageType: oneOf(DAMAGE_TYPES).default('bludgeoning').describe('The type of its damage.'),

  limits: z
    .strictObject({ great: limit, unharmed: limit, partial: limit })
    .prefault({})
    .describe("The lowest total for each result, at ordinary danger. One that is left out is the rulebook's."),
  partial: OwnResult.prefault({}).describe(
    'What a partial disaster does. `damage` (to each component) and `lost` (sailors) are dice, and "0" is none. A part that is left out is the rulebook\'s.',
  ),
  disaster: OwnResult.prefault({}).describe('What a disaster does, in the same form as `partial`.'),
}

export const OwnHazard = z.strictObject({ ...kept, ...ownHazardFields })
export type OwnHazard = z.output<typeof OwnHazard>

/** What an event does when its check fails. */
export const HARMS = ['nothing', 'hull', 'component', 'quality', 'sickness', 'pests', 'hands', 'delay'] as const
export type Harm = (typeof HARMS)[number]

export const eventFields = {
  text: prose.default('').describe('Words to read out.'),

  check: z
    .strictObject({ role: oneOf(ROLES), ability: oneOf(ABILITIES), proficiency, dc: z.int().min(0).max(100) })
    .nullable()
    .default(null)
    .describe('The check that prevents it. With null, it always happens.'),
  harm: oneOf(HARMS)
    .default('nothing')
    .describe(
      "What a failure does. `sickness` lowers quality for some days, `pests` gives disadvantage until port, `hands` loses sailors, and `delay` loses the day's distance.",
    ),

  dice: diceFormula.default('1d4').describe('The damage, the quality or sailors lost, or the days of a sickness.'),
  damageType: oneOf(DAMAGE_TYPES).default('bludgeoning').describe('The type of its damage.'),

  quality: count.max(100).default(1).describe('The quality lost while a sickness lasts.'),
}

/** A row of the table of events: one of the book's five, or the GM's own. */
export const SeaEvent = z.strictObject({ ...kept, ...eventFields })
export type SeaEvent = z.output<typeof SeaEvent>
