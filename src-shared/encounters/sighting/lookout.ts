import * as z from 'zod'
import { reference } from '../../campaign/fields'
import { refuse } from '../../campaign/refusal'
import { findPerson } from '../../crew/people'
import { qualityNow } from '../../crew/quality'
import { bestOf, officerFor, peopleAboard, rollerOf, type Skill } from '../../crew/skills'
import { requireBook } from '../../rulebooks/rules'
import { figuresOf } from '../../ships/figures'
import { stockOf } from '../../stores/hold'
import { feet } from '../../text/measures'
import { figure } from '../../text/words'
import { COMPASS_WORDS, nearestPoint } from '../../weather/compass'
import { shipKind } from '../collisions/struck'
import { joined, NO_REASONS, reasons, type Reasons } from '../edges'
import { spendTerror } from '../effects'
import { creatureOf, everyone, heed, nameOf, requireShip, shipOf, vesselOf, type Fight, type Play } from '../fight'
import { findTarget, mayAct, orderRule } from '../order-rule'
import { setWaiting } from '../prepare/place'
import { bearingBetween, rangeBetween } from '../ranges'
import { rollFor, shipModifier, winsContest, type Attempt } from '../rolls'
import type { Combatant } from '../schema'
import { absentObjection, flagshipOf, isFighting, isOurs } from '../standing'
import { offersCover, sightObjection } from '../surroundings'
import { takePlace } from '../turns/roster'
import { INTENT_WORDS } from '../turns/tactics'

const PERCEPTION: Skill = { ability: 'wis', proficiency: 'perception' }
const dcField = z.int().min(0).max(100).optional()

interface Lookout {
  name: string
  modifier: number
  why: Reasons
}

/** The best named person aboard or, for keeping watch, her crew with their quality if that is better. */
function bestAt(fight: Fight, one: Combatant, skill: Skill, by?: string): Lookout {
  const { state, rules } = fight
  const ship = shipOf(fight, vesselOf(fight, one))
  const chosen = by ?? creatureOf(one)?.personId
  if (chosen) return { ...rollerOf(state.people[chosen] ?? findPerson(state, chosen), skill), why: NO_REASONS }
  const person = ship && bestOf(peopleAboard(state, ship).map((aboard) => rollerOf(aboard, skill)))
  const quality = ship && skill === PERCEPTION ? qualityNow(ship, rules) : null
  if (person && (!quality || person.modifier >= quality.score)) return { ...person, why: NO_REASONS }
  return {
    name: nameOf(fight, one),
    modifier: quality?.score ?? 0,
    why: reasons([], [quality?.edge && 'a troubled crew']),
  }
}

/** The best passive Perception on the other side. */
function watchKeptOn(fight: Fight, one: Combatant): number {
  const watchers = everyone(fight).filter((other) => isOurs(other) !== isOurs(one) && isFighting(fight, other))
  return (
    fight.rules.crew.passiveBase + Math.max(-100, ...watchers.map((other) => bestAt(fight, other, PERCEPTION).modifier))
  )
}

/** Her Dexterity and her crew's quality, against the other side's passive Perception. Returns whether she is unseen. */
function slipBy(play: Play, one: Combatant): boolean {
  const ship = shipOf(play, one)
  const dexterity = ship ? shipModifier(ship, 'dex') : (creatureOf(one)?.dexterity ?? 0)
  const quality = ship && qualityNow(ship, play.rules)
  const passive = watchKeptOn(play, one)
  one.hidden = null
  if (dexterity === null) return false
  const { total } = rollFor(play.table, {
    name: 'stealth',
    purpose: `${nameOf(play, one)}'s stealth, against a passive Perception of ${passive}`,
    modifier: dexterity + (quality?.score ?? 0),
    why: joined(reasons([], [quality?.edge && 'a troubled crew']), spendTerror(play, one)),
  })
  if (total > passive) one.hidden = total
  return total > passive
}

function appearance(fight: Fight, one: Combatant): string {
  const ship = shipOf(fight, one)
  const way = `heading ${COMPASS_WORDS[nearestPoint(one.heading)]}`
  if (!ship)
    return `a ${creatureOf(one)?.size ?? 'Tiny'} shape, ${way}, that seems to mean to ${INTENT_WORDS[one.intent].label.toLowerCase()}`
  return `a ${figuresOf(ship, fight.rules).condition} ${shipKind(ship)}, ${way}, flying ${one.colours || 'no flag'}`
}

