import { joined, NO_REASONS, reasons, type Reasons } from '../../basics/dice/edges'
import { refuse } from '../../basics/refusal'
import { capitalised, figure, spelledOut } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { OfficerAction, OfficerActionId } from '../../rulebooks/officers'
import { requireOn, type Rules } from '../../rulebooks/rules'
import { restoredBy } from '../../ships/crew/officer-actions'
import { findLiving } from '../../ships/crew/people'
import { atTheHelm, rigReasons } from '../../ships/crew/pilot'
import { holdersOf, peopleAboard, rollerOf, stockOfficer, unfitness, type Roller } from '../../ships/crew/skills'
import { damageOn, isWrecked, requireAfloat, requireHp, restore } from '../../ships/ship/damage'
import { findPart, hullOf } from '../../ships/ship/parts'
import { rollFor } from '../encounters/rolls'

/** An officer action about to be taken, in a fight or out of one. */
export interface OfficerAct {
  id: OfficerActionId
  action: OfficerAction
  ship: Ship
  officer: Roller
  table: Table
}

/** A named person's uses go with them from ship to ship; her standard officers' stay with her. */
export function isSpent(ship: Ship, { person }: Roller, id: string): boolean {
  return (person ?? ship.crew).spentActions.includes(id)
}

/** Those who could take an action: whoever still has it first, and then the best at it. */
export function officersFor(state: State, ship: Ship, id: OfficerActionId, rules: Rules): Roller[] {
  const { role, check, restores } = rules.officers.actions[id]
  const skill = check ?? atTheHelm(restores?.ability ?? 'cha')
  const stock = stockOfficer(state, ship, role, rules)
  return [
    ...holdersOf(state, ship, role, rules).map((person) => rollerOf(person, skill)),
    ...(stock ? [stock] : []),
  ].sort((a, b) => Number(isSpent(ship, a, id)) - Number(isSpent(ship, b, id)) || b.modifier - a.modifier)
}

export function restWords({ backAfterShortRest }: OfficerAction): string {
  return backAfterShortRest ? 'a short rest' : 'a long rest'
}

/** Finds who does it, and uses it up. */
export function beginAct(
  state: State,
  ship: Ship,
  id: OfficerActionId,
  by: string | undefined,
  table: Table,
): OfficerAct {
  const action = table.rules.officers.actions[id]
  requireOn(table.rules, 'officer-actions', action.name)
  const holders = officersFor(state, ship, id, table.rules)
  const person = by === undefined ? undefined : findLiving(state, by)
  const holder = person ? holders.find((one) => one.person?.id === person.id) : holders[0]
  const role = spelledOut(action.role)
  const named = person ?? (holder ? undefined : peopleAboard(state, ship, action.role)[0])
  const unfit = named && unfitness(named, action.role, table.rules)
  if (unfit) refuse(`${named.name} ${unfit}, and cannot act as ${role}. Choose someone else.`)
  if (person) table.heed(!holder && `${person.name} is not ${role} of ${ship.name}.`)
  const officer =
    holder ?? (person ? rollerOf(person, action.check ?? atTheHelm('wis')) : refuse(`${ship.name} has no ${role}.`))
  if (isSpent(ship, officer, id))
    table.heed(`${action.name} has been used. It recharges when ${officer.name} has had ${restWords(action)}.`)
  else (officer.person ? state.people[officer.person.id]! : ship.crew).spentActions.push(id)
  return { id, action, ship, officer, table }
}

/** True too of an action that needs no check. */
export function succeeds({ action, ship, officer, table }: OfficerAct, more: Reasons = NO_REASONS): boolean {
  if (!action.check) return true
  const why = joined(
    joined(more, reasons([], [isWrecked(ship) && 'she is sinking'])),
    action.role === 'pilot' ? rigReasons(ship) : NO_REASONS,
  )
  const purpose = `${action.name}, by ${officer.name}`
  return rollFor(table, { name: 'check', purpose, modifier: officer.modifier, dc: action.check.dc, why }).success
}

/** A standard officer has the first dice, and no modifier. */
export function restoringDice({ restores }: OfficerAction, { person }: Roller, rules: Rules): string {
  return person ? restoredBy(restores!, person, rules) : restores!.dice[0]!
}

export function rollRestored({ action, officer, table }: OfficerAct): number {
  return Math.max(
    0,
    table.roll({ name: 'restore', dice: restoringDice(action, officer, table.rules), purpose: action.name }),
  )
}

/** The bosun's two repairs, to her hull unless told. Returns what came of it. */
export function mend(deed: OfficerAct, component: string | undefined): string {
  const { ship, action } = deed
  const hull = hullOf(ship)
  const part = component === undefined ? hull : findPart(ship, component)
  requireAfloat(ship)
  requireHp(ship, part)
  if (damageOn(ship, part) === 0) refuse(`${ship.name}'s ${part.name} is not damaged.`)
  deed.table.heed(
    part.kind !== 'hull' && part.movement?.means !== 'sails' && `${action.name} repairs only the hull or the sails.`,
  )
  if (action.hullPercent !== undefined && hull.hp !== null) {
    const isSound = (hull.hp - damageOn(ship, hull)) * 100 > hull.hp * action.hullPercent
    deed.table.heed(isSound && `${action.name} can be used only when the hull is at ${action.hullPercent}% HP or less.`)
  }
  return `her ${part.name} regained ${figure(restore(ship, part, rollRestored(deed)))} HP`
}

export function actWords({ officer, action, ship }: OfficerAct, result: string): string {
  return `${capitalised(officer.name)} of ${ship.name} used ${action.name}: ${result}.`
}
