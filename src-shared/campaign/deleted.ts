import type { Named } from '../basics/lookup'
import type { State } from '../records/state'
import type { Command } from './commands'

export interface DeletedThing {
  id: string
  name: string
  kind: string
  restore: Command
}

function among(things: Record<string, Named>, kind: string, restore: (id: string) => Command): DeletedThing[] {
  return Object.values(things).flatMap(({ id, name, archived }) =>
    archived ? [{ id, name, kind, restore: restore(id) }] : [],
  )
}

export function deletedThings(state: State): DeletedThing[] {
  return [
    ...among(state.ships, 'Ship', (ship) => ({ type: 'ship.restore', ship })),
    ...among(state.fleets, 'Fleet', (fleet) => ({ type: 'fleet.restore', fleet })),
    ...among(state.ports, 'Port', (port) => ({ type: 'port.restore', port })),
    ...among(state.voyages, 'Voyage', (voyage) => ({ type: 'voyage.restore', voyage })),
    ...among(state.seaEvents, 'Event', (event) => ({ type: 'event.restore', event })),
    ...among(state.hazards, 'Hazard', (hazard) => ({ type: 'hazard.restore', hazard })),
    ...among(state.encounters, 'Encounter', (encounter) => ({ type: 'encounter.restore', encounter })),
    ...among(state.creatures, 'Creature', (creature) => ({ type: 'creature.restore', creature })),
    ...among(state.people, 'Person', (person) => ({ type: 'person.restore', person })),
    ...among(state.owners, 'Owner', (owner) => ({ type: 'owner.restore', owner })),
    ...among(state.designs, 'Design', (design) => ({ type: 'design.restore', design })),
    ...among(state.modifications, 'Modification', (mod) => ({ type: 'mod.restore', mod })),
    ...among(state.items, 'Item', (item) => ({ type: 'item.restore', item })),
  ]
}
