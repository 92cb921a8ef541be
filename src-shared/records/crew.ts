import * as z from 'zod'
import { copper, count, id, kept, name, revealed } from '../basics/fields'
import { asCount, correctable, keyedBy } from './marks'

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

/** As in fifth edition, this much of either is death. */
export const FATAL = { exhaustion: 6, failedSaves: 3 }

export const Person = z.strictObject({
  ...kept,
  revealed,
  level: z.int().min(1).max(20),
  abilities: Scores,
  proficiencies: z.array(name),
  expertise: z.array(name),
  wage: copper,
  isPlayerCharacter: z.boolean(),
  /** Armour class and maximum hit points; null until the GM gives them. */
  ac: count.nullable().default(null),
  hp: count.nullable().default(null),
  /** Slots of level 2 or more that they can give to mending in a day. */
  spellSlots: count,
  /** Manacite: they can cast with none aboard. */
  hasOtherSource: z.boolean().default(false),
  /** More Lethal. */
  exhaustion: count.default(0),
  failedSaves: count.default(0),
  /** Officer actions used since they last rested. */
  spentActions: z.array(id).default([]),
})
export type Person = z.output<typeof Person>

/** A named person aboard. The ship keeps the list, so that her figures follow from her alone. */
export const Berth = z.strictObject({ personId: id, roles: z.array(z.enum(ROLES)) })
export type Berth = z.output<typeof Berth>

/** Something that holds over a crew for a while, as a plague does. */
export const CrewEffect = z.strictObject({
  name,
  quality: z.int().min(-200).max(200),
  /** On checks that use quality. */
  disadvantage: z.boolean(),
  /** Days still to pass, or until she has had a day in port, or until the GM ends it. */
  lasts: z.union([count, z.enum(['until-port', 'until-ended'])]),
  /** It is named for an event of the GM's own, which the players have not learnt. */
  isSecret: z.boolean().optional(),
})
export type CrewEffect = z.output<typeof CrewEffect>

export const CAUSES = ['casualties', 'pay-rise', 'pay-cut', 'gift', 'feast', 'shore-leave'] as const
export type Cause = (typeof CAUSES)[number]

export const SERVICES = ['in-service', 'laid-up', 'carried'] as const

export const Crew = z.strictObject({
  /** Paid hands; named people are counted apart. */
  hands: asCount(count),
  quality: correctable(z.int()),
  morale: correctable(z.int()),
  passengers: asCount(count).default(0),
  rowingPassengers: count.default(0),
  /** Of the passengers, those in a cabin and those who travel free. The rest pay for a hammock. */
  cabins: count.default(0),
  guests: count.default(0),
  stockOfficers: z.boolean().default(false),
  berths: keyedBy(z.array(Berth), 'personId').default([]),
  effects: z.array(CrewEffect).max(100).default([]),
  isMutinous: z.boolean().default(false),
  /** Events that may change quality or morale, until the GM has decided. */
  prompts: z.array(z.enum(CAUSES)).default([]),
  /** They have been at sea since their last day in port. */
  isDueLeave: z.boolean().default(false),
  /** Her own rates for each hand each day; null follows the rules. */
  wage: copper.nullable().default(null),
  food: copper.nullable().default(null),
  /** What becomes of wages that her chest cannot cover. */
  whenShort: z.enum(['debt', 'promise']).default('debt'),
  /** Uses left in the healer's kit that has been opened. */
  kitUses: count.default(0),
  /** Officer actions that her stock officers have used since they last rested. */
  spentActions: z.array(id).default([]),
})
export type Crew = z.output<typeof Crew>
