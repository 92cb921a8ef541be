import { refuse } from '../../basics/refusal'
import { folded, listed, quoted, spelledOut } from '../../basics/text/words'
import { ROLES, type Role } from '../../records/crew'
import { EXTRA_ROLES } from './people'

/** The most people in one `party.add`. */
export const MOST_IN_PARTY = 100

/** The start of any of a role's words is enough: "cap", "mate", "gun". */
function readRole(word: string): Role {
  const begins = (role: Role): boolean => spelledOut(role).startsWith(word)
  const found = ROLES.some(begins) ? ROLES.filter(begins) : ROLES.filter((role) => role.includes(`-${word}`))
  if (found.length === 1) return found[0]!
  const choice = listed((found.length > 0 ? found : ROLES).map(spelledOut), 'or')
  return refuse(
    found.length > 0 ? `${quoted(word)} could be ${choice}.` : `${quoted(word)} is not a role. Type ${choice}.`,
  )
}

/** Roles as they are typed in one cell, such as "bosun, pilot". */
export function readRoles(typed: string): { role?: Role | null; also?: Role[] } {
  const words = spelledOut(folded(typed))
    .split(/ ?[,/&+] ?| and /)
    .filter(Boolean)
  if (words.length === 0) return {}
  const roles = [...new Set(words.map(readRole))]
  const main = roles.filter((role) => !EXTRA_ROLES.includes(role))
  if (main.length > 1) refuse(`One person cannot be both ${listed(main.map(spelledOut))}.`)
  return { role: main[0] ?? null, also: roles.filter((role) => EXTRA_ROLES.includes(role)) }
}
