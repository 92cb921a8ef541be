import * as z from 'zod'
import { copper, count, id, kept, name, positiveCount, prose } from '../basics/fields'
import { statFields } from './creatures'
import { DECK_IDS } from './decks'
import { SIDES } from './fleets'
import { Ship } from './ships'
import { Weather } from './weather'

export const BOTTOMS = ['sand', 'rock', 'reef', 'dock'] as const
export type Bottom = (typeof BOTTOMS)[number]

export const STYLES = ['velocity', 'component'] as const
export type Style = (typeof STYLES)[number]

const STAGES = ['prepared', 'sighting', 'fight', 'aftermath', 'closed'] as const
export type Stage = (typeof STAGES)[number]

/** What a side means to do, which is also how it is played when it is left to itself. */
export const INTENTS = ['attack', 'board', 'ram', 'flee', 'hold'] as const
export type Intent = (typeof INTENTS)[number]

/** What a monster goes for, when it is left to itself. */
export const PREYS = ['ship', 'crew', 'both'] as const

export const EXITS = ['struck', 'escaped'] as const

export const MOST_COMBATANTS = 200
export const MOST_CONDITIONS = 20

/** The share of its HP at which one of the other side gives up, unless the GM says. */
export const NERVE = 25

const flag = z.boolean().default(false)
const unset = <Field extends z.ZodType>(field: Field): z.ZodDefault<z.ZodNullable<Field>> =>
  field.nullable().default(null)

export const Creature = z.strictObject({
  /** A monster has a place of its own on the water. A character stands on a deck, or swims beside a ship. */
  kind: z.enum(['monster', 'character']),
  name,
  /** Its name in the bestiary, which creatures of one kind share. Null for one that was typed in. */
  species: unset(name),
  ...statFields,
  /** Null for a character whose AC has not been given here. */
  ac: unset(z.int().min(0).max(100)),
  /** Null for a character whose player keeps the count. */
  hp: unset(positiveCount),
  damage: count.default(0),
  prey: z.enum(PREYS).default('ship'),
  personId: unset(id),
  /** The combatant whose deck a character stands on. */
  aboardId: unset(id),
  /** Its place on that ship's plan. Null until a counter there has been moved. */
  square: unset(z.strictObject({ deck: z.enum(DECK_IDS), x: count, y: count })),
})
export type Creature = z.output<typeof Creature>

const Body = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('ship'), shipId: id }),
  /** A ship met in passing, who lives here and not among the campaign's own. */
  z.strictObject({ kind: z.literal('stranger'), ship: Ship, chest: copper }),
  Creature,
  /** In a fight, its fuse does not count the round in which it was lit. */
  z.strictObject({ kind: z.literal('barrel'), name, fuse: count, litInRound: count.default(0) }),
])

/** What has been used since its last turn ended. */
const Spent = z.strictObject({
  feet: count.default(0),
  /** Degrees, one for each turn. */
  turns: z.array(z.number()).default([]),
  hasMoved: flag,
  isStopped: flag,
  /** A weapon's id for each attack. */
  fired: z.array(id).default([]),
  gunActions: count.default(0),
  /** "person-3 bonus action" */
  deeds: z.array(z.string()).default([]),
})
export type Spent = z.output<typeof Spent>

