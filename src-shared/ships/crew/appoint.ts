import { oneOf, reference } from '../../basics/fields'
import { refuse } from '../../basics/refusal'
import { spelledOut } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import { ROLES, type Person } from '../../records/crew'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { findShip } from '../ship/ships'
import { berthOf, berthPerson, EXTRA_ROLES, findLiving, findPerson, postWords } from './people'
import { say } from '../../basics/text/say'
import { unfitness } from './skills'

/** A warning to end a line of the log with; empty if they can do the work of each role that they hold. */
export function unfitWords(state: State, person: Person, rules: Rules): string {
  for (const role of berthOf(state, person.id)?.berth.roles ?? []) {
    const why = unfitness(person, role, rules)
    if (why) return ` ${person.name} ${why}, and cannot act as ${spelledOut(role)}.`
  }
  return ''
}

/** They keep any role on the same ship that can be held with the new one. */
export const appoint = rule(
  { ship: reference, person: reference, role: oneOf(ROLES).describe('The role to give them.') },
  (state, { role, ...command }, table) => {
    const ship = findShip(state, command.ship)
    const person = findLiving(state, command.person)
    const held = ship.crew.berths.find(({ personId }) => personId === person.id)?.roles ?? []
    const kept = held.filter((other) => EXTRA_ROLES.includes(role) || EXTRA_ROLES.includes(other))
    berthPerson(state, person, ship, [...kept, role])
    table.log(say`${person} is now ${postWords(state, person.id)}.${unfitWords(state, person, table.rules)}`)
  },
)

/** They stay aboard. */
export const relieve = rule(
  { person: reference, role: oneOf(ROLES).describe('The role to remove them from.') },
  (state, { role, ...command }, table) => {
    const person = findPerson(state, command.person)
    const post = berthOf(state, person.id)
    if (!post?.berth.roles.includes(role)) refuse(`${person.name} is not a ${spelledOut(role)}.`)
    berthPerson(
      state,
      person,
      post.ship,
      post.berth.roles.filter((other) => other !== role),
    )
    table.log(say`${person} is no longer ${spelledOut(role)} of ${post.ship}.`)
  },
)
