import type * as z from 'zod'
import { reference } from '../../basics/fields'
import type { Words } from '../../basics/text/say'
import { rule, type Rule } from '../../engine/rule'
import type { Table } from '../../engine/table'
import type { Combatant } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { doingOf } from '../../sea/doing/doing'
import { findShip } from '../../ships/ship/ships'
import { combatant, requireShip, type Play } from '../encounters/fight'
import { playOut, type Given } from '../encounters/order-rule'

/** The ship that something happens to. A rule that takes one serves both its `ship.` and its `fight.` command. */
export interface Subject {
  state: State
  table: Table
  ship: Ship
  /** Null outside a fight. */
  fight: { play: Play; one: Combatant } | null
}

export function subjectIn(play: Play, one: Combatant, deed: string): Subject {
  return { state: play.state, table: play.table, ship: requireShip(play, one, deed), fight: { play, one } }
}

export function subjectOf(state: State, ship: Ship, table: Table): Subject {
  const doing = doingOf(state, ship)
  if (doing.kind !== 'fight') return { state, table, ship, fight: null }
  const play: Play = { state, encounter: state.encounters[doing.encounter.id]!, rules: table.rules, table }
  return { state, table, ship, fight: { play, one: combatant(play, doing.combatantId) } }
}

const which = { ship: reference.describe('A ship of the campaign.') }

/** A command on a ship of the campaign. If she is in a fight, it is part of that fight. */
export function shipRule<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (subject: Subject, command: Given<Shape>) => Words,
): Rule<typeof which & Shape> {
  return rule({ ...which, ...shape }, (state, given, table) => {
    const { ship, ...command } = given as Given<typeof which>
    const subject = subjectOf(state, findShip(state, ship), table)
    const act = (): Words => run(subject, command as Given<Shape>)
    if (subject.fight) playOut(subject.fight.play, act)
    else table.log(act())
  })
}
