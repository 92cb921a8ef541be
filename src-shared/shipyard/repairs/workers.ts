import { active } from '../../basics/lookup'
import { refuse } from '../../basics/refusal'
import type { Person } from '../../records/crew'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import { berthOf, findLiving, isDead } from '../../ships/crew/people'
import { peopleAboard } from '../../ships/crew/skills'
import { portOf, shipsAlongside } from '../../ships/ports/ports'

/** Someone ashore can be hired anywhere; someone aboard a ship works only where their own ship is. */
export function findWorker(state: State, ship: Ship, reference: string): Person {
  const person = findLiving(state, reference)
  const own = berthOf(state, person.id)?.ship
  const [here, there] = [ship, own ?? ship].map((one) => portOf(state, one))
  if (own && !own.archived && here?.id !== there?.id) {
    refuse(
      `${person.name} is aboard ${own.name}, at ${there?.name ?? 'sea'}, and ${ship.name} is at ${here?.name ?? 'sea'}. Move them aboard first.`,
    )
  }
  return person
}

/** Whom to offer for the work: her own people, then those of her fleet's ships alongside, then anyone ashore. */
export function workersFor(state: State, ship: Ship): Person[] {
  const berthed = new Set(active(state.ships).flatMap(({ crew }) => crew.berths.map(({ personId }) => personId)))
  const consorts = shipsAlongside(state, ship).filter(({ fleetId }) => fleetId === ship.fleetId)
  return [
    ...[ship, ...consorts].flatMap((one) => peopleAboard(state, one)),
    ...active(state.people).filter((person) => !berthed.has(person.id) && !isDead(person)),
  ]
}
