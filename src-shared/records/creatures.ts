import * as z from 'zod'
import { diceFormula } from '../basics/dice/dice'
import { count, kept, name, positiveCount, prose } from '../basics/fields'
import { ABILITIES, DAMAGE_TYPES, SIZES } from './designs'

/** It says what is rolled to know a monster; the unliving are undead and constructs. */
export const NATURES = ['animal', 'magical', 'unliving'] as const

export const SPEEDS = ['walk', 'swim', 'fly', 'climb', 'burrow'] as const

/** The parts of a stat block that hold words. */
export const TRAIT_KINDS = ['trait', 'action', 'bonus', 'reaction', 'legendary'] as const

export const CHALLENGE_RATINGS = [0, 0.125, 0.25, 0.5, ...Array.from({ length: 30 }, (_, index) => index + 1)]

/** "1/4", "3" */
export const crWords = (cr: number): string => (cr > 0 && cr < 1 ? `1/${1 / cr}` : String(cr))

export const MOST_ATTACKS = 20
export const MOST_TRAITS = 60

export const modifier = z.int().min(-100).max(100)

const damageType = z.enum(DAMAGE_TYPES).default('bludgeoning')
const times = z.int().min(1).max(20).default(1)

export const CreatureAttack = z.strictObject({
  name: name.default('Attack'),
  toHit: modifier,
  damage: diceFormula,
  damageType,
  /** More damage on a hit, of another type. */
  extra: z.strictObject({ damage: diceFormula, damageType }).nullable().default(null),
  /** It is 0 for an attack that is only ranged. */
  reach: count.default(10),
  /** Null for an attack that is only melee. */
  range: count.nullable().default(null),
  longRange: count.nullable().default(null),
  /** The most of this one attack that it makes in a turn. */
  times,
  /** What else a hit does, for the GM to apply. */
  note: prose.default(''),
})
export type CreatureAttack = z.output<typeof CreatureAttack>

const Trait = z.strictObject({ kind: z.enum(TRAIT_KINDS).default('trait'), name, text: prose.default('') })
export type CreatureTrait = z.output<typeof Trait>

// The range is wide enough for every Dexterity modifier that a script can give.
const score = z.int().min(-190).max(211).default(10)
const damageTypes = z.array(z.enum(DAMAGE_TYPES)).default([])

/** What a stat block says. The bestiary and the creatures in an encounter share it. */
export const statFields = {
  size: z.enum(SIZES).default('Medium').describe('Its size.'),
  creatureType: z.string().trim().max(200).default('').describe('Its type, such as `humanoid`.'),
  ac: z.int().min(0).max(100).describe('Its AC.'),
  hp: positiveCount.describe('Its maximum HP.'),
  speeds: z.partialRecord(z.enum(SPEEDS), count).default({}).describe('Feet a round, for each way that it moves.'),
  abilities: z
    .strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score })
    .prefault({})
    .describe('Its ability scores. Each defaults to 10.'),
  saves: z
    .partialRecord(z.enum(ABILITIES), modifier)
    .default({})
    .describe('Its bonus for each saving throw that differs from the ability modifier.'),
  initiativeBonus: modifier.nullable().default(null).describe('Null uses its Dexterity modifier.'),
  cr: z.literal(CHALLENGE_RATINGS).nullable().default(null).describe('Its challenge rating, such as 0.25 or 3.'),
  nature: z.enum(NATURES).default('animal').describe('Nature recalls an `animal`, and Arcana the others.'),
  attacks: z
    .array(CreatureAttack)
    .max(MOST_ATTACKS)
    .default([])
    .describe('Its attacks, with the usual one first. `times` is the most of that attack in a turn.'),
  attacksPerTurn: times.describe('How many attacks it makes in a turn, of all kinds together.'),
  immunities: damageTypes.describe('Damage types that it is immune to.'),
  resistances: damageTypes.describe('Damage types that it resists.'),
  vulnerabilities: damageTypes.describe('Damage types that it is vulnerable to.'),
  conditionImmunities: z.array(name).max(50).default([]).describe('Conditions that it is immune to.'),
  traits: z.array(Trait).max(MOST_TRAITS).default([]).describe('Its traits and other actions, for the GM to apply.'),
}

export const CreatureStats = z.strictObject({ name, ...statFields })
export type CreatureStats = z.output<typeof CreatureStats>

/** A creature of the bestiary. An encounter takes a copy, so that a later edit does not change a fight. */
export const KeptCreature = z.strictObject({ ...kept, ...statFields })
export type KeptCreature = z.output<typeof KeptCreature>
