import { find, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { listed, spelledOut } from '../../basics/text/words'
import { FATAL, ROLES, type Berth, type Person, type Role } from '../../records/crew'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { say, type Words } from '../../basics/text/say'

/** The roles that a person can hold on top of another. */
export const EXTRA_ROLES: readonly Role[] = ['pilot', 'master-gunner']

export function findPerson(state: State, reference: string): Person {
  return find(state.people, reference, 'person')
}

export function isDead({ exhaustion, failedSaves }: Person): boolean {
  return exhaustion >= FATAL.exhaustion || failedSaves >= FATAL.failedSaves
}

/** Someone who is named to do something. */
export function findLiving(state: State, reference: string): Person {
  const person = findPerson(state, reference)
  if (isDead(person)) refuse(`${person.name} is dead. Choose someone else.`)
  return person
}

/** The ship and roles of a person, or null if they are ashore. Given a draft, the ship is a draft. */
export function berthOf(state: Pick<State, 'ships'>, personId: string): { ship: Ship; berth: Berth } | null {
  for (const { id, crew } of Object.values(plain(state.ships))) {
    const berth = crew.berths.find((one) => one.personId === personId)
    if (berth) return { ship: state.ships[id]!, berth }
  }
  return null
}

/** Moves a person to a ship, or ashore, with these roles and no others. */
export function berthPerson(state: State, person: Person, ship: Ship | null, roles: readonly Role[]): void {
  const main = [...new Set(roles)].filter((role) => !EXTRA_ROLES.includes(role))
  if (main.length > 1)
    refuse(
      `${person.name} cannot be both ${listed(main.map(spelledOut))}. A person has one role, and can also be pilot or master gunner.`,
    )
  if (!ship && roles.length > 0) refuse(`Choose a ship for ${person.name} to be ${spelledOut(roles[0]!)} of.`)
  const berth = { personId: person.id, roles: ROLES.filter((role) => roles.includes(role)) }
  const was = berthOf(state, person.id)?.ship
  const place = was?.crew.berths.findIndex(({ personId }) => personId === person.id) ?? 0
  if (was && was.id === ship?.id) was.crew.berths[place] = berth
  else {
    was?.crew.berths.splice(place, 1)
    ship?.crew.berths.push(berth)
  }
}

export function rolesWords(roles: readonly Role[]): string {
  return listed(roles.map(spelledOut))
}

/** "bosun and pilot of Gull", "aboard Gull" or "ashore". */
export function postWords(state: Pick<State, 'ships'>, personId: string): Words {
  const post = berthOf(state, personId)
  if (!post || post.ship.archived) return 'ashore'
  return post.berth.roles.length > 0 ? say`${rolesWords(post.berth.roles)} of ${post.ship}` : say`aboard ${post.ship}`
}
