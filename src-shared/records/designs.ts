import * as z from 'zod'
import { diceFormula } from '../basics/dice/dice'
import { copper, count, id, measure, name, positiveCount, prose } from '../basics/fields'
import { LIMITS } from '../basics/limits'
import { asGoods } from './marks'

export const SIZES = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'] as const
export type Size = (typeof SIZES)[number]

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const
export type Ability = (typeof ABILITIES)[number]

export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const
export type DamageType = (typeof DAMAGE_TYPES)[number]

export function isDamageType(word: string): word is DamageType {
  return (DAMAGE_TYPES as readonly string[]).includes(word)
}

/** How one component meets a type of damage. `unprotected` takes it in full, whatever the rest of her does. */
export const DEFENCES = ['immune', 'resistant', 'vulnerable', 'unprotected'] as const

export const FACINGS = ['all-round', 'port', 'starboard', 'bow', 'stern'] as const
export type Facing = (typeof FACINGS)[number]

export const BEARS: Record<Facing, string> = {
  'all-round': 'all round',
  port: 'to port',
  starboard: 'to starboard',
  bow: 'ahead',
  stern: 'astern',
}

export const COMPONENT_KINDS = ['hull', 'control', 'movement', 'weapon', 'ram', 'other'] as const

export const MEANS = ['sails', 'engine', 'other', 'oars'] as const

export const MEDIA = ['water', 'air', 'land', 'space'] as const

/** The kinds of vessel that we can draw. */
export const SILHOUETTES = [
  'airship',
  'galley',
  'keelboat',
  'longship',
  'rowboat',
  'sailing-ship',
  'warship',
  'brig',
  'caravel',
  'cog',
  'galleon',
  'sloop',
  'land-vehicle',
] as const
export type Silhouette = (typeof SILHOUETTES)[number]

/** A figure that the design does not give is null. It shows as a dash, and is never guessed. */
function ifGiven<Field extends z.ZodType>(field: Field): z.ZodDefault<z.ZodNullable<Field>> {
  return field.nullable().default(null)
}

function listOf<Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(LIMITS.componentsInDesign).default([])
}

export const Movement = z.strictObject({
  means: z.enum(MEANS).default('other'),
  medium: z.enum(MEDIA).default('water'),
  /** Feet a round, in ordinary wind. */
  speed: ifGiven(count),
  intoWind: ifGiven(count),
  withWind: ifGiven(count),
  /** So many feet for each full step of damage, or half speed once half the HP is gone. */
  loss: ifGiven(z.union([z.strictObject({ feet: count, perDamage: positiveCount }), z.literal('halves')])),
  /** When given, the speed is the best whose rowers she has. */
  rowers: listOf(z.strictObject({ rowers: count, speed: count })),
  steers: z.boolean().default(false),
  /** It has the same speed on any heading and in any wind, even a calm. */
  ignoresWind: z.boolean().optional(),
  /** The share of its speed that is left against a strong wind. When given, no wind makes it faster. */
  headwindPercent: count.max(100).optional(),
})
export type Movement = z.output<typeof Movement>

export const Attack = z.strictObject({
  toHit: ifGiven(z.int().min(-100).max(100)),
  range: ifGiven(count),
  longRange: ifGiven(count),
  minimumRange: ifGiven(count),
  damage: ifGiven(diceFormula),
  damageType: ifGiven(z.enum(DAMAGE_TYPES)),
  /** More damage on a hit, each of its own type. */
  extraDamage: z
    .array(z.strictObject({ dice: diceFormula, damageType: z.enum(DAMAGE_TYPES) }))
    .max(LIMITS.componentsInDesign)
    .optional(),
  /** Actions to load, aim and fire it once, and the hands that serve it. */
  actions: ifGiven(positiveCount),
  crew: ifGiven(count),
  facing: z.enum(FACINGS).default('all-round'),
  /** Its row in the rulebooks' table of weapons, which gives its price, weight and shot. */
  weaponId: ifGiven(id),
})
export type Attack = z.output<typeof Attack>

export const Component = z.strictObject({
  id,
  kind: z.enum(COMPONENT_KINDS),
  /** Singular. Components of one name are numbered where they are shown. */
  name,
  ac: ifGiven(z.int().min(0).max(100)),
  hp: ifGiven(positiveCount),
  threshold: ifGiven(positiveCount),
  /** A section of the hull with its own AC and threshold, whose damage falls on the hull. */
  sharesHull: z.boolean().default(false),
  /** For these types it does not follow the design's immunities, resistances and vulnerabilities. */
  defences: z.partialRecord(z.enum(DAMAGE_TYPES), z.enum(DEFENCES)).optional(),
  movement: ifGiven(Movement),
  attack: ifGiven(Attack),
  /** Pounds that it takes from the hold: 0 for all that the design came with. */
  addedLb: measure.default(0),
  /** What was paid for it, if it was bought after the design. */
  paid: ifGiven(copper),
  text: prose.default(''),
})
export type Component = z.output<typeof Component>

export function isMainHull(part: Pick<Component, 'kind' | 'sharesHull'>): boolean {
  return part.kind === 'hull' && !part.sharesHull
}

export const TextBlock = z.strictObject({ name: z.string().max(LIMITS.nameLength), text: prose })
export type TextBlock = z.output<typeof TextBlock>

export const MOST_ACTIONS = 10

const score = ifGiven(z.int().min(0).max(100))

/** A template for ships. Only the name is needed. */
export const Design = z.strictObject({
  name,
  /** The book or file that it came from, for the credit line. */
  source: z.string().max(LIMITS.nameLength).default(''),
  silhouette: z.enum(SILHOUETTES).default('sailing-ship'),
  /** Left out, it follows the longer side. */
  size: ifGiven(z.enum(SIZES)),
  length: ifGiven(measure),
  beam: ifGiven(measure),
  draft: ifGiven(measure),
  crew: ifGiven(count),
  passengers: ifGiven(count),
  cargoTons: ifGiven(measure),
  mph: ifGiven(measure),
  hoursPerDay: z.number().positive().max(24).default(24),
  /** How lost speed costs pace: a mile an hour for each 10 ft, or in proportion, as in Naval Combat. */
  paceLoss: z.enum(['by-steps', 'with-speed']).default('by-steps'),
  /** The penalty for having half her crew or fewer. */
  shortHanded: z.enum(['speed-and-weapons', 'weapons', 'nothing']).default('speed-and-weapons'),
  /** The least crew for 1 action, for 2 and so on. A design that has this loses whole actions, and ignores `shortHanded`. */
  actionCrew: z.array(count).max(MOST_ACTIONS).optional(),
  abilities: z.strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score }).prefault({}),
  /** A damage type takes effect; any other wording is shown for the GM to judge. */
  immunities: listOf(name),
  resistances: listOf(name),
  vulnerabilities: listOf(name),
  conditionImmunities: listOf(name),
  price: ifGiven(copper),
  traits: listOf(TextBlock),
  actions: listOf(TextBlock),
  components: asGoods(z.array(Component))
    .max(LIMITS.componentsInDesign)
    .refine((parts) => parts.filter(isMainHull).length === 1, 'A design has exactly one hull.')
    .refine((parts) => new Set(parts.map((part) => part.id)).size === parts.length, 'Two components have the same id.')
    .prefault([{ id: 'hull', kind: 'hull', name: 'Hull' }]),
})
export type Design = z.output<typeof Design>

/** A design that the GM made or imported. */
export const KeptDesign = Design.extend({ id, archived: z.boolean().default(false) })
export type KeptDesign = z.output<typeof KeptDesign>
