import { joined, NO_REASONS, reasons, type Reasons } from '../../basics/dice/edges'
import { Combatant } from '../../records/encounters'
import type { Skill } from '../../records/proficiencies'
import { findLiving } from '../../ships/crew/people'
import { crewMorale, crewRoll, qualityNow } from '../../ships/crew/quality'
import { bestOf, peopleAboard, rollerOf } from '../../ships/crew/skills'
import { spendTerror } from '../encounters/effects'
import { creatureOf, everyone, nameOf, shipOf, vesselOf, type Fight, type Play } from '../encounters/fight'
import { rollFor } from '../encounters/rolls'
import { isFighting, isOurs } from '../encounters/standing'
import { creatureModifier } from '../creatures/stats'
import { shipModifier } from '../../ships/ship/abilities'

export const PERCEPTION: Skill = { ability: 'wis', proficiency: 'perception' }

interface Lookout {
  name: string
  modifier: number
  why: Reasons
}

/** The best named person aboard or, for keeping watch, her crew with their quality if that is better. */
export function bestAt(fight: Fight, one: Combatant, skill: Skill, by?: string, crewBonus = crewRoll): Lookout {
  const { state, rules } = fight
  const ship = shipOf(fight, vesselOf(fight, one))
  const chosen = by ?? creatureOf(one)?.personId
  if (chosen) return { ...rollerOf(state.people[chosen] ?? findLiving(state, chosen), skill), why: NO_REASONS }
  const person = ship && bestOf(peopleAboard(state, ship).map((aboard) => rollerOf(aboard, skill)))
  const quality = ship && skill === PERCEPTION ? crewBonus(ship, rules) : null
  if (person && (!quality || person.modifier >= quality.score)) return { ...person, why: NO_REASONS }
  return {
    name: nameOf(fight, one),
    modifier: quality?.score ?? (ship ? crewMorale(ship, rules) : 0),
    why: reasons([], [quality?.edge && 'a troubled crew']),
  }
}

/** The best passive Perception on the other side. */
function watchKeptOn(fight: Fight, one: Combatant): number {
  const watchers = everyone(fight).filter((other) => isOurs(other) !== isOurs(one) && isFighting(fight, other))
  return (
    fight.rules.crew.passiveBase +
    Math.max(-100, ...watchers.map((other) => bestAt(fight, other, PERCEPTION, undefined, qualityNow).modifier))
  )
}

/** Her Dexterity and her crew's quality, against the other side's passive Perception. Returns whether she is unseen. */
export function slipBy(play: Play, one: Combatant): boolean {
  const ship = shipOf(play, one)
  const creature = creatureOf(one)
  const dexterity = ship ? shipModifier(ship, 'dex') : creature ? creatureModifier(creature, 'dex') : 0
  const quality = ship && crewRoll(ship, play.rules)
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
