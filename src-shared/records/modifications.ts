import * as z from 'zod'
import { diceFormula } from '../basics/dice/dice'
import { copper, count, id, kept, name, positiveCount, prose } from '../basics/fields'
import { isMainHull } from './designs'
import { ModificationEffect } from './modification-effects'

/** Each weapon has a slot of its own. */
export const SLOTS = ['hull', 'sails', 'oars', 'engine', 'weapon', 'figurehead'] as const
export type Slot = (typeof SLOTS)[number]

export const FITTING_UNITS = ['day', 'week'] as const

/** A ship has one hull, so a modification can only add a section of it. */
export function addsAHull({ effects }: { effects: readonly ModificationEffect[] }): boolean {
  return effects.some((effect) => effect.kind === 'component' && isMainHull(effect.component))
}

const effects = z.array(ModificationEffect).max(50)

export const ModificationFields = z.strictObject({
  name,
  text: prose.default('').describe('A description.'),
  limit: z.int().min(1).max(100).default(1).describe('How many one ship can have.'),
  slot: z
    .enum(SLOTS)
    .nullable()
    .default(null)
    .describe('The slot that it takes. A slot holds one modification, and each weapon has its own. Null takes none.'),
  sharesSlot: z.boolean().default(false).describe('Lets it be the second modification in its slot.'),
  fittingTime: z
    .strictObject({ dice: diceFormula, unit: z.enum(FITTING_UNITS) })
    .nullable()
    .default(null)
    .describe('How long a dockyard takes, such as `{"dice": "1d4", "unit": "week"}`. Leaving port restarts this time.'),
  price: copper.default(0),
  /** Set where the GM names the price within a range. */
  highestPrice: copper.nullable().default(null),
  build: z
    .strictObject({ materials: count, successes: positiveCount, dc: z.int().min(0).max(100) })
    .nullable()
    .default(null)
    .describe(
      'What the crew need to build it, such as `{"materials": 10, "successes": 2, "dc": 12}`. Null if only a dockyard can fit it.',
    ),
  effects: effects
    .default([])
    .describe('What it changes. An effect is like `{"kind": "hp", "target": "hull", "percent": 20}`.'),
})

export const Modification = ModificationFields.extend(kept)
export type Modification = z.output<typeof Modification>

/** A modification as it was fitted. It keeps its own effects, so a later house rule leaves her as she is. */
export const Fitting = z.strictObject({
  id,
  modificationId: id,
  name,
  effects,
  weaponId: id.nullable(),
  slot: z.enum(SLOTS).optional(),
  sharesSlot: z.boolean().optional(),
  /** What it adds to her worth: the dockyard's list price on the day. */
  value: copper,
  /** What the dockyard charged, or what the crew's material cost. Left out where that is not known. */
  paid: copper.optional(),
})
export type Fitting = z.output<typeof Fitting>

/** A modification that has been started on. At a dockyard, each day in port is a success. */
export const Build = z.strictObject({
  fitting: Fitting,
  /** Who carries it on as days pass; null while it waits for checks made one at a time. */
  worker: z.enum(['crew', 'dockyard']).nullable(),
  /** The builder; null for whoever aboard is best. */
  byId: id.nullable(),
  /** Leaving port loses the days that were done. */
  restarts: z.boolean().optional(),
  successesNeeded: positiveCount,
  dc: z.int(),
  successes: count,
  wasted: count,
  /** A failure with no material aboard stops the work until this much is supplied. */
  owed: count,
})
export type Build = z.output<typeof Build>
