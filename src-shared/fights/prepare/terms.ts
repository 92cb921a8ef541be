import * as z from 'zod'
import { heading } from '../../basics/compass'
import { count, name, oneOf, positiveCount, prose, reference } from '../../basics/fields'
import { LIMITS } from '../../basics/limits'
import { claimName } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { assignGiven, type Fields } from '../../engine/rule'
import { DAMAGE_TYPES, SIZES } from '../../records/designs'
import { CreatureAttack, modifier, NATURES, statFields } from '../../records/creatures'
import { INTENTS, NERVE, PREYS, type Combatant, type Creature } from '../../records/encounters'
import { SIDES } from '../../records/fleets'
import { creatureModifier } from '../creatures/stats'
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
  side: oneOf(SIDES).optional().describe('The side that it is on.'),
  intent: oneOf(INTENTS).optional().describe('How it acts when its turn is played automatically, and in the odds.'),
  yieldsAt: z
    .int()
    .min(0)
    .max(100)
    .nullish()
    .describe(
      "It gives up at this percentage of its HP. Null is the usual: 0 for the party's side, and 25 for others.",
    ),
  yieldsWhenBoarded: z.boolean().optional().describe('She surrenders when she is boarded.'),
  notes: prose.optional().describe('What a knowledge check reveals.'),
  flag: z.string().trim().max(200).optional().describe('The flag that she flies.'),
  heading: heading.optional().describe('The way it faces: a compass point such as `NE`, or degrees.'),
  velocity: count.nullish().describe('The feet that she moved last round. Null is her full speed.'),
  speed: count.nullish().describe("Feet a round in this wind, on every heading. Null uses a ship's own speed."),
  gunners: count.nullish().describe('How many of her crew work the guns. Null is all.'),
  marines: count.optional().describe('Extra fighters, who join her sailors in a boarding.'),
  waiting: z.boolean().optional().describe('It appears later, with `fight.arrive`.'),
  hidden: z
    .int()
    .min(-100)
    .max(200)
    .nullish()
    .describe('It is hidden, and this is the DC to spot it. Null is not hidden.'),
  initiative: z.int().min(-100).max(200).optional().describe('Its initiative total, once the fight has started.'),
  distance: count.optional().describe('Feet of open water between it and `from`.'),
  bearing: heading.optional().describe('Its direction from `from`: a compass point or degrees.'),
  from: reference
    .optional()
    .describe("What `distance` and `bearing` are measured from. By default it is the party's first ship."),
  x: coordinate.describe('Its position on the map, in feet east. Use this instead of `distance` and `bearing`.'),
  y: coordinate.describe('Its position on the map, in feet north.'),
}
export type CombatantTerms = z.output<Fields<typeof termFields>>

const damageTypes = z
  .array(oneOf(DAMAGE_TYPES))
  .transform((types) => [...new Set(types)])
  .optional()

export const creatureFields = {
  name: name.optional(),
  size: oneOf(SIZES).optional().describe("A creature's size."),
  ac: z
    .int()
    .min(0)
    .max(100)
    .nullish()
    .describe("A creature's AC. With null, a character uses the person's AC, or the first attack asks for it."),
  hp: positiveCount.nullish().describe("A creature's maximum HP. With null, the player tracks it."),
  dexterity: modifier.optional().describe("A creature's Dexterity modifier."),
  nature: oneOf(NATURES)
    .optional()
    .describe('Nature recalls an `animal`, and Arcana the others. Medical Miracle cannot heal the `unliving`.'),
  attack: CreatureAttack.nullish().describe(
    "A creature's usual attack. `reach` is in feet, and `times` is the number of attacks in a turn.",
  ),
  attacks: statFields.attacks.unwrap().optional().describe('All its attacks, with the usual one first.'),
  attacksPerTurn: statFields.attacksPerTurn.unwrap().optional().describe('How many attacks it makes in a turn.'),
  cr: statFields.cr.unwrap().optional().describe("A creature's challenge rating, which gives its XP."),
  prey: oneOf(PREYS).optional().describe('What a monster attacks. With `both` it alternates.'),
  immunities: damageTypes.describe('Damage types that a creature is immune to.'),
  resistances: damageTypes.describe('Damage types that a creature resists.'),
  vulnerabilities: damageTypes.describe('Damage types that a creature is vulnerable to.'),
  aboard: reference
    .nullish()
    .describe("The ship that a character is on, or null for the water. By default it is the party's first ship."),
}
type CreatureTerms = z.output<Fields<typeof creatureFields>>

function takePosition(play: Play, one: Combatant, terms: CombatantTerms): void {
  const now = outlineOf(play, one)
  if (terms.x !== undefined || terms.y !== undefined)
    return putAt(play, one, { x: terms.x ?? now.x, y: terms.y ?? now.y })
  if (terms.distance === undefined && terms.bearing === undefined) return
  const from = terms.from === undefined ? flagshipOf(play) : findCombatant(play, terms.from)
  if (!from || from.id === one.id)
    refuse(`Choose another ship or creature to measure ${nameOf(play, one)}'s distance from.`)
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

/** A Dexterity modifier is kept as the lowest score that gives it. */
export function withDexterity(creature: Creature, dexterity: number | undefined): Creature {
  if (dexterity === undefined || dexterity === creatureModifier(creature, 'dex')) return creature
  creature.abilities.dex = 10 + 2 * dexterity
  creature.initiativeBonus = null
  return creature
}

export function takeCreatureTerms(play: Play, one: Combatant, { name: called, aboard, ...terms }: CreatureTerms): void {
  const { body } = one
  if (called !== undefined && called !== nameOf(play, one)) {
    if (body.kind === 'ship') refuse(`${nameOf(play, one)} is a ship of the campaign. Rename her on her own screen.`)
    ;(body.kind === 'stranger' ? body.ship : body).name = claimName(
      named(play),
      called,
      'ship or creature in it',
      one.id,
    )
  }
  const creature = creatureOf(one)
  const { size, ac, hp, cr, dexterity, nature, attack, attacks, prey, immunities, resistances, vulnerabilities } = terms
  const figures = { size, ac, hp, cr, nature, attacks, prey, immunities, resistances, vulnerabilities }
  if (!creature) {
    if (
      [...Object.values(figures), dexterity, attack, terms.attacksPerTurn, aboard].some((given) => given !== undefined)
    )
      refuse(`${nameOf(play, one)} is not a creature, and does not have these stats.`)
    return
  }
  assignGiven(creature, figures)
  if (attack !== undefined) creature.attacks.splice(0, 1, ...(attack ? [attack] : []))
  if (attack !== undefined || attacks || terms.attacksPerTurn)
    creature.attacksPerTurn = terms.attacksPerTurn ?? Math.max(1, ...creature.attacks.map(({ times }) => times))
  withDexterity(creature, dexterity)
  if (creature.kind === 'monster') creature.ac ??= USUAL_AC
  creature.damage = Math.min(creature.damage, creature.hp ?? 0)
  if (aboard === undefined) return
  if (creature.kind === 'monster' && creature.species === null)
    refuse(`${creature.name} is a monster, and cannot be aboard a ship.`)
  putAt(play, one, outlineOf(play, one))
  const deck = aboard === null ? null : findCombatant(play, aboard)
  if (deck) requireShip(play, deck, 'have anyone aboard')
  if (creature.aboardId !== (deck?.id ?? null)) creature.square = null
  creature.aboardId = deck?.id ?? null
  if (deck) Object.assign(creature, { kind: 'character' })
  if (deck) one.underId = null
}
