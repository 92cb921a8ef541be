import * as z from 'zod'
import { copper, count, id, name, prose } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { Item, Lot } from '../../records/cargo'
import { CreatureStats } from '../../records/creatures'
import { Design } from '../../records/designs'
import { addsAHull, Fitting, ModificationFields } from '../../records/modifications'
import { Pack, RuleChoices } from '../../records/packs'
import { FIRST_BOOKS } from '../../rulebooks/books'

/** Of ships, and again of other things, in one import. */
export const MOST_IMPORTED = 1000

export const ItemFields = Item.pick({ name: true, kind: true, price: true, lb: true, text: true })
export type ItemFields = z.output<typeof ItemFields>

const SECOND_HULL = 'A modification cannot add a second hull.'

export const ArrivingModification = ModificationFields.refine((fields) => !addsAHull(fields), SECOND_HULL)
export type ArrivingModification = z.output<typeof ModificationFields>

/** A fitting brings the modification that it was made from, unless that is one of the books'. */
const ArrivingFitting = Fitting.pick({
  id: true,
  modificationId: true,
  name: true,
  effects: true,
  weaponId: true,
  slot: true,
  sharesSlot: true,
  value: true,
})
  .extend({ own: ArrivingModification.nullable().default(null) })
  .refine((fitting) => !addsAHull(fitting), SECOND_HULL)

const score = z.int().min(-100).max(100).optional()

/** A ship to import. She refers to nothing in any campaign, so that she can come from another. */
export const Arrival = z.strictObject({
  design: Design.describe('The stats of the ship before modifications.'),
  name: name
    .optional()
    .describe("The ship's name. Without it she takes the design's name, and the design is added too."),
  fittings: z
    .array(ArrivingFitting)
    .max(LIMITS.componentsInDesign)
    .default([])
    .describe('The modifications that are fitted.'),
  damage: z.record(id, z.int().positive()).default({}).describe('The damage to each component, by its id.'),
  destroyed: z.boolean().default(false).describe('Whether the ship is destroyed.'),
  crew: z
    .strictObject({ hands: count.optional(), passengers: count.optional(), quality: score, morale: score })
    .default({})
    .describe('The sailors ("hands"), passengers, quality and morale. Any that is left out is as for a new ship.'),
  stores: z
    .array(z.strictObject({ item: ItemFields, quantity: Lot.shape.quantity.max(LIMITS.units), cost: copper }))
    .max(MOST_IMPORTED)
    .default([])
    .describe('The cargo aboard.'),
  coin: copper.default(0).describe('The opening balance of the chest, in copper pieces.'),
  notes: prose.default('').describe('Notes that the players may see.'),
  secret: prose.default('').describe('Notes for the GM only.'),
})
export type Arrival = z.output<typeof Arrival>

export const HouseRules = z.strictObject({
  kind: z.literal('rules'),
  booksOff: z.array(z.enum(FIRST_BOOKS)).max(FIRST_BOOKS.length),
  /** Left out, as in a file of version 1, the campaign keeps its own. */
  choices: RuleChoices.omit({ packs: true }).optional(),
  changes: z.record(id, z.union([z.number(), z.string(), z.boolean()])),
})
export type HouseRules = z.output<typeof HouseRules>

/** All that can come in besides ships. */
export const Extra = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('design'), design: Design }),
  z.strictObject({ kind: z.literal('modification'), modification: ArrivingModification }),
  z.strictObject({ kind: z.literal('item'), item: ItemFields }),
  z.strictObject({ kind: z.literal('creature'), creature: CreatureStats }),
  HouseRules,
  z.strictObject({ kind: z.literal('pack'), pack: Pack }),
])
export type Extra = z.output<typeof Extra>
