import * as z from 'zod'
import { copper, count, id, kept, name } from '../campaign/fields'

export const ROLES = [
  'captain',
  'first-mate',
  'bosun',
  'quartermaster',
  'surgeon',
  'cook',
  'pilot',
  'master-gunner',
] as const
export type Role = (typeof ROLES)[number]

const score = z.int().min(0).max(30).default(10)

export const Scores = z.strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score })

export const Person = z.strictObject({
  ...kept,
  level: z.int().min(1).max(20),
  abilities: Scores,
  proficiencies: z.array(name),
  expertise: z.array(name),
  wage: copper,
  isPlayerCharacter: z.boolean(),
  /** Slots of level 2 or more that they can give to mending in a day. */
  spellSlots: count,
})
export type Person = z.output<typeof Person>

/** A named person aboard. The ship keeps the list, so that her figures follow from her alone. */
export const Berth = z.strictObject({ personId: id, roles: z.array(z.enum(ROLES)) })
export type Berth = z.output<typeof Berth>

export const Crew = z.strictObject({
  /** Paid hands; named people are counted apart. */
  hands: count,
  quality: z.int(),
  morale: z.int(),
  passengers: count.default(0),
  rowingPassengers: count.default(0),
  stockOfficers: z.boolean().default(false),
  berths: z.array(Berth).default([]),
})
export type Crew = z.output<typeof Crew>