export const Combatant = z.strictObject({
  id,
  body: Body,
  side: z.enum(SIDES),
  intent: z.enum(INTENTS).default('attack'),
  /** It strikes or withdraws with this percentage of its HP left; 0 fights to the end. */
  yieldsAt: z.int().min(0).max(100).default(0),
  yieldsWhenBoarded: flag,
  /** What a knowledge check reveals. */
  notes: prose.default(''),
  colours: z.string().max(200).default(''),

  /** Feet east and north. While it waits out of sight, they are counted from the party's first ship. */
  x: z.number().default(0),
  y: z.number().default(0),
  heading: z.number().min(0).max(360).default(0),
  velocity: count.default(0),
  /** The GM gave her no velocity, so it follows her speed until the encounter begins. */
  startsAtFullSpeed: flag,
  /** A monster's speed; for a ship, what stands in for her sound speed in this wind. */
  speed: unset(count),
  /** Hands at the guns; null for everyone aboard. */
  gunners: unset(count),
  /** Passengers who fight on deck. */
  marines: count.default(0),
  marinesLost: count.default(0),
  /** The round in which her crew last fought her boarders. */
  crewFoughtIn: count.default(0),

  isWaiting: flag,
  /** The total that a lookout must reach; null in plain sight. */
  hidden: unset(z.int()),
  exit: unset(z.enum(EXITS)),
  /** After she gets off the bottom, the shallow water no longer stops her. */
  aground: unset(z.enum(['stuck', 'off'])),
  /** The first of the ships that hold her, and any others. */
  boardedById: unset(id),
  alsoBoardedByIds: z.array(id).default([]),
  /** The one under whom a monster has dived. */
  underId: unset(id),
  /** Feet below the surface, once she has gone under. */
  sunk: unset(count),
  /** Actions of loading and aiming that each weapon still needs. */
  loading: z.record(id, positiveCount).default({}),
  initiative: unset(z.int()),
  spent: Spent.prefault({}),
  /** One that `isNew` was given during this turn of its own, which does not count as a round. */
  conditions: z
    .array(z.strictObject({ name, rounds: unset(positiveCount), isNew: flag }))
    .max(MOST_CONDITIONS)
    .default([]),

  /** For the aftermath: how she stood when it began, and what she has fired. */
  before: unset(z.strictObject({ hpLost: z.int().min(0), hands: count })),
  shots: count.default(0),
  /** The combatant who took her, once she is a prize. */
  captorId: unset(id),
  /** What was plundered from her or she was sold for, and who was taken off, a sentence each. */
  sequels: z.array(z.string()).default([]),
  /** The port that she left for this. */
  fromPortId: unset(id),
})
export type Combatant = z.output<typeof Combatant>

export const EFFECT_KINDS = [
  'full-speed',
  'fire-at-will',
  'ordered',
  'rallied',
  'terrified',
  'weak-spot',
  'evasive',
  'full-sail',
  'careful-aim',
  'slowed',
  'halved',
  'stalled',
  'fogbound',
  'burning',
  'shaken',
  'held',
  'frightened',
  'extra-action',
] as const

const Effect = z.strictObject({
  kind: z.enum(EFFECT_KINDS),
  onId: id,
  feet: count.optional(),
  partId: id.optional(),
  /** The DC of the check that ends it. */
  dc: z.int().optional(),
  /** How many turns of `until` must start before it ends, if more than one. */
  rounds: count.optional(),
  /** As whose turn starts or ends it runs out. Left out, it lasts until it is used or cleared. */
  until: z.strictObject({ id, at: z.enum(['start', 'end', 'next-end', 'released']) }).optional(),
})
export type FightEffect = z.output<typeof Effect>

/** What the GM prepares. */
const Plan = z.strictObject({
  style: z.enum(STYLES),
  /** Without one, only range counts: the GM says what bears. */
  hasMap: z.boolean().default(true),

  weather: Weather,
  /** Null follows the weather, in these two. */
  visibility: unset(count),
  roughSeas: unset(z.boolean()),
  pilotDc: unset(z.int().min(0).max(100)),
  /** Darkness, or a broken coast. */
  hasCover: flag,
  /** Null for deep water. */
  depth: unset(count),
  bottom: z.enum(BOTTOMS).default('sand'),
  setting: prose.default(''),
  partyIntent: prose.default(''),
  otherIntent: prose.default(''),
  notes: prose.default(''),
  /** The other side breaks off after this round of the fight. */
  lastRound: unset(positiveCount),

  combatants: z.record(id, Combatant).default({}),
})
type Plan = z.output<typeof Plan>

export function planOf(encounter: Plan): Plan {
  return Object.fromEntries(Object.keys(Plan.shape).map((key) => [key, encounter[key as keyof Plan]])) as Plan
}

export const Encounter = z.strictObject({
  ...kept,
  stage: z.enum(STAGES).default('prepared'),
  ...Plan.shape,
  /** As it stood when it began, so that it can be used again. */
  prepared: unset(Plan),
  effects: z.array(Effect).default([]),
  round: z.int().min(0).default(0),
  order: z.array(id).default([]),
  turnId: unset(id),
  /** What came of it, once it is closed. */
  outcome: z.array(z.string()).default([]),
})
export type Encounter = z.output<typeof Encounter>

export function isUnderWay({ stage }: Encounter): boolean {
  return stage === 'sighting' || stage === 'fight'
}
