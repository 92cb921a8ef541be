import { capitalised, figure, spelledOut } from '../../basics/text/words'
import { rollCheck } from '../../engine/check'
import type { Table } from '../../engine/table'
import type { Person } from '../../records/crew'
import type { Harm, SeaEvent } from '../../records/hazards'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { addCrewEffect, crewMorale, effectWords, moraleBonus } from '../../ships/crew/quality'
import { officerFor, rollerOf, type Roller } from '../../ships/crew/skills'
import { dealDamage } from '../../ships/ship/damage'
import { hullOf, type Part } from '../../ships/ship/parts'
import { isKnownName } from '../voyages/known-names'
import { isAddedEvent } from './event-table'
import { exposedParts, rollHandsLost, loseQuality, wreckWords } from './harm'

export interface EventDay {
  isAverted: boolean
  /** Who spent the day on it. */
  officer: Roller | null
  /** The share of the day's distance that she still makes. */
  headway: number
  /** What came of it, as whole sentences. */
  text: string
}

function strike(ship: Ship, part: Part, { name, dice, damageType: type }: SeaEvent, table: Table): string {
  const amount = table.roll({ name: 'damage', dice, purpose: `${name}: damage to ${ship.name}'s ${part.name}` })
  const taken = dealDamage(ship, part, { amount: Math.max(0, amount), type }, table)
  return taken === 0 ? `her ${part.name} takes no damage` : `her ${part.name} takes ${figure(taken)} ${type} damage`
}

/** Each returns a clause for the log. */
const HARM: Record<Harm, (ship: Ship, event: SeaEvent & { isSecret: boolean }, table: Table) => string> = {
  nothing: () => '',
  hull: (ship, event, table) => strike(ship, hullOf(ship), event, table),
  component(ship, event, table) {
    const parts = exposedParts(ship)
    const dice = `1d${Math.max(1, parts.length)}`
    const place = table.roll({ name: 'component', dice, purpose: 'Which component', isQuiet: true })
    return strike(ship, parts[place - 1] ?? hullOf(ship), event, table)
  },
  quality: (ship, { name, dice }, table) =>
    loseQuality(ship, table.roll({ name: 'quality', dice, purpose: `${name}: quality lost` }), table),
  sickness(ship, { name, dice, quality, isSecret }, table) {
    const lasts = Math.max(1, table.roll({ name: 'days', dice, purpose: `${name}: days that it lasts` }))
    return `the crew has ${effectWords(addCrewEffect(ship, { name, isSecret, quality: -quality || 0, lasts }))}`
  },
  pests: (ship, { name, isSecret }) =>
    `the crew has ${effectWords(addCrewEffect(ship, { name, isSecret, disadvantage: true, lasts: 'until-port' }))}`,
  hands: (ship, { dice }, table) => rollHandsLost(ship, dice, table),
  delay: () => 'she does not move that day',
}

/** The officer's check, a plain d20 if the role is empty, and what follows a failure. A `total` replaces the roll. */
export function faceEvent(
  state: Pick<State, 'people' | 'seaEvents' | 'knownNames'>,
  ship: Ship,
  event: SeaEvent,
  table: Table,
  { standIn, total }: { standIn?: Person | undefined; total?: number | undefined } = {},
): EventDay {
  const { check } = event
  const officer =
    check && (standIn ? rollerOf(standIn, check) : officerFor(state, ship, check.role, check, table.rules))
  let failing = ''
  if (check) {
    const who = officer ? capitalised(officer.name) : `With no ${spelledOut(check.role)}, the crew`
    const commandsThem = officer && event.id === 'conflict'
    const purpose = `${event.name} aboard ${ship.name}. ${who} must deal with it`
    const modifier =
      (officer?.modifier ?? crewMorale(ship, table.rules)) + (commandsThem ? moraleBonus(ship, table.rules) : 0)
    const success = (total ?? rollCheck(table, { name: 'check', purpose, modifier, dc: check.dc }).total) >= check.dc
    if (success) return { isAverted: true, officer, headway: 1, text: `${who} deals with it.` }
    failing = `${who} fails`
  }
  const isSecret = isAddedEvent(state, event) && !isKnownName(state, event.name)
  const clauses = [failing, HARM[event.harm](ship, { ...event, isSecret }, table)].filter(Boolean)
  const text = clauses.length > 0 ? `${capitalised(clauses.join(', and '))}.${wreckWords(ship)}` : ''
  return { isAverted: false, officer, headway: event.harm === 'delay' ? 0 : 1, text }
}
