import * as z from 'zod'
import { copper, count, id, kept, measure, name, positiveCount, prose } from '../basics/fields'
import { LIMITS } from '../basics/limits'
import { Component, isMainHull } from './designs'

/** `weapon` is the one chosen when the modification is fitted; the others take in every component of that sort. */
export const TARGETS = ['hull', 'helm', 'sails', 'oars', 'engine', 'weapon', 'all-weapons'] as const
export type Target = (typeof TARGETS)[number]

const target = z.enum(TARGETS)
const shift = z.int().min(-LIMITS.figure).max(LIMITS.figure)
const fractionalShift = z.number().min(-LIMITS.figure).max(LIMITS.figure)

export const ModificationEffect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ac'), target, amount: z.int().min(-30).max(30) }),
  z.strictObject({
    kind: z.literal('hp'),
    target,
    percent: z.int().min(-99).max(1000).default(0),
    amount: shift.default(0),
  }),
  z.strictObject({ kind: z.literal('speed'), target, feet: shift }),
  z.strictObject({ kind: z.literal('pace'), mph: fractionalShift }),
  z.strictObject({ kind: z.literal('cargo'), tons: fractionalShift }),
  z.strictObject({ kind: z.literal('weight'), lb: measure }),
  z.strictObject({
    kind: z.literal('damage'),
    target,
    dice: z.int().min(-100).max(100).default(0),
    bonus: z.int().min(-1000).max(1000).default(0),
  }),
  z.strictObject({
    kind: z.literal('handling'),
    turns: z.int().min(0).max(10),
    halvesSpeed: z.boolean().default(false),
  }),
  z.strictObject({ kind: z.literal('component'), component: Component.omit({ id: true }) }),
  z.strictObject({ kind: z.literal('trait'), name, text: prose }),
])
export type ModificationEffect = z.output<typeof ModificationEffect>

/** A ship has one hull, so a modification can only add a section of it. */
export function addsAHull({ effects }: { effects: readonly ModificationEffect[] }): boolean {
  return effects.some((effect) => effect.kind === 'component' && isMainHull(effect.component))
}

const effects = z.array(ModificationEffect).max(50)

export const ModificationFields = z.strictObject({
  name,
  text: prose.default('').describe('A description.'),
  limit: z.int().min(1).max(100).default(1).describe('How many one ship can have.'),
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
  successesNeeded: positiveCount,
  dc: z.int(),
  successes: count,
  wasted: count,
  /** A failure with no material aboard stops the work until this much is supplied. */
  owed: count,
})
export type Build = z.output<typeof Build>
