import * as z from 'zod'
import { count, name, oneOf, reference } from '../../basics/fields'
import { active, claimName, namesake, plain } from '../../basics/lookup'
import { price } from '../../basics/money/read-money'
import { archiveRules } from '../../engine/archive'
import { assignGiven, rule, type Fields } from '../../engine/rule'
import { FATAL, ROLES, Scores, type Person } from '../../records/crew'
import { ABILITIES } from '../../records/designs'
import { proficiencies } from '../../records/proficiencies'
import { newId, type State } from '../../records/state'
import { isKnown } from '../ship/reveal'
import { claimAccountName, findShip } from '../ship/ships'
import { unfitWords } from './appoint'
import { berthOf, berthPerson, EXTRA_ROLES, findPerson, postWords } from './people'
import { say } from '../../basics/text/say'

export const personFields = {
  level: z.int().min(1).max(20).optional().describe('Their level, which sets their proficiency bonus.'),
  abilities: z
    .partialRecord(oneOf(ABILITIES), z.int().min(0).max(30))
    .optional()
    .describe('Ability scores, such as `{"dex": 16}`. A new person has 10 in each.'),
  proficiencies: proficiencies.optional().describe('The skills, tools and vehicles that they are proficient with.'),
  expertise: proficiencies.optional().describe('The proficiencies in which their bonus is doubled.'),
  wage: price.optional().describe('Their wage for one day.'),
  isPlayerCharacter: z.boolean().optional().describe('Whether they are a player character.'),
  revealed: z.boolean().optional().describe('Whether the players know about them.'),
  ac: count.nullish().describe('Their Armour Class.'),
  hp: count.nullish().describe('Their maximum hit points.'),
  spellSlots: count
    .optional()
    .describe('The spell slots of level 2 or higher that they can spend on repairs each day.'),
  hasOtherSource: z.boolean().optional().describe('Whether they can cast spells without Manacite.'),
  exhaustion: z.int().min(0).max(FATAL.exhaustion).optional().describe('Their levels of exhaustion, for More Lethal.'),
  failedSaves: z.int().min(0).max(FATAL.failedSaves).optional().describe('Their failed death saves, for More Lethal.'),
  ship: reference.nullish().describe('The ship that they are aboard. `null` puts them ashore, with no role.'),
  role: oneOf(ROLES).nullish().describe('Their role on that ship, or `null` for none.'),
  also: z
    .array(oneOf(EXTRA_ROLES))
    .optional()
    .describe('The roles that they hold as well: pilot, master gunner or both.'),
}

/** A post that is not mentioned is kept, unless the person has left the ship that it was on. */
export function takeFields(
  state: State,
  person: Person,
  { ship: where, role, also, abilities, ...given }: z.output<Fields<typeof personFields>>,
): void {
  assignGiven(person, given)
  assignGiven(person.abilities, abilities ?? {})
  if (where === undefined && role === undefined && also === undefined) return
  const was = berthOf(state, person.id)
  const ship = where === undefined ? (was?.ship ?? null) : where === null ? null : findShip(state, where)
  const held = was && was.ship.id === ship?.id ? was.berth.roles : []
  const main = role === undefined ? held.filter((one) => !EXTRA_ROLES.includes(one)) : role === null ? [] : [role]
  berthPerson(state, person, ship, [
    ...main,
    ...(also ?? (role === undefined ? held.filter((one) => EXTRA_ROLES.includes(one)) : [])),
  ])
}

export function newPerson(state: State, name: string, revealed: boolean): Person {
  const id = newId(state, 'person')
  state.people[id] = {
    id,
    name: claimName(active(plain(state.people)), name, 'person'),
    archived: false,
    revealed,
    level: 1,
    abilities: Scores.parse({}),
    proficiencies: [],
    expertise: [],
    wage: 0,
    isPlayerCharacter: false,
    ac: null,
    hp: null,
    spellSlots: 0,
    hasOtherSource: false,
    exhaustion: 0,
    failedSaves: 0,
    spentActions: [],
  }
  return state.people[id]
}

export const addPerson = rule({ name, ...personFields }, (state, { name, ...fields }, table) => {
  const person = newPerson(state, name, !fields.ship || isKnown(state, findShip(state, fields.ship)))
  takeFields(state, person, fields)
  table.log(say`Added ${person}, ${postWords(state, person.id)}.${unfitWords(state, person, table.rules)}`)
})

export const editPerson = rule(
  { person: reference, name: name.optional(), ...personFields },
  (state, { person: which, name, ...fields }, table) => {
    const person = findPerson(state, which)
    if (name !== undefined && name !== person.name) {
      // An owner of the same name is the same person.
      const owner = namesake(active(state.owners), person.name)
      if (owner) owner.name = claimAccountName(state, name, owner.id)
      table.note(`Renamed from ${person.name}.`)
      person.name = claimName(active(plain(state.people)), name, 'person', person.id)
    }
    takeFields(state, person, fields)
    table.log(say`Changed ${person}, ${postWords(state, person.id)}.${unfitWords(state, person, table.rules)}`)
  },
)

export const personArchive = archiveRules({
  field: 'person',
  things: (state) => state.people,
  leaving(state, person) {
    berthPerson(state, person, null, [])
    return namesake(active(plain(state.owners)), person.name) ? 'Their shares and account stay as they are.' : ''
  },
})
