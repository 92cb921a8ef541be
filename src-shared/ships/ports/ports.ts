import { active, find } from '../../basics/lookup'
import { formatMoney, scaled, type Copper } from '../../basics/money/money'
import { refuse } from '../../basics/refusal'
import { figure } from '../../basics/text/words'
import type { Table } from '../../engine/table'
import type { Port } from '../../records/ports'
import type { Ship } from '../../records/ships'
import type { State } from '../../records/state'
import type { Rules } from '../../rulebooks/rules'
import { isGone, settleFate } from '../ship/damage'
import { boatsOf } from '../ship/ships'
import { say, type Words } from '../../basics/text/say'

export function findPort(state: State, reference: string): Port {
  return find(state.ports, reference, 'port')
}

/** Null at sea, or if a correction has put her back in a port that has since been deleted. */
export function portOf(state: Pick<State, 'ports'>, ship: Ship): Port | null {
  const port = ship.portId === null ? undefined : state.ports[ship.portId]
  return port && !port.archived ? port : null
}

export function requirePort(state: Pick<State, 'ports'>, ship: Ship, what: string): Port {
  return portOf(state, ship) ?? refuse(`${ship.name} is at sea, and ${what} needs a port. Move her to one first.`)
}

export function labourHoursOf(port: Port, rules: Rules): number {
  return port.labourHours ?? rules.labourHours[port.size]
}

/** A list price as this port charges it, with the arithmetic if there is any. At sea it is the list price. */
export function priceAt(port: Port | null, listed: Copper): { price: Copper; why: string } {
  if (!port || port.priceFactor === 1) return { price: listed, why: '' }
  const price = scaled(listed, port.priceFactor)
  return {
    price,
    why: `${formatMoney(listed)} × ${figure(port.priceFactor)} at ${port.name} is ${formatMoney(price)}.`,
  }
}

/** The same, with the arithmetic in the log. */
export function portPrice(port: Port, listed: Copper, table: Pick<Table, 'note'>): Copper {
  const { price, why } = priceAt(port, listed)
  if (why) table.note(why)
  return price
}

export function shipsAlongside(state: State, ship: Ship): Ship[] {
  return active(state.ships).filter((other) => other.id !== ship.id && portOf(state, other) === portOf(state, ship))
}

/** Those of them that people can go aboard. */
export function afloatAlongside(state: State, ship: Ship): Ship[] {
  return shipsAlongside(state, ship).filter((other) => !isGone(other))
}

/** Things pass between two ships in one port, or both at sea. */
export function requireAlongside(state: Pick<State, 'ports'>, ship: Ship, other: Ship): void {
  if (ship.id === other.id) refuse(`That is already aboard ${ship.name}. Choose another ship.`)
  const [here, there] = [ship, other].map((one) => portOf(state, one))
  if (here?.id !== there?.id) {
    refuse(
      `${ship.name} is at ${here?.name ?? 'sea'} and ${other.name} is at ${there?.name ?? 'sea'}. Bring them together first.`,
    )
  }
}

/** Her boats go with her, and a boat that goes elsewhere is carried no more. Returns what she did, for the log. */
export function moveTo(state: Pick<State, 'ships'>, ship: Ship, port: Port | null): Words {
  const portId = port?.id ?? null
  if (ship.carrierId !== null && portId !== ship.portId) Object.assign(ship, { service: 'in-service', carrierId: null })
  for (const moved of [ship, ...boatsOf(state, ship).map(({ id }) => state.ships[id]!)]) {
    if (port && portId !== moved.portId) moved.landfalls++
    if (portId !== moved.portId) for (const build of moved.builds) if (build.restarts) build.successes = 0
    moved.portId = portId
    delete moved.formerPortId
    settleFate(moved)
  }
  return port ? say`arrived at ${port}` : 'went to sea'
}