const scan = orderRule(
  { target: reference, by: reference.optional(), aloft: z.boolean().optional(), dc: dcField },
  (play, one, order) => {
    const target = findTarget(play, one, order.target)
    heed(play, absentObjection(play, target) ?? sightObjection(play, one, target, rangeBetween(play, one, target)))
    const ship = shipOf(play, vesselOf(play, one))
    const { name, modifier, why } = bestAt(play, one, PERCEPTION, order.by)
    const aids = reasons([ship && stockOf(ship, 'spyglass') > 0 && 'a spyglass', order.aloft && 'from aloft'])
    const dc = order.dc ?? target.hidden ?? play.rules.encounters.lookout.scanDc
    if (
      !rollFor(play.table, {
        name: 'check',
        purpose: `${name} scans`,
        modifier,
        dc,
        why: joined(joined(why, aids), spendTerror(play, one)),
      }).success
    )
      return `${name} could make out nothing of ${nameOf(play, target)}.`
    target.hidden = null
    return `${name} made out ${nameOf(play, target)}: ${appearance(play, target)}.`
  },
)

export function loreSkill(target: Combatant): Skill {
  const creature = creatureOf(target)
  if (!creature || creature.kind === 'character') return { ability: 'int', proficiency: 'history' }
  return creature.nature === 'animal'
    ? { ability: 'wis', proficiency: 'nature' }
    : { ability: 'int', proficiency: 'arcana' }
}

const recall = orderRule({ target: reference, by: reference.optional(), dc: dcField }, (play, one, order) => {
  const target = findTarget(play, one, order.target)
  const skill = loreSkill(target)
  const { name, modifier } = bestAt(play, one, skill, order.by)
  const dc = order.dc ?? play.rules.encounters.lookout.knowledgeDc
  if (
    !rollFor(play.table, {
      name: 'check',
      purpose: `${name}, with ${skill.proficiency}`,
      modifier,
      dc,
      why: spendTerror(play, one),
    }).success
  )
    return `${name} knows nothing more of ${nameOf(play, target)}.`
  const [ship, creature] = [shipOf(play, target), creatureOf(target)]
  if (ship) {
    ship.revealed = true
    play.table.note(
      `She carries ${figure(figuresOf(ship, play.rules).weapons.working)} working weapons and ${figure(ship.crew.hands)} hands.`,
    )
  } else if (creature)
    play.table.note(
      `It has AC ${creature.ac}, ${figure(creature.hp ?? 0)} HP and a speed of ${feet(target.speed ?? 0)}`,
    )
  if (target.notes) play.table.note(target.notes)
  return `${name} knows of ${nameOf(play, target)}.`
})

const hide = orderRule({}, (play, one) => {
  mayAct(play, one)
  heed(play, shipOf(play, one) && !offersCover(play) && 'There is nowhere to hide on an open sea in clear weather.')
  return `${nameOf(play, one)} ${slipBy(play, one) ? 'is hidden' : 'tried to hide, and was seen'}.`
})

const hoist = orderRule(
  { flag: z.string().trim().max(200).default(''), deceives: reference.optional(), surrenders: z.boolean().optional() },
  (play, one, order) => {
    requireBook(play.rules, 'naval-combat', 'Hoisting a flag')
    const ship = requireShip(play, one, 'hoist a flag')
    one.colours = order.flag
    if (order.surrenders) one.exit = 'struck'
    if (order.surrenders) return `${ship.name} struck her colours.`
    const hoisted = order.flag ? `${ship.name} hoisted ${order.flag}` : `${ship.name} hauled down her flag`
    if (!order.deceives) return `${hoisted}.`
    const target = findTarget(play, one, order.deceives)
    const captain = (aboard: Combatant, skill: Skill): Attempt => {
      const hers = shipOf(play, aboard)
      const modifier = (hers && officerFor(play.state, hers, 'captain', skill, play.rules)?.modifier) ?? 0
      return { name: 'check', purpose: `${nameOf(play, aboard)}'s captain, with ${skill.proficiency}`, modifier }
    }
    const isFooled = winsContest(
      play.table,
      captain(one, { ability: 'cha', proficiency: 'deception' }),
      captain(target, { ability: 'wis', proficiency: 'insight' }),
    )
    return `${hoisted}, and ${nameOf(play, target)} ${isFooled ? 'is deceived' : 'sees through it'}.`
  },
)

export function bringIn(play: Play, one: Combatant): void {
  setWaiting(play, one, false)
  if (play.encounter.stage === 'fight') takePlace(play, one)
}

/** One who was waiting comes in sight, and may not be noticed at once. */
const arrive = orderRule({}, (play, one) => {
  const name = nameOf(play, one)
  if (!one.isWaiting) refuse(`${name} is here already.`)
  const flagship = flagshipOf(play)
  bringIn(play, one)
  const where =
    flagship &&
    ` ${feet(rangeBetween(play, flagship, one))} to the ${COMPASS_WORDS[nearestPoint(bearingBetween(play, flagship, one))]}`
  return `${name} appeared${where ?? ''}${!isOurs(one) && (one.hidden !== null || (offersCover(play) && slipBy(play, one))) ? ', unnoticed' : ''}.`
})

export const lookoutCommands = {
  'fight.scan': scan,
  'fight.recall': recall,
  'fight.hide': hide,
  'fight.flag': hoist,
  'fight.arrive': arrive,
}
