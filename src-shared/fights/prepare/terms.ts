import * as z from 'zod'
import { heading } from '../../basics/compass'
import { count, name, oneOf, positiveCount, prose, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { claimName } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { assignGiven, type Fields } from '../../engine/rule'
import { DAMAGE_TYPES, SIZES } from '../../records/designs'
import { CreatureAttack, INTENTS, modifier, NATURES, NERVE, PREYS, type Combatant } from '../../records/encounters'
import { SIDES } from '../../records/fleets'
import { USUAL_AC } from '../encounters/armour'
import { creatureOf, findCombatant, named, nameOf, requireShip, type Play } from '../encounters/fight'
import { bearing } from '../encounters/geometry'
import { outlineOf, rangeBetween } from '../encounters/ranges'
import { flagshipOf, isOurs } from '../encounters/standing'
import { speedOn, takeFullSpeed } from '../helm/speed'
import { takePlace } from '../turns/roster'
import { place, putAt, setWaiting } from './place'

const coordinate = z
  .number()
  .min(-100 * LIMITS.figure)
  .max(100 * LIMITS.figure)
  .optional()

/** What can be said of anyone in an encounter, as they are added or afterwards. */
export const termFields = {
  side: oneOf(SIDES).optional(),
  intent: oneOf(INTENTS).optional(),
  /** Null is the usual for its side. */
  yieldsAt: z.int().min(0).max(100).nullish(),
  yieldsWhenBoarded: z.boolean().optional(),
  notes: prose.optional(),
  flag: z.string().trim().max(200).optional(),
  heading: heading.optional(),
  /** Null is her full speed. */
  velocity: count.nullish(),
  speed: count.nullish(),
  gunners: count.nullish(),
  marines: count.optional(),
  waiting: z.boolean().optional(),
  /** The total that a scan must reach. */
  hidden: z.int().min(-100).max(200).nullish(),
  initiative: z.int().min(-100).max(200).optional(),
  /** Open water between it and `from`, who is the party's first ship unless named, on a compass bearing from her. */
  distance: count.optional(),
  bearing: heading.optional(),
  from: reference.optional(),
  x: coordinate,
  y: coordinate,
}
export type CombatantTerms = z.output<Fields<typeof termFields>>

const damageTypes = z
  .array(oneOf(DAMAGE_TYPES))
  .transform((types) => [...new Set(types)])
  .optional()

export const creatureFields = {
  name: name.optional(),
  size: oneOf(SIZES).optional(),
  ac: z.int().min(0).max(100).nullish(),
  hp: positiveCount.nullish(),
  dexterity: modifier.optional(),
  nature: oneOf(NATURES).optional(),
  attack: CreatureAttack.nullish(),
  prey: oneOf(PREYS).optional(),
  immunities: damageTypes,
  resistances: damageTypes,
  vulnerabilities: damageTypes,
  aboard: reference.nullish(),
}
type CreatureTerms = z.output<Fields<typeof creatureFields>>

function takePosition(play: Play, one: Combatant, terms: CombatantTerms): void {
  const now = outlineOf(play, one)
  if (terms.x !== undefined || terms.y !== undefined)
    return putAt(play, one, { x: terms.x ?? now.x, y: terms.y ?? now.y })
  if (terms.distance === undefined && terms.bearing === undefined) return
  const from = terms.from === undefined ? flagshipOf(play) : findCombatant(play, terms.from)
  if (!from || from.id === one.id) refuse(`Say whom ${nameOf(play, one)}'s distance is "from".`)
  place(
    play,
    one,
    from,
    terms.bearing ?? bearing(outlineOf(play, from), now),
    terms.distance ?? rangeBetween(play, from, one),
  )
}

export const usualNerve = (one: Pick<Combatant, 'side'>): number => (isOurs(one) ? 0 : NERVE)

export function takeTerms(play: Play, one: Combatant, terms: CombatantTerms): void {
  const { side, intent, yieldsAt, yieldsWhenBoarded, notes, flag, velocity, speed, gunners, marines } = terms
  assignGiven(one, {
    side,
    intent,
    yieldsAt: yieldsAt === null ? usualNerve({ side: side ?? one.side }) : yieldsAt,
    yieldsWhenBoarded,
    notes,
    colours: flag,
    hidden: terms.hidden,
    heading: terms.heading,
    speed,
    gunners,
    marines,
  })
  if (velocity !== undefined) {
    one.startsAtFullSpeed = velocity === null
    one.velocity = velocity ?? speedOn(play, one, one.heading)
  } else takeFullSpeed(play, one)
  takePosition(play, one, terms)
  if (terms.waiting !== undefined) setWaiting(play, one, terms.waiting)
  const isDue = play.encounter.stage === 'fight' && !one.isWaiting
  if (isDue && (one.initiative === null || terms.initiative !== undefined)) takePlace(play, one, terms.initiative)
  play.encounter.turnId ??= play.encounter.order[0] ?? null
}

export function takeCreatureTerms(play: Play, one: Combatant, { name: called, aboard, ...terms }: CreatureTerms): void {
  const { body } = one
  if (called !== undefined && called !== nameOf(play, one)) {
    if (body.kind === 'ship') refuse(`${nameOf(play, one)} is a ship of the campaign. Rename her there.`)
    ;(body.kind === 'stranger' ? body.ship : body).name = claimName(
      named(play),
      called,
      'ship or creature in it',
      one.id,
    )
  }
  const creature = creatureOf(one)
  const { size, ac, hp, dexterity, nature, attack, prey, immunities, resistances, vulnerabilities } = terms
  const figures = { size, ac, hp, dexterity, nature, attack, prey, immunities, resistances, vulnerabilities }
  if (!creature) {
    if ([...Object.values(figures), aboard].some((given) => given !== undefined))
      refuse(`${nameOf(play, one)} is no creature, and has no such figures.`)
    return
  }
  assignGiven(creature, figures)
  if (creature.kind === 'monster') creature.ac ??= USUAL_AC
  creature.damage = Math.min(creature.damage, creature.hp ?? 0)
  if (aboard === undefined) return
  if (creature.kind !== 'character') refuse(`${creature.name} is a monster, and has its own place on the water.`)
  putAt(play, one, outlineOf(play, one))
  const deck = aboard === null ? null : findCombatant(play, aboard)
  if (deck) requireShip(play, deck, 'be stood on')
  creature.aboardId = deck?.id ?? null
}
