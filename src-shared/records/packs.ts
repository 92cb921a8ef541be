import * as z from 'zod'
import { diceFormula } from '../basics/dice/dice'
import { copper, count, id, measure, name, positiveCount, prose } from '../basics/fields'
import { Item } from './cargo'
import { CreatureStats } from './creatures'
import { Component, DAMAGE_TYPES, Design } from './designs'
import { OwnHazard, SeaEvent } from './hazards'
import { addsAHull, ModificationFields } from './modifications'
import { PROCEDURE_IDS } from './procedures'

/** Of each kind of thing in one pack. */
const MOST_ROWS = 1000

/** A row keeps its key from one version of its pack to the next. */
const key = z.string().regex(/^[a-z0-9][a-z0-9-]{0,59}$/, 'Use up to 60 small letters, digits and hyphens.')

function rows<Row extends z.ZodType>(row: Row): z.ZodDefault<z.ZodRecord<typeof key, Row>> {
  return z
    .record(key, row)
    .refine((all) => Object.keys(all).length <= MOST_ROWS, 'A pack holds at most 1,000 of these.')
    .default({} as never)
}

const procedures = z.array(z.enum(PROCEDURE_IDS)).max(PROCEDURE_IDS.length).default([])

export const PackWeapon = z.strictObject({
  name,
  ac: z.int().min(0).max(100),
  hp: positiveCount,
  toHit: z.int().min(-100).max(100),
  range: count,
  longRange: count,
  minimumRange: count.optional(),
  damage: diceFormula,
  damageType: z.enum(DAMAGE_TYPES),
  actions: positiveCount,
  crew: count.optional(),
  price: copper,
  lb: measure,
  defences: Component.shape.defences,
  /** The item that it fires, and the powder that one shot burns. */
  shot: z.strictObject({ ball: id, powderLb: measure }).optional(),
})
export type PackWeapon = z.output<typeof PackWeapon>

export const PackItem = Item.omit({ id: true, archived: true }).extend({
  /** It is left out of a campaign that has no gunpowder. */
  needsPowder: z.literal(true).optional(),
})
export type PackItem = z.output<typeof PackItem>

/** A rulebook as data. The built-in books have this form, and a campaign holds a copy of any other that it uses. */
export const Pack = z.strictObject({
  id: key,
  title: name,
  version: z.union([z.string().trim().max(40), z.number().transform(String)]).default('1'),
  credit: prose.default(''),
  /** A line on what it holds. */
  brings: prose.default(''),
  procedures,
  designs: rows(Design),
  weapons: rows(PackWeapon),
  items: rows(PackItem),
  modifications: rows(ModificationFields.refine((row) => !addsAHull(row), 'A modification cannot add a second hull.')),
  hazards: rows(OwnHazard.omit({ id: true, archived: true })),
  events: rows(SeaEvent.omit({ id: true, archived: true })),
  creatures: rows(CreatureStats),
  /** Its own values for the books' numbers, by path. The campaign's house rules go on top. */
  numbers: z.record(id, z.union([z.number(), z.string(), z.boolean()])).default({}),
})
export type Pack = z.output<typeof Pack>

export const PACK_KINDS = ['designs', 'weapons', 'items', 'modifications', 'hazards', 'events', 'creatures'] as const
export type PackKind = (typeof PACK_KINDS)[number]

/** A campaign's copy. `retired` lists the rows, as "items.rum", that an update dropped while they were in use. */
export const KeptPack = Pack.extend({ retired: z.array(z.string()).default([]) })
export type KeptPack = z.output<typeof KeptPack>

/** Which rules a campaign plays by, besides the books that it has turned off. */
export const RuleChoices = z.strictObject({
  /** Of the built-in books that start off. */
  booksOn: z.array(id).default([]),
  proceduresOff: procedures,
  /** Where two procedures do the same job, the one that the GM picked. */
  picked: procedures,
  noGunpowder: z.boolean().default(false),
  packs: z.array(KeptPack).default([]),
})
export type RuleChoices = z.output<typeof RuleChoices>
