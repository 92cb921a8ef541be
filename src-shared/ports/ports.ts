import { find } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import type { State } from '../campaign/state'
import { settleFate } from '../ships/damage'
import type { Ship } from '../ships/schema'
import type { Port } from './schema'

export function findPort(state: State, reference: string): Port {
  return find(state.ports, reference, 'port')
}

/** Null at sea. A ship remembers a deleted port, so that restoring it berths her again. */
export function portOf(state: Pick<State, 'ports'>, ship: Ship): Port | null {
  const port = ship.portId === null ? undefined : state.ports[ship.portId]
  return port && !port.archived ? port : null
}

export function requirePort(state: Pick<State, 'ports'>, ship: Ship, what: string): Port {
  return portOf(state, ship) ?? refuse(`${ship.name} is at sea, and ${what} needs a port. Move her to one first.`)
}

/** Returns what she did, for the log. */
export function moveTo(ship: Ship, port: Port | null): string {
  ship.portId = port?.id ?? null
  settleFate(ship)
  return port ? `put in at ${port.name}` : 'put to sea'
}
