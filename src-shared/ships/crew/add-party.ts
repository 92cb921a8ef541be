import * as z from 'zod'
import { name, reference } from '../../basics/fields'
import { active, namesake, plain } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import { naming } from '../../basics/text/say'
import { listed } from '../../basics/text/words'
import { rule } from '../../engine/rule'
import type { Person } from '../../records/crew'
import type { State } from '../../records/state'
import { manningOf } from '../ship/manning'
import { isKnown } from '../ship/reveal'
import { findShip } from '../ship/ships'
import { takeHands } from './hands'
import { newPerson, personFields, takeFields } from './keep-person'
import { MOST_IN_PARTY } from './party-rows'
import { berthOf, postWords } from './people'
import { requiredFor } from './skills'

export function personNamed(state: Pick<State, 'people'>, name: string): Person | undefined {
  return namesake(active(plain(state.people)), name)
}

/** Several people in one step. Someone who is already in the campaign takes what is given, and keeps the rest. */
export const addParty = rule(
  {
    people: z
      .array(z.strictObject({ name, ...personFields }))
      .min(1)
      .max(MOST_IN_PARTY)
      .describe('Up to 100 people, each with the fields of `person.add`. New people are player characters by default.'),
    ship: reference.nullish().describe('The ship for new people, and for anyone who is given a role.'),
  },
  (state, command, table) => {
    const shipId = command.ship ? findShip(state, command.ship).id : undefined
    const added: Person[] = []
    const updated: Person[] = []
    for (const { name, ...fields } of command.people) {
      const known = personNamed(state, name)
      if ([...added, ...updated].some(({ id }) => id === known?.id))
        refuse(`${name} is in the list twice. Remove one, or give each their own name.`)
      const where = fields.ship === undefined ? shipId : fields.ship
      const isPlayerCharacter = fields.isPlayerCharacter ?? known?.isPlayerCharacter ?? true
      const isRevealed = isPlayerCharacter || !where || isKnown(state, findShip(state, where))
      const person = known ? state.people[known.id]! : newPerson(state, name, isRevealed)
      // Someone on another ship is moved only if they are given a role.
      const boards = !known || fields.role !== undefined || fields.also !== undefined
      const was = berthOf(state, person.id)?.ship.id
      const required = [fields.role ?? [], fields.also ?? []]
        .flat()
        .flatMap((role) => requiredFor(role, table.rules) ?? [])
        .filter((one) => ![...person.proficiencies, ...(fields.proficiencies ?? [])].includes(one))
      takeFields(state, person, {
        ...fields,
        ship: boards ? where : fields.ship,
        isPlayerCharacter,
        proficiencies: [
          ...new Set([...person.proficiencies, ...(fields.proficiencies ?? []), ...required]),
        ] as typeof fields.proficiencies,
        expertise: [...new Set([...person.expertise, ...(fields.expertise ?? [])])] as typeof fields.expertise,
      })
      ;(known ? updated : added).push(person)
      table.note(`${person.name}: level ${person.level}, ${postWords(state, person.id)}.`)
      for (const one of required) table.note(`${person.name} is now proficient with ${one}, which the role requires.`)
      const ship = berthOf(state, person.id)?.ship
      const isSpare = ship?.design.crew && ship.id !== was && manningOf(ship, table.rules).aboard > ship.design.crew
      if (isSpare && takeHands(ship, 1) > 0) table.note(`${person.name} takes the place of a sailor.`)
    }
    const told = (verb: string, people: Person[]): string[] =>
      people.length > 0 ? [`${verb} ${listed(people.map((person) => person.name))}.`] : []
    const ships = [...added, ...updated].map(({ id }) => berthOf(state, id)?.ship)
    table.log(
      naming([...told('Added', added), ...told('Updated', updated)].join(' '), [...added, ...updated, ...ships]),
    )
  },
)
