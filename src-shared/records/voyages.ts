import * as z from 'zod'
import { historyFields, count, id, kept, name, prose } from '../basics/fields'
import { Point } from './chart'
import { TONES } from './digest'
import { Hazard } from './hazards'
import { Weather } from './weather'
import { GROUP_RESULTS, GroupHazard } from './group-hazards'

export const ACTIVITIES = ['map', 'forage', 'raise-morale', 'navigate', 'watch', 'repair', 'stealth'] as const
export type Activity = (typeof ACTIVITIES)[number]

/** A ship keeps these from voyage to voyage. `who` is a person's id, or a standard officer's role. */
export const StandingOrder = z.strictObject({ who: id, activity: z.enum(ACTIVITIES) })

export const MOST = { legs: 500, ships: 100 }

export const dc = z.int().min(0).max(100)

/** For the GM's eyes only. Sailing stops where it is pinned. */
export const Pin = z.strictObject({ note: prose, encounterId: id.nullable() })
export type Pin = z.output<typeof Pin>

/** Where it starts, or where a leg ends. `at` is null off the chart, and an empty name is open water. */
export const Place = z.strictObject({
  name: z.union([z.literal(''), name]),
  portId: id.nullable(),
  at: Point.nullable(),
})
export type Place = z.output<typeof Place>

/** One straight stretch, and the waypoint at its end. Sailing reads only its miles and heading, never the chart. */
export const Leg = z.strictObject({
  ...Place.shape,
  miles: z.number().min(0),
  heading: z.number().min(0).max(360),
  /** The GM typed those two, so they stay as they are when the chart changes. */
  isTyped: z.boolean(),
  hazard: Hazard.nullable(),
  /** Waters in which a ship can lose her way. */
  lostDc: dc.nullable(),
  pin: Pin.nullable(),
})
export type Leg = z.output<typeof Leg>

const Member = z.strictObject({
  shipId: id,
  /** As they were when she set out. If either changes, she has left the voyage. */
  landfalls: count,
  isEnemy: z.boolean(),
  /** Where she was left, if the other ships went on without her. */
  left: z.strictObject({ at: Point.nullable() }).nullable(),
})
export type Member = z.output<typeof Member>

/** What is settled beforehand about one ship's day. Whatever is null is left to the dice. */
export const ShipPlan = z.strictObject({
  /** An event's id, or "none". */
  event: id.nullable(),
  /** Totals that the players rolled at the table. */
  hazardTotal: z.int().nullable(),
  eventTotal: z.int().nullable(),
  /** The day's new hazard, where hazards are group checks. Left out, it is rolled. */
  groupHazard: z.union([GroupHazard, z.literal('none')]).optional(),
  /** How the day's group checks went at the table. */
  groupResult: z.enum(GROUP_RESULTS).optional(),
  /** The day's hazard was played as a crew scene. */
  isScene: z.boolean(),
  /** What that scene cost her, for the ship's log. */
  sceneHp: z.number().min(0).optional(),
})
export type ShipPlan = z.output<typeof ShipPlan>

export const DayPlan = z.strictObject({
  weather: Weather.nullable(),
  pin: Pin.nullable(),
  /** In the order of the voyage's members, so that a ship put in another's place takes over her day. */
  ships: z.array(ShipPlan),
})
export type DayPlan = z.output<typeof DayPlan>

/** One of the GM's own names in a line, and what the players read until they learn it: nothing, if that is empty. */
const Secret = z.strictObject({ name, told: z.string() })
export type Secret = z.output<typeof Secret>

const Line = z.strictObject({
  shipId: id.nullable(),
  text: z.string(),
  tone: z.enum(TONES),
  secret: Secret.optional(),
  /** The encounter that it tells of. */
  encounterId: id.optional(),
  ...historyFields,
})
export type VoyageLine = z.output<typeof Line>

/** Why a ship cannot move in any wind. */
const Standstill = z.enum([
  'mutiny',
  'no-pace',
  'wrecked',
  'no-crew',
  'few-crew',
  'overloaded',
  'no-movement',
  'slowed',
])
export type Standstill = z.output<typeof Standstill>

/** A day in the ship's log. Its pins are never for the players. */
export const SailedDay = z.strictObject({
  day: z.int(),
  weather: Weather.nullable(),
  hazard: Hazard.nullable(),
  miles: z.number().min(0),
  hpLost: z.number().min(0),
  lines: z.array(Line),
  pins: z.array(Pin),
  /** The cause for each ship that could not move, by her id. */
  standstills: z.record(id, Standstill).optional(),
})
export type SailedDay = z.output<typeof SailedDay>

/** By the voyage's own count of days, from 1, which setting the date leaves alone. */
const dayNumber = z.string().regex(/^[1-9]\d{0,6}$/)

export const Voyage = z.strictObject({
  ...kept,
  stage: z.enum(['planned', 'sailing', 'arrived', 'ended']),
  members: z.array(Member).min(1).max(MOST.ships),
  origin: Place,
  route: z.array(Leg).min(1),
  /** The leg that she is on, which is one past the last once she has arrived, and how far along it. */
  leg: count,
  milesIn: z.number().min(0),
  /** A speed limit that the GM has chosen for her. */
  mph: z.number().positive().nullable(),
  /** The navigator tries against this at the next dawn, once. */
  navigatorDc: dc.nullable(),
  percentSaved: z.int().min(0).max(99).nullable(),
  days: count,
  prepared: z.record(dayNumber, DayPlan),
  sailed: z.record(dayNumber, SailedDay),
  /** The GM has dismissed the notice of her arrival. */
  isNoted: z.boolean(),
})
export type Voyage = z.output<typeof Voyage>
