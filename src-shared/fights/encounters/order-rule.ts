import * as z from 'zod'
import { checked } from '../../basics/checked'
import { reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import type { Words } from '../../basics/text/say'
import { rule, type Fields, type Rule } from '../../engine/rule'
import { isUnderWay, type Combatant } from '../../records/encounters'
import { combatant, findCombatant, findEncounter, nameOf, vesselOf, type Fight, type Play } from './fight'
import { stopWrecks } from './sinking'
import { idleObjection } from './standing'

const which = {
  encounter: reference.optional().describe('The encounter. Needed only if more than one could be meant.'),
}
const whom = {
  who: reference
    .optional()
    .describe('The ship or creature that this applies to. By default it is whoever has the turn.'),
}

export type Given<Shape extends z.ZodRawShape> = z.output<Fields<Shape>>

/** One command as a step of another. None of those used so reads the ledger or the log. */
export function runWithin<Shape extends z.ZodRawShape>(
  { state, table }: Pick<Play, 'state' | 'table'>,
  step: Rule<Shape>,
  fields: object,
): void {
  step.run(state, checked(step.fields, fields, 'It'), table, {
    state,
    ledger: [],
    log: [],
    redo: () => refuse('A step cannot be done over.'),
    traceAs: () => {},
  })
}

/** Runs a command as part of an encounter, and writes its line in that encounter's log. */
export function playOut(play: Play, run: () => Words): void {
  play.table.file({ encounterId: play.encounter.id })
  play.table.log(run())
  if (isUnderWay(play.encounter)) stopWrecks(play)
}

/** A command on an encounter that is still open. It returns its line for the log. */
export function encounterRule<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (play: Play, command: Given<Shape>) => Words,
): Rule<Shape & typeof which> {
  return rule({ ...shape, ...which }, (state, given, table) => {
    const { encounter, ...command } = given as Given<typeof which>
    const play: Play = { state, encounter: findEncounter(state, encounter), rules: table.rules, table }
    if (play.encounter.stage === 'closed') refuse(`${play.encounter.name} is closed, and cannot be changed.`)
    playOut(play, () => run(play, command as Given<Shape>))
  })
}

/** A command on an encounter that is under way. */
export function fightRule<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (play: Play, command: Given<Shape>) => Words,
): Rule<Shape & typeof which> {
  return encounterRule(shape, (play, command) => {
    const { name, stage } = play.encounter
    if (!isUnderWay(play.encounter))
      refuse(stage === 'prepared' ? `${name} has not begun. Begin it first.` : `${name} has ended.`)
    return run(play, command)
  })
}

/** An order to one combatant: whoever has the turn, unless another is named. */
export function orderRule<Shape extends z.ZodRawShape>(
  shape: Shape,
  run: (play: Play, one: Combatant, command: Given<Shape>) => Words,
): Rule<Shape & typeof whom & typeof which> {
  return fightRule({ ...shape, ...whom }, (play, given) => {
    const { who, ...command } = given as Given<typeof whom>
    const id = who ?? play.encounter.turnId ?? refuse('Nobody has the turn yet. Say who acts.')
    return run(play, findCombatant(play, id), command as Given<Shape>)
  })
}

/** A ship acts on her own turn, or on that of anyone aboard her. Before initiative, anyone acts at any time. */
export function turnObjection(fight: Fight, one: Combatant): string | null {
  const { turnId } = fight.encounter
  if (turnId === null || turnId === one.id) return null
  const holder = combatant(fight, turnId)
  return vesselOf(fight, holder).id === one.id
    ? null
    : `It is ${nameOf(fight, holder)}'s turn, not ${nameOf(fight, one)}'s.`
}

export function mayAct(play: Play, one: Combatant): void {
  play.table.heed(idleObjection(play, one))
  play.table.heed(turnObjection(play, one))
}

export function requireInitiative(play: Play): void {
  play.table.heed(play.encounter.stage !== 'fight' && 'The fight has not started. Roll initiative first.')
}

export function mayStrike(play: Play, one: Combatant): void {
  requireInitiative(play)
  mayAct(play, one)
}

export function findTarget(fight: Fight, one: Combatant, reference: string): Combatant {
  const target = findCombatant(fight, reference)
  if (target.id === one.id) refuse(`Choose a target other than ${nameOf(fight, one)}.`)
  return target
}
