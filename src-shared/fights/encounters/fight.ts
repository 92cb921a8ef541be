import { active, find, pick, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { listed } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Combatant, Creature, Encounter } from '../../records/encounters'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { rulesOf, type Rules } from '../../rulebooks/rules'

/** An encounter with all that is needed to read it. */
export interface Fight {
  state: State
  encounter: Encounter
  rules: Rules
}

/** A fight while a rule changes it: on a draft in play, and on a plain copy when its odds are worked out. */
export interface Play extends Fight {
  table: Table
  /** The program is playing the turn, so nobody is asked for dice. */
  isUnattended?: true
}

export function fightOf(state: State, encounter: Encounter): Fight {
  return { state, encounter, rules: rulesOf(state) }
}

/** With none named, it is the one under way, or else the only one that is still open. */
export function findEncounter(state: State, reference: string | undefined): Encounter {
  if (reference !== undefined) return find(state.encounters, reference, 'encounter')
  const open = active(plain(state.encounters)).filter(({ stage }) => stage !== 'closed')
  const running = open.filter(({ stage }) => stage !== 'prepared')
  const [only, ...others] = running.length > 0 ? running : open
  if (!only) refuse('There is no encounter. Add one first.')
  if (others.length > 0)
    refuse(
      `Say which encounter you mean: ${listed(
        [only, ...others].map(({ name }) => name),
        'or',
      )}.`,
    )
  return state.encounters[only.id]!
}

/** To read only. `combatant` gives one that can be changed. */
export function everyone({ encounter }: Pick<Fight, 'encounter'>): Combatant[] {
  return Object.values(plain(encounter.combatants))
}

export function combatant({ encounter }: Fight, id: string): Combatant {
  return encounter.combatants[id]!
}

export function shipOf({ state }: Fight, { body }: Combatant): Ship | null {
  return body.kind === 'ship' ? state.ships[body.shipId]! : body.kind === 'stranger' ? body.ship : null
}

export function creatureOf({ body }: Combatant): Creature | null {
  return body.kind === 'monster' || body.kind === 'character' ? body : null
}

export function nameOf({ state }: Fight, { body }: Combatant): string {
  return body.kind === 'ship' ? state.ships[body.shipId]!.name : body.kind === 'stranger' ? body.ship.name : body.name
}

export function namesOf(fight: Fight, some: readonly Combatant[]): string {
  return listed(some.map((one) => nameOf(fight, one)))
}

export function requireShip(fight: Fight, one: Combatant, deed: string): Ship {
  return shipOf(fight, one) ?? refuse(`${nameOf(fight, one)} is not a ship, and cannot ${deed}.`)
}

/** The ship that a character stands on; anyone else is their own vessel. */
export function vesselOf(fight: Fight, one: Combatant): Combatant {
  const { body } = one
  return body.kind === 'character' && body.aboardId !== null ? combatant(fight, body.aboardId) : one
}

export function named(fight: Fight): { id: string; name: string }[] {
  return everyone(fight).map((one) => ({ id: one.id, name: nameOf(fight, one) }))
}

export function shipsIn(fight: Fight): { id: string; name: string }[] {
  return named(fight).filter(({ id }) => shipOf(fight, combatant(fight, id)))
}

export function findCombatant(fight: Fight, reference: string): Combatant {
  if (Object.hasOwn(fight.encounter.combatants, reference)) return combatant(fight, reference)
  return combatant(fight, pick(named(fight), reference, `ship or creature in ${fight.encounter.name}`).id)
}
