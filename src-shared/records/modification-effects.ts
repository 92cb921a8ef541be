import * as z from 'zod'
import { diceFormula } from '../basics/dice/dice'
import { count, measure, name, positiveCount, prose } from '../basics/fields'
import { LIMITS } from '../basics/limits'
import { ABILITIES, Component, DAMAGE_TYPES } from './designs'

/** `weapon` is the one chosen when the modification is fitted; the others take in every component of that sort. */
export const TARGETS = ['hull', 'helm', 'sails', 'oars', 'engine', 'weapon', 'all-weapons', 'all'] as const
export type Target = (typeof TARGETS)[number]

export const TIME_UNITS = ['round', 'minute', 'hour', 'day'] as const
export type TimeUnit = (typeof TIME_UNITS)[number]

/** Whom an action catches: nobody, one target, all in a cone, or every foe around her. */
export const AREAS = ['none', 'target', 'cone', 'around'] as const

export const GRANTED_DEFENCES = ['resistant', 'immune', 'vulnerable'] as const

const target = z.enum(TARGETS)
const damageType = z.enum(DAMAGE_TYPES)
const dc = z.int().min(0).max(100)
const shift = z.int().min(-LIMITS.figure).max(LIMITS.figure)
const fractionalShift = z.number().min(-LIMITS.figure).max(LIMITS.figure)
const orNone = <Field extends z.ZodType>(field: Field): z.ZodDefault<z.ZodNullable<Field>> =>
  field.nullable().default(null)

const Action = z.strictObject({
  kind: z.literal('action'),
  name,
  /** What only the GM can judge. */
  text: prose.default(''),
  /** False if it takes a person's action, and not one of the ship's. */
  usesAction: z.boolean().default(true),
  area: z.enum(AREAS).default('none'),
  feet: orNone(count),
  save: orNone(z.strictObject({ ability: z.enum(ABILITIES), dc, halves: z.boolean().default(false) })),
  damage: orNone(z.strictObject({ dice: diceFormula, damageType })),
  pushFeet: orNone(count),
  frightenedRounds: orNone(count),
  /** For so many rounds she has one more action. */
  extraActionRounds: orNone(count),
  /** Null if it can be used every turn. */
  recharge: orNone(z.strictObject({ dice: diceFormula, unit: z.enum(TIME_UNITS) })),
})

export const ModificationEffect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ac'), target, amount: z.int().min(-30).max(30) }),
  z.strictObject({
    kind: z.literal('hp'),
    target,
    percent: z.int().min(-99).max(1000).default(0),
    amount: shift.default(0),
  }),
  z.strictObject({
    kind: z.literal('defence'),
    target,
    defence: z.enum(GRANTED_DEFENCES),
    damageType,
    /** Other types that can be chosen in its place when it is fitted. */
    alternatives: z.array(damageType).max(DAMAGE_TYPES.length).default([]),
  }),
  z.strictObject({ kind: z.literal('save'), ability: z.enum(ABILITIES), amount: z.int().min(-30).max(30) }),
  z.strictObject({ kind: z.literal('regain'), target, hp: positiveCount, every: z.enum(TIME_UNITS) }),
  /** Ranged attacks against her have disadvantage while the target works. */
  z.strictObject({ kind: z.literal('shield'), target }),
  z.strictObject({ kind: z.literal('speed'), target, feet: shift }),
  z.strictObject({ kind: z.literal('fixed-speed'), target, feet: count }),
  z.strictObject({ kind: z.literal('pace'), mph: fractionalShift }),
  z.strictObject({ kind: z.literal('crew'), target, needs: count }),
  z.strictObject({ kind: z.literal('cargo'), tons: fractionalShift }),
  z.strictObject({ kind: z.literal('weight'), lb: measure }),
  z.strictObject({ kind: z.literal('to-hit'), target, amount: z.int().min(-30).max(30) }),
  z.strictObject({
    kind: z.literal('damage'),
    target,
    dice: z.int().min(-100).max(100).default(0),
    bonus: z.int().min(-1000).max(1000).default(0),
  }),
  z.strictObject({ kind: z.literal('extra-damage'), target, dice: diceFormula, damageType }),
  /** A hit on a hull takes this many feet off that ship's speed until the attacker's next turn. */
  z.strictObject({ kind: z.literal('slow'), target, dice: diceFormula }),
  /** A ship that is hit makes a Strength save, or cannot move away. */
  z.strictObject({ kind: z.literal('hold'), target, dc }),
  /** Whatever she passes makes a Dexterity save, for half damage. */
  z.strictObject({ kind: z.literal('sweep'), target, feet: count, dc, dice: diceFormula, damageType }),
  z.strictObject({
    kind: z.literal('handling'),
    turns: z.int().min(0).max(10),
    halvesSpeed: z.boolean().default(false),
  }),
  z.strictObject({ kind: z.literal('extra-actions'), amount: z.int().min(1).max(10) }),
  Action,
  z.strictObject({ kind: z.literal('component'), component: Component.omit({ id: true }) }),
  z.strictObject({ kind: z.literal('trait'), name, text: prose }),
])
export type ModificationEffect = z.output<typeof ModificationEffect>

export type EffectOf<Kind extends ModificationEffect['kind']> = Extract<ModificationEffect, { kind: Kind }>
