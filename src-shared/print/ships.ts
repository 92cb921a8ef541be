import { active, pick } from '../campaign/lookup'
import { refuse } from '../campaign/refusal'
import type { State } from '../campaign/state'
import { findFleet, shipsOf } from '../fleets/fleets'
import { isKnown } from '../ships/reveal'
import type { Ship } from '../ships/schema'
import type { StatBlock } from '../stat-block/model'
import { statBlock } from '../stat-block/stat-block'
import { undamaged, veiledBlock } from '../stat-block/views'
import type { PrintRequest } from './request'

/** The fleet's ships and then those named, each once; with neither, every ship. */
export function chosenShips(state: State, request: PrintRequest): Ship[] {
  const afloat = active(state.ships)
  if (request.fleet === undefined && request.ships === undefined) return afloat
  const byId = new Map(afloat.map((ship) => [ship.id, ship]))
  const fleet = request.fleet === undefined ? [] : shipsOf(state, findFleet(state, request.fleet))
  const named = (request.ships ?? []).map((ship) => byId.get(ship) ?? pick(afloat, ship, 'ship'))
  return [...new Set([...fleet, ...named])]
}

export function shipsToPrint(state: State, request: PrintRequest): Ship[] {
  const ships = chosenShips(state, request)
  if (ships.length > 0) return ships
  const holder = request.fleet === undefined ? 'This campaign' : findFleet(state, request.fleet).name
  return refuse(`${holder} has no ships to print. Add one first.`)
}

export function isWithheld(state: State, ship: Ship, { players }: Pick<PrintRequest, 'players'>): boolean {
  return players && !isKnown(state, ship)
}

export function refuseWithheld({ name }: Ship): never {
  return refuse(`${name} is not revealed to the players. Reveal her, or print the GM's copy.`)
}

/** For a layout that would be all secrets: the ships that the copy may show. */
export function shipsToDisclose(state: State, request: PrintRequest): Ship[] {
  const ships = shipsToPrint(state, request)
  const shown = ships.filter((ship) => !isWithheld(state, ship, request))
  return shown.length > 0 ? shown : refuseWithheld(ships[0]!)
}

/** Her stat block as this copy shows it. Every layout gets its blocks here. */
export function printedBlock(state: State, ship: Ship, request: PrintRequest): StatBlock {
  const block = isWithheld(state, ship, request)
    ? veiledBlock(state, ship)
    : statBlock(state, request.undamaged ? undamaged(ship) : ship)
  return { ...block, secret: request.players ? '' : block.secret, picture: request.drawings ? null : block.picture }
}

/** A print is called after its one ship, else their fleet, else the campaign. */
export function printTitle(state: State, ships: readonly Ship[]): string {
  const [first, second] = ships
  if (first && !second) return first.name
  const fleetId = first?.fleetId
  const fleet = fleetId && ships.every((ship) => ship.fleetId === fleetId) ? state.fleets[fleetId] : null
  return fleet && !fleet.archived ? fleet.name : state.name
}
