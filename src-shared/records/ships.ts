import * as z from 'zod'
import { count, id, kept, positiveCount, prose } from '../basics/fields'
import { Lot } from './cargo'
import { Crew, SERVICES } from './crew'
import { DeckChanges } from './decks'
import { Design } from './designs'
import { Management } from './managed'
import { Build, Fitting } from './modifications'
import { titleFields } from './ownership'
import { Picture } from './pictures'
import { RepairJob } from './repairs'
import { Scene } from './scenes'
import { StandingOrder } from './voyages'
import { asCount, asOne, correctable, keyedBy } from './marks'
import { GroupHazard } from './group-hazards'

/** What became of a ship wrecked away from port. She is sinking until the GM says. */
export const FATES = ['sinking', 'adrift', 'beached', 'lost'] as const

/** The facts about one vessel. Maximum HP, speed and pace are derived from them. */
export const CALLING_IDS = ['merchant', 'pirate', 'navy'] as const

export const Ship = z.strictObject({
  ...kept,
  archived: correctable(kept.archived),
  /** Her own copy, so that changing a design never changes a ship. */
  design: Design,
  fleetId: correctable(id).nullable().default(null),
  /** Null at sea. */
  portId: id.nullable().default(null),
  /** The deleted port that she was in. Until she is moved, restoring it puts her back. */
  formerPortId: id.optional(),
  /** Damage taken, by component. */
  damage: z.record(id, asCount(z.int().positive())).default({}),
  destroyed: z.boolean().default(false),
  fate: z.enum(FATES).nullable().default(null),
  /** The rounds that she has left, once a fight has rolled them. It goes when her fate changes. */
  sinksIn: count.nullable().default(null),
  fittings: correctable(z.array(Fitting)).default([]),
  builds: correctable(keyedBy(z.array(Build), 'fitting', 'id')).default([]),
  /** The rounds until each used action of her modifications is ready again. */
  recharging: z.record(id, positiveCount).default({}),
  repairJobs: z.array(RepairJob).default([]),
  /** Jobs that have ended since the GM last looked. */
  finishedJobs: z.array(z.strictObject({ day: z.int(), text: z.string() })).default([]),
  crew: Crew,
  service: correctable(z.enum(SERVICES)).default('in-service'),
  /** The ship whose boat she is, while she is carried. */
  carrierId: correctable(id).nullable().default(null),
  /** Null until a crew has been recruited to trade with her. */
  management: Management.nullable().default(null),
  /** How those aboard spend a day at sea, where the GM has said. */
  orders: z.array(StandingOrder).default([]),
  /** Hazards aboard that have not ended yet. */
  hazards: keyedBy(z.array(GroupHazard), 'kind').default([]),
  /** The crew scene in play aboard her. */
  scene: asOne(Scene).nullable().default(null),
  stores: keyedBy(z.array(Lot), 'itemId').default([]),
  /** What is left in the powder keg that has been opened. */
  loosePowderLb: z.number().min(0).default(0),
  ...titleFields,
  picture: Picture.nullable().default(null),
  /** Left out until the GM changes her deck plan. */
  decks: DeckChanges.optional(),
  /** Whether the players know her figures; null leaves it to her fleet's side. */
  revealed: z.boolean().nullable().default(null),
  /** The log line at which she last changed owners while she was secret. Her history up to it stays secret. */
  secretUntil: z.int().min(0).default(0),
  notes: prose.default(''),
  /** For the GM's eyes only. */
  secret: prose.default(''),
  /** The kind that a random ship was rolled as, which says who fights on her deck. */
  calling: z.enum(CALLING_IDS).optional(),
})
export type Ship = z.output<typeof Ship>
